<script lang="ts">
  import { countSlots, formatRange } from '../../engine/cluster/slot-ranges';
  import { steadily } from '../common/steadily';
  import Rich from '../i18n/Rich.svelte';
  import NodeChip from '../nodes/NodeChip.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { useStageText } from './messages';
  import { captionOf, opinionOf } from './node-words';
  import { keyCountOf, type NodePicture } from './picture';
  import { heldRanges } from './slots';

  let { lab }: { lab: Lab } = $props();
  const t = useStageText();

  const nodes = $derived(lab.pictures.toSorted((a, b) => (a.shard ?? 0) - (b.shard ?? 0)));
  const ranges = $derived.by(steadily(() => heldRanges(lab.run.state, lab.viewAs)));
  const cutOff = $derived.by(
    steadily(() =>
      lab.viewAs === undefined
        ? lab.world.network.faults.flatMap((fault) => ('side' in fault ? fault.side : []))
        : [],
    ),
  );

  function slotsOf({ address }: NodePicture): string {
    const own = ranges.filter(({ owner }) => owner === address);
    if (own.length <= 2) return own.map(formatRange).join(', ').replaceAll('-', '–');
    return t('slotCount', { count: countSlots(own) });
  }

  function troublesOf(node: NodePicture): string {
    const isBusy = node.process !== 'running' || node.election;
    return [
      isBusy && captionOf(t, node),
      cutOff.includes(node.address) && t('cutOff'),
      opinionOf(t, node),
      node.isDown && t('downBrief'),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<table class="lab-table" aria-label={t('table')}>
  <thead>
    <tr>
      {#each ['node', 'role', 'slots', 'keys', 'state'] as const as column (column)}
        <th scope="col">{t(`column.${column}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each nodes as node (node.address)}
      {const troubles = $derived(troublesOf(node))}
      {const keys = $derived(keyCountOf(lab.world, node.address, lab.viewAs))}
      <tr>
        <th scope="row"><NodeChip {node} /></th>
        <td>
          {#if node.master}
            <Rich parts={t.rich('replicaOf', { master: lab.chip(node.master) })} />
          {:else}
            {t(node.role)}
          {/if}
        </td>
        <td>{slotsOf(node)}</td>
        <td>{keys === undefined ? '?' : t.number(keys)}</td>
        <td class={{ troubled: troubles }}>{troubles || t('well')}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .lab-table :is(th, td) {
    padding: 4px 6px;
    font-variant-numeric: normal;
  }

  .lab-table td:not(:last-child) {
    white-space: nowrap;
  }

  thead th {
    word-break: keep-all;
  }

  tr:last-child > :is(td, [scope='row']) {
    border-bottom: 0;
  }

  @container workbench (width < 480px) {
    .lab-table :is(th, td),
    .lab-table td:not(:last-child) {
      padding-inline: 3px;
      font-size: 12px;
      white-space: normal;
    }
  }

  .troubled {
    color: var(--lab-danger);
  }
</style>
