<script lang="ts">
  import NodeChip from '../nodes/NodeChip.svelte';
  import type { Lab } from '../playback/lab.svelte';

  let { lab }: { lab: Lab } = $props();
</script>

{#each lab.roster.nodes as [address, node] (address)}<NodeChip {node} />{/each}
