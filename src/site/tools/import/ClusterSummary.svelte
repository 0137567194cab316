<script lang="ts">
  import type { ImportedCluster } from '../../../analysis/import/imported';
  import { countCluster } from '../../../analysis/import/summary';
  import { inShardOrder, isLive, slotOwners } from '../../../analysis/topology';
  import { SLOT_COUNT } from '../../../engine/cluster/key-slot';
  import { countSlots } from '../../../engine/cluster/slot-ranges';
  import { shardColor } from '../../../views/theme/shard-color';
  import Figures from '../Figures.svelte';
  import { useToolsText } from '../messages';
  import PastedNodeName from '../PastedNodeName.svelte';
  import SettingList from './SettingList.svelte';

  const TROUBLE = ['fail', 'fail?', 'noaddr', 'nofailover'];

  let { cluster }: { cluster: ImportedCluster } = $props();
  const t = useToolsText();
  const { nodes } = $derived(cluster);
  const counts = $derived(countCluster(nodes));
</script>

<h2 aria-live="polite">{t('import.found', { count: nodes.length })}</h2>
<Figures
  figures={[
    { label: t('import.masters'), value: counts.masters },
    { label: t('import.replicas'), value: counts.replicas },
    {
      label: t('import.slotsAssigned'),
      value: counts.slotsAssigned,
      isBad: counts.slotsAssigned < SLOT_COUNT,
    },
    { label: t('import.openSlots'), value: counts.openSlots.length },
    { label: t('import.failing'), value: counts.failing, isBad: counts.failing > 0 },
  ]}
/>
<svg
  viewBox="0 0 {SLOT_COUNT} 1"
  preserveAspectRatio="none"
  role="img"
  aria-label={t('import.strip')}
>
  {#each slotOwners(nodes) as owner, shard (owner.id)}
    {#each owner.slots as { first, last } (first)}
      <rect x={first} width={last - first + 1} height="1" fill={shardColor(shard)} />
    {/each}
  {/each}
</svg>
<table class="lab-table">
  <thead>
    <tr>
      <th>{t('node')}</th>
      <th>{t('role')}</th>
      <th class="number">{t('slots')}</th>
      <th class="number">{t('import.epoch')}</th>
    </tr>
  </thead>
  <tbody>
    {#each inShardOrder(nodes) as node (node.id)}
      <tr>
        <td><PastedNodeName {node} {nodes} /></td>
        <td>
          {t(node.flags.includes('master') ? 'master' : 'replica')}
          <code class={{ isDown: !isLive(node) }}>
            {node.flags.filter((flag) => TROUBLE.includes(flag)).join(' ')}
          </code>
        </td>
        <td class="number">{node.slots.length > 0 ? t.number(countSlots(node.slots)) : '–'}</td>
        <td class="number">{node.configEpoch}</td>
      </tr>
    {/each}
  </tbody>
</table>
<SettingList settings={[cluster.settings]} />

<style>
  svg {
    width: 100%;
    height: 22px;
    border-radius: 5px;
    background: var(--lab-danger-soft);
    shape-rendering: crispEdges;
  }

  .isDown {
    color: var(--lab-danger);
  }
</style>
