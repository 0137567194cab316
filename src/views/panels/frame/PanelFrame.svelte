<script lang="ts">
  import type { Snippet } from 'svelte';

  let { bar, children }: { bar: Snippet; children: Snippet } = $props();
</script>

<!-- Fills its tab, so that the bar stays put while the content scrolls. -->
<div class="frame">
  <div class="bar">{@render bar()}</div>
  {@render children()}
</div>

<style>
  .frame {
    container: panel / size;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    font-size: 13px;
  }

  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
    padding: 8px 12px 6px;
  }

  .bar :global(label) {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
  }
</style>
