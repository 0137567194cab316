<script lang="ts">
  import NodeChip from '../nodes/NodeChip.svelte';
  import type { Part } from './format';

  let { parts }: { parts: readonly Part[] } = $props();
</script>

{#each parts as part, index (index)}
  {#if typeof part === 'string'}{part}{:else if 'code' in part}<code>
      {part.code}
    </code>{:else}<NodeChip node={part} />{/if}
{/each}
