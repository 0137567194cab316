<script lang="ts">
  import { SLOT_COUNT } from '../../../engine/cluster/key-slot';
  import type { SlotMap } from '../../../engine/cluster/slot-map';
  import { countSlots, formatRange } from '../../../engine/cluster/slot-ranges';
  import { staleSlots } from '../../../run/observe/slot-caches';
  import NodeChip from '../../nodes/NodeChip.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { shardColor } from '../../theme/shard-color';
  import { useClientsText } from './messages';

  let { lab, name, slots }: { lab: Lab; name: string; slots: SlotMap } = $props();
  const t = useClientsText();
  const MOST_LISTED = 100;

  const stale = $derived(staleSlots(lab.run.state, slots));
  const count = $derived(countSlots(stale));
  const percent = (slot: number): string => `${(100 * slot) / SLOT_COUNT}%`;
  let isOpen = $state(false);
</script>

<div class="strip" role="img" aria-label={t('cache', { name })}>
  {#each slots as { first, last, owner } (first)}
    {const node = $derived(lab.chip(owner))}
    <span
      class="range"
      style:left={percent(first)}
      style:width={percent(last - first + 1)}
      style:background={shardColor(node.shard)}
    >
      {last - first > SLOT_COUNT / 9 ? node.label : ''}
    </span>
  {/each}
  {#each stale as { first, last } (first)}
    <span class="stale" style:left={percent(first)} style:width={percent(last - first + 1)}></span>
  {/each}
</div>
<details bind:open={isOpen}>
  <summary class={{ wrong: count > 0 }}>
    {count > 0 ? t('cacheIsStale', { count }) : t('cacheIsRight')}
  </summary>
  {#if isOpen}
    <table class="lab-table" aria-label={t('cache', { name })}>
      <thead><tr><th>{t('slots')}</th><th>{t('cachedOwner')}</th></tr></thead>
      <tbody>
        {#each slots.slice(0, MOST_LISTED) as range (range.first)}
          <tr><td>{formatRange(range)}</td><td><NodeChip node={lab.chip(range.owner)} /></td></tr>
        {/each}
      </tbody>
    </table>
    {#if slots.length > MOST_LISTED}{t('moreRanges', { count: slots.length - MOST_LISTED })}{/if}
  {/if}
</details>

<style>
  .strip {
    position: relative;
    height: 20px;
    border-radius: 4px;
    background: var(--lab-sunken);
  }

  span {
    position: absolute;
    min-width: 3px;
  }

  .range {
    overflow: hidden;
    border-radius: 3px;
    outline: 1px solid var(--lab-surface);
    color: var(--lab-on-ink);
    font: 600 11px/20px var(--lab-mono);
    text-align: center;
    white-space: nowrap;
    inset-block: 0;
  }

  .stale {
    top: 22px;
    height: 3px;
    background: var(--lab-danger);
  }

  details {
    color: var(--lab-muted);
    font-size: 12.5px;
  }

  summary {
    line-height: 24px;
  }

  .wrong {
    color: var(--lab-danger);
  }
</style>
