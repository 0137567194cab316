<script lang="ts">
  import { isMasterLine, labelOf, shardOf, type Topology } from '../../analysis/topology';
  import type { NodeLine } from '../../clients/cluster-nodes';
  import NodeName from './NodeName.svelte';

  let { node, nodes }: { node: NodeLine; nodes: Topology } = $props();
</script>

<NodeName
  label={labelOf(node)}
  role={isMasterLine(node) ? 'master' : 'replica'}
  shard={shardOf(nodes, node)}
/>
