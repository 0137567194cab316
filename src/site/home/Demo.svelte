<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { Lab } from '../../views/playback/lab.svelte';
  import Workbench from '../../views/workbench/Workbench.svelte';

  const SCRIPT = `sleep 1.5
lab kill 7001
sleep 25
redis-cli -p 7004 GET user:1000
sleep 3
lab start 7001`;

  let lab: Lab | undefined = $state();

  onMount(() => {
    const setup = 'lab create\nredis-cli -p 7001 SET user:1000 Ada';
    const opening = Lab.open({ setup, script: SCRIPT }).then((opened) => {
      if (!prefersReducedMotion.current) opened.play();
      return (lab = opened);
    });
    return () => void opening.then((opened) => opened.dispose());
  });
</script>

{#if lab}<Workbench {lab} panels={[]} controls={['stage', 'slots', 'playback']} />{/if}
