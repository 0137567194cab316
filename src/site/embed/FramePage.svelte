<script lang="ts">
  import { pickLanguage, useLocale } from '../../views/i18n/locale.svelte';
  import { readAttributes } from '../../views/widget/attributes';
  import Widget from '../../views/widget/Widget.svelte';
  import type { Route } from '../frame/router';

  /** A widget alone, for an iframe. The address has the element's attributes as its query. */
  let { route }: { route: Route } = $props();

  // An address from anyone mustn't make the lab fetch a file.
  const attributes = $derived(
    readAttributes((name) => (name === 'src' ? null : route.query.get(name))),
  );

  const locale = useLocale();
  const speaking = $derived(attributes.lang && locale.switchTo(pickLanguage([attributes.lang])));

  // Only what a reader has done in this frame, which any page that frames it may know.
  function emit(type: string, detail?: object): void {
    if (parent !== window) parent.postMessage({ type: `cluster-lab-${type}`, detail }, '*');
  }
</script>

<h1 class="lab-hidden">Cluster Lab</h1>
<div>
  {#key attributes}
    {#await speaking then}<Widget request={{ attributes, emit }} labUrl={location.href} />{/await}
  {/key}
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    padding: 6px 6px 0;
  }
</style>
