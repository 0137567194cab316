<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();
  const { data, size } = $derived(encode(text, { border: 4 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Black on white in both themes, since some cameras read nothing else. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 76vh;
  }
</style>
