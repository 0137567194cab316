<script lang="ts">
  import { onMount } from 'svelte';
  import type { Lab } from '../../views/playback/lab.svelte';
  import Workbench from '../../views/workbench/Workbench.svelte';
  import { suggestionsFor } from './suggestions';

  let { lab }: { lab: Lab } = $props();

  onMount(() => {
    lab.play();
    return () => lab.dispose();
  });
</script>

<div class="sandbox">
  <Workbench {lab} canStartOver suggestions={suggestionsFor(lab)} />
</div>

<style>
  .sandbox {
    max-width: 1800px;
    height: max(var(--site-page-height), 680px);
    margin: 0 auto;
    padding: 14px 16px;
  }

  @media (width < 750px) {
    .sandbox {
      height: auto;
      padding: 8px;
    }
  }
</style>
