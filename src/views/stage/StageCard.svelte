<script lang="ts">
  import type { Snippet } from 'svelte';
  import { choice } from '../common/choice';
  import { steadily } from '../common/steadily';
  import Rich from '../i18n/Rich.svelte';
  import Narration from '../narration/Narration.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import type { Control } from '../workbench/props';
  import { appClientsOf } from './clients';
  import { useStageText } from './messages';
  import { isMostlyDown } from './picture';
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

  const nodes = $derived(lab.pictures);
  const apps = $derived.by(steadily(() => appClientsOf(lab.run.state)));
  const viewers = $derived([
    ...[...lab.roster.nodes].map(([value, { label }]) => ({ value, label })),
    ...apps.map(({ endpoint, name }) => ({ value: endpoint, label: name })),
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
  <Narration {lab} {canExplain} />
  <div class="buttons">
    {#if controls.includes('viewAs')}
      <label>
        <span class="lab-muted">{t('viewAs')}</span>
        <select
          class="lab-field small"
          {@attach choice(viewer?.value ?? '', (value) => (lab.viewAs = value || undefined))}
        >
          <option value="">{t('everyone')}</option>
          {#each viewers as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
    {/if}
    {#if hasStage && canAct && nodes.length > 1}
      <div>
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
  {#if figure}<div class="figure">{@render figure()}</div>{/if}
  {#if hasStage}
    <div class="picture">
      <div class="status">
        {#if picked}
          <p class="lab-muted">{t('drawHelp')}</p>
        {:else if viewer}
          {const node = $derived({ ...lab.chip(viewer.value), label: viewer.label })}
          <p class="lab-muted"><Rich parts={t.rich('viewing', { node })} /></p>
        {:else}
          {#if cutSinceUs !== undefined}
            <p class="alarm">
              {t('cutOffFor', { seconds: ((lab.nowUs - cutSinceUs) / 1e6).toFixed(1) })}
              {#each lab.world.network.faults as fault, index (index)}
                {const ends = $derived('side' in fault ? fault.side : fault.between)}
                {const names = $derived(ends.map((end) => lab.chip(end).label).join(', '))}
                <span class="lab-hidden">{t(`fault.${fault.type}`, { names })}</span>
              {/each}
            </p>
          {/if}
          {#if isMostlyDown(nodes)}
            {const count = $derived(nodes.filter(({ isDown }) => isDown).length)}
            <p class="alarm">{t('downCount', { count, of: nodes.length })}</p>
          {/if}
        {/if}
      </div>
      <Stage
        {lab}
        {nodes}
        {apps}
        {canAct}
        hasTerminal={controls.includes('terminal')}
        bind:picked
        onlasso={partition}
      />
    </div>
  {/if}
  {#if controls.includes('slots')}<div class="strip"><SlotStrip {lab} {nodes} /></div>{/if}
</div>

<style>
  .card {
    display: grid;
    flex: 1 1 auto;
    grid-template:
      'narration buttons' auto 'figure figure' auto 'picture picture' 1fr 'strip strip' auto / minmax(
        0,
        1fr
      )
      auto;
    padding: 12px 20px 14px;
  }

  .figure {
    grid-area: figure;
    min-width: 0;
  }

  .strip {
    grid-area: strip;
  }

  .buttons {
    display: flex;
    grid-area: buttons;
    flex-direction: column;
    align-items: end;
    gap: 6px;

    font-size: 13px;
  }

  .buttons > * {
    display: flex;
    align-items: center;
    gap: 6px;
    margin-left: 16px;
    white-space: nowrap;
  }

  select {
    max-width: 130px;
  }

  .picture {
    position: relative;
    display: flex;
    grid-area: picture;
    flex-direction: column;
  }

  /* It lies over one of the ring's empty corners. */
  .status {
    position: absolute;
    z-index: 1;
    max-width: 190px;
    font-size: 12.5px;
    line-height: 1.35;
    pointer-events: none;
  }

  p {
    margin: 0 0 4px;
  }

  .alarm {
    color: var(--lab-danger);
    font-weight: 600;
  }

  @container workbench (width < 620px) {
    .card {
      --stage-height: 410px;
      grid-template: 'narration' 'figure' 'picture' 'strip' 'buttons' / minmax(0, 1fr);
      padding: 12px;
    }

    .buttons {
      flex-flow: row wrap;
      justify-content: space-between;
    }

    .buttons > * {
      margin: 6px 0 0;
    }

    .status {
      position: static;
      display: flex;
      gap: 12px;
      max-width: none;
      height: 20px;
      font-size: 12px;
      line-height: 1.1;
    }
  }
</style>
