<script lang="ts">
  import { group, rollup, sum } from 'd3-array';
  import { ownerOf, type SlotMap } from '../../../engine/cluster/slot-map';
  import { countSlots, otherSlots } from '../../../engine/cluster/slot-ranges';
  import { isStopped } from '../../../engine/server/node';
  import NodeChip from '../../nodes/NodeChip.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { useSlotText } from './messages';

  type Counts = ReadonlyMap<number, number>;

  let { lab, held, heat }: { lab: Lab; held: SlotMap; heat: Counts } = $props();
  const t = useSlotText();

  const requests = $derived(
    rollup(
      heat,
      (own) => sum(own, ([, count]) => count),
      ([slot]) => ownerOf(held, slot),
    ),
  );
  // Where the keys are, which isn't with their slot's owner while it is being moved.
  function keysOn(owner = ''): number {
    const node = lab.world.nodes.get(owner);
    return node && !isStopped(node) ? node.keyspace.size : 0;
  }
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
        <td>{t.number(keysOn(owner))}</td>
        <td>{t.number(requests.get(owner) ?? 0)}</td>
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
