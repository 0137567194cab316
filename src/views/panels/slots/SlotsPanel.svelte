<script lang="ts">
  import { greatest } from 'd3-array';
  import { toBytes } from '../../../engine/bytes';
  import { keySlot, SLOT_COUNT } from '../../../engine/cluster/key-slot';
  import { ownerOf } from '../../../engine/cluster/slot-map';
  import { slotHeat } from '../../../run/observe/heat';
  import Rich from '../../i18n/Rich.svelte';
  import { plainText } from '../../i18n/format';
  import type { Lab } from '../../playback/lab.svelte';
  import { heldRanges, openSlots } from '../../stage/slots';
  import { shardColor } from '../../theme/shard-color';
  import PanelFrame from '../frame/PanelFrame.svelte';
  import Scroller from '../frame/Scroller.svelte';
  import SearchField from '../frame/SearchField.svelte';
  import { throttled } from '../frame/throttled.svelte';
  import KeyBrowser from './KeyBrowser.svelte';
  import { keysBySlot, ownerPaths, shadesOf } from './map-layers';
  import { useSlotText } from './messages';
  import OwnerTable from './OwnerTable.svelte';
  import SlotGrid from './SlotGrid.svelte';

  let { lab }: { lab: Lab } = $props();
  const t = useSlotText();

  const [MOST_RINGS, MOST_LISTED] = [200, 5];
  let mode: 'owner' | 'keys' | 'heat' = $state('owner');
  let typed = $derived(lab.focusedKey === undefined ? '' : String(keySlot(lab.focusedKey)));

  const slot = $derived.by(() => {
    if (typed === '') return undefined;
    return /^\d+$/.test(typed) && Number(typed) < SLOT_COUNT
      ? Number(typed)
      : keySlot(toBytes(typed));
  });

  const survey = throttled(
    () => lab,
    () => ({ mode, viewAs: lab.viewAs }),
    ({ mode, viewAs }) => {
      const { state } = lab.run;
      const counts = { keys: keysBySlot(state.world), heat: slotHeat(state) };
      const shaded = mode === 'owner' ? new Map<number, number>() : counts[mode];
      return {
        ...counts,
        held: heldRanges(state, viewAs),
        open: openSlots(state.world, viewAs),
        shades: shadesOf(shaded),
        peak: greatest(shaded, ([, count]) => count),
      };
    },
  );
  const { keys, heat, held, open, shades, peak } = $derived(survey.current);
  const owner = $derived(slot === undefined ? undefined : ownerOf(held, slot));
  const rings = $derived([
    ...open.slice(0, MOST_RINGS).map(({ slot }) => ({ slot, kind: 'open' as const })),
    ...(peak ? [{ slot: peak[0], kind: 'peak' as const }] : []),
  ]);
  const description = $derived(
    slot === undefined
      ? t.rich('pickSlot')
      : t.rich('chosen', {
          slot,
          owner: owner ? lab.chip(owner) : t('nobody'),
          keys: keys.get(slot) ?? 0,
          requests: heat.get(slot) ?? 0,
        }),
  );
  const shadeColor = (strength: number): string =>
    `color-mix(in srgb, var(--lab-${mode === 'heat' ? 'warning' : 'accent'}) ${30 + 70 * strength}%, var(--lab-sunken))`;
  const choose = (chosen: number | undefined): string => (typed = String(chosen ?? ''));
</script>

<PanelFrame>
  {#snippet bar()}
    <span class="modes" role="group" aria-label={t('colourBy')}>
      {#each ['owner', 'keys', 'heat'] as const as name (name)}
        <button class="lab-button small" aria-pressed={mode === name} onclick={() => (mode = name)}>
          {t(name)}
        </button>
      {/each}
    </span>
    <SearchField label={t('goTo')} bind:value={typed} />
  {/snippet}
  <Scroller label={t('panel')}>
    <div class="layout">
      <SlotGrid bind:slot={() => slot, choose} description={plainText(description)} {rings}>
        {#each ownerPaths(held) as { owner, path } (owner)}
          <path
            d={path}
            fill={mode === 'owner' ? shardColor(lab.chip(owner).shard) : 'none'}
            stroke="var(--lab-{mode === 'owner' ? 'surface' : 'line-strong'})"
          />
        {/each}
        {#each shades as { path, strength } (strength)}<path
            d={path}
            style:fill={shadeColor(strength)}
          />{/each}
      </SlotGrid>
      <div class="facts">
        <p class={{ 'lab-muted': slot === undefined }}><Rich parts={description} /></p>
        {#each open.slice(0, MOST_LISTED) as { slot, from, to } (slot)}
          <button class="lab-link" onclick={() => choose(slot)}>
            ◌ {t('open', { slot, from: lab.chip(from ?? '?'), to: lab.chip(to ?? '?') })}
          </button>
        {/each}
        {#if open.length > MOST_LISTED}<p>
            {t('moreOpen', { count: open.length - MOST_LISTED })}
          </p>{/if}
        {#if mode !== 'owner'}
          <p class="scale lab-muted">
            {t(`scale.${mode}`)}
            {#each shades as { upTo, strength } (strength)}
              <span><i style:background={shadeColor(strength)}></i>≤{t.number(upTo)}</span>
            {:else}0{/each}
          </p>
          {#if peak}
            <button class="lab-link" onclick={() => choose(peak[0])}>
              ○ {t('peak', { slot: peak[0], count: peak[1] })}
            </button>
          {/if}
        {/if}
        <OwnerTable {lab} {held} {heat} />
      </div>
      {#if lab.roster.nodes.size > 0}<div class="keys">
          <KeyBrowser {lab} {slot} {owner} />
        </div>{/if}
    </div>
  </Scroller>
</PanelFrame>

<style>
  .modes {
    display: flex;
    gap: 4px;
  }

  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px 16px;
    padding: 4px 12px 10px;
  }

  .facts {
    display: grid;
    align-content: start;
    gap: 4px;
    font-size: 12.5px;
  }

  p {
    margin: 0;
  }

  .lab-link {
    min-height: 24px;
    color: var(--lab-ink);
    text-align: start;
  }

  .scale {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    font-size: 11.5px;
  }

  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 2px;
    border-radius: 2px;
  }

  @container panel (width > 440px) {
    .layout {
      grid-template-columns: clamp(130px, 100cqh - 90px, 44%) minmax(0, 1fr);
    }

    .keys {
      grid-column: 1 / -1;
    }
  }

  @container panel (width > 800px) {
    .layout {
      grid-template-columns: clamp(150px, 100cqh - 90px, 54%) minmax(0, 1fr);
      grid-template-rows: auto 1fr;
    }

    .layout > :global(.grid) {
      position: sticky;
      top: 4px;
      grid-row: span 2;
      align-self: start;
    }

    .keys {
      grid-column: 2;
    }
  }
</style>
