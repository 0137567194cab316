<script lang="ts">
  import { group, rollup, sum } from 'd3-array';
  import { ownerOf, type SlotMap } from '../../../engine/cluster/slot-map';
  import { countSlots, otherSlots } from '../../../engine/cluster/slot-ranges';
  import NodeChip from '../../nodes/NodeChip.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { useSlotText } from './messages';

  type Counts = ReadonlyMap<number, number>;

  let { lab, held, keys, heat }: { lab: Lab; held: SlotMap; keys: Counts; heat: Counts } = $props();
  const t = useSlotText();

  const totalsOf = (counts: Counts): Map<string | undefined, number> =>
    rollup(
      counts,
      (own) => sum(own, ([, count]) => count),
      ([slot]) => ownerOf(held, slot),
    );
  const totals = $derived([totalsOf(keys), totalsOf(heat)]);
  const owners = $derived(
    [...group(held, ({ owner }) => owner), [undefined, otherSlots(held)] as const].filter(
      ([, slots]) => slots.length > 0,
    ),
  );
</script>

<table class="lab-table" aria-label={t('byOwner')}>
  <thead>
    <tr>
      {#each ['owner', 'slots', 'keys', 'requests'] as const as column (column)}
        <th scope="col">{t(column)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each owners as [owner, slots] (owner)}
      <tr>
        <th scope="row">
          {#if owner}<NodeChip node={lab.chip(owner)} />{:else}{t('nobody')}{/if}
        </th>
        <td>{t.number(countSlots(slots))}</td>
        {#each totals as total, index (index)}<td>{t.number(total.get(owner) ?? 0)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .lab-table :is(th, td) {
    padding: 2px 4px;
    font-weight: 400;
    white-space: nowrap;
  }

  tr > :not(:first-child) {
    text-align: end;
  }
</style>
