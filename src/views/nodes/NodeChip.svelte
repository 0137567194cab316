<script lang="ts">
  import { shardColor } from '../theme/shard-color';
  import type { NodeRef } from './roster';

  let { node }: { node: NodeRef } = $props();
</script>

<span class="chip" style:--shard={shardColor(node.shard)}>{node.label}</span>

<style>
  .chip {
    padding: 0.08em 0.45em;
    border-radius: 1em;
    background: color-mix(in srgb, var(--shard) 14%, var(--lab-surface));
    color: color-mix(in srgb, var(--shard) 78%, var(--lab-ink));
    font: 600 0.86em var(--lab-mono);
    white-space: nowrap;
  }
</style>
