<script lang="ts">
  import type { Snippet } from 'svelte';
  import Rich from '../i18n/Rich.svelte';
  import Narration from '../narration/Narration.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import type { Control } from '../workbench/props';
  import { appClientsOf } from './clients';
  import { useStageText } from './messages';
  import { picturesOf } from './picture';
  import SlotStrip from './SlotStrip.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    lab: Lab;
    controls: readonly Control[];
    canAct: boolean;
    canExplain: boolean;
    figure?: Snippet;
  }

  let { lab, controls, canAct, canExplain, figure }: Props = $props();
  const t = useStageText();
  let picked: readonly string[] | undefined = $state();

  const nodes = $derived(picturesOf(lab.world, lab.roster, lab.viewAs));
  const viewers = $derived([
    ...[...lab.roster.nodes].map(([value, { label }]) => ({ value, label })),
    ...appClientsOf(lab.run.state).map(({ endpoint, name }) => ({ value: endpoint, label: name })),
  ]);
  const viewer = $derived(viewers.find(({ value }) => value === lab.viewAs));
  const cutSinceUs = $derived(lab.world.network.faults[0]?.sinceUs);
  const hasStage = $derived(controls.includes('stage'));

  // A seek can go back to before the viewer existed.
  $effect(() => {
    if (!viewer) lab.viewAs = undefined;
  });

  function partition(side: readonly string[]): void {
    picked = undefined;
    void lab.submit(`lab partition ${side.map((address) => lab.chip(address).label).join(' ')}`);
  }
</script>

<div class="card lab-card">
  <div class="head">
    <Narration {lab} {canExplain} />
    {#if controls.includes('viewAs')}
      <label class="view-as">
        <span class="lab-muted">{t('viewAs')}</span>
        <select class="lab-field small" bind:value={lab.viewAs}>
          <option value={undefined}>{t('everyone')}</option>
          {#each viewers as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {@render figure?.()}
  {#if hasStage}
    <div class="picture">
      <div class="tools">
        {#if picked}
          <span class="lab-muted" role="status">{t('drawHelp')}</span>
        {:else if viewer}
          <span class="lab-muted">
            <Rich
              parts={t.rich('viewing', {
                node: { ...lab.chip(viewer.value), label: viewer.label },
              })}
            />
          </span>
        {:else if cutSinceUs !== undefined}
          <span class="cut">
            {t('cutOffFor', { seconds: ((lab.nowUs - cutSinceUs) / 1e6).toFixed(1) })}
          </span>
        {/if}
        {#if canAct && nodes.length > 1}
          <div class="buttons">
            {#if picked?.length}
              <button class="lab-button small primary" onclick={() => picked && partition(picked)}>
                {t('cutPicked', { count: picked.length })}
              </button>
            {:else if cutSinceUs !== undefined && !picked}
              <button class="lab-button small" onclick={() => lab.submit('lab heal')}>
                {t('heal')}
              </button>
            {/if}
            <button class="lab-button small" onclick={() => (picked = picked ? undefined : [])}>
              {t(picked ? 'cancel' : 'partition')}
            </button>
          </div>
        {/if}
      </div>
      <Stage
        {lab}
        {nodes}
        {canAct}
        hasTerminal={controls.includes('terminal')}
        bind:picked
        onlasso={partition}
      />
    </div>
  {/if}
  {#if controls.includes('slots')}<SlotStrip {lab} {nodes} />{/if}
</div>

<style>
  .card {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    padding: 12px 20px 16px;
  }

  .head {
    display: flex;
    align-items: start;
    gap: 16px;
  }

  .view-as {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    font-size: 13px;
  }

  .view-as select {
    max-width: 140px;
  }

  .picture {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
  }

  /* It lies over the ring's empty corners. */
  .tools {
    position: absolute;
    inset: -6px 0 auto;
    z-index: 1;
    display: flex;
    align-items: start;
    gap: 8px;
    font-size: 12.5px;
    pointer-events: none;
  }

  .tools > span {
    max-width: 190px;
    padding-top: 5px;
  }

  .cut {
    color: var(--lab-danger);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  .buttons {
    display: flex;
    flex: none;
    gap: 6px;
    margin-left: auto;
    pointer-events: auto;
  }

  @container workbench (width < 620px) {
    .card {
      --stage-height: 350px;
      padding: 12px;
    }

    .head {
      flex-direction: column;
      gap: 6px;
    }

    .tools {
      position: static;
    }
  }
</style>
