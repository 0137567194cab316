<script lang="ts">
  import { Lab } from '../../views/playback/lab.svelte';
  import { useFrameText } from '../frame/messages';
  import type { Route } from '../frame/router';
  import Sandbox from './Sandbox.svelte';

  let { route }: { route: Route } = $props();
  const t = useFrameText();
</script>

<h1 class="lab-hidden">{t('sandbox')}</h1>
{#await Lab.open() then lab}
  <Sandbox {lab} query={route.query} />
{/await}
