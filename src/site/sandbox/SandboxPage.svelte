<script lang="ts">
  import { Lab } from '../../views/playback/lab.svelte';
  import { useFrameText } from '../frame/messages';
  import Sandbox from './Sandbox.svelte';

  const t = useFrameText();
</script>

<h1 class="lab-hidden">{t('sandbox')}</h1>
{#await Lab.open({ setup: 'lab create' }) then lab}
  <Sandbox {lab} />
{/await}
