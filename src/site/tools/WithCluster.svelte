<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ImportedCluster } from '../../analysis/import/imported';
  import { useProblemText, useToolsText } from './messages';
  import { subject } from './subject.svelte';

  let { children }: { children: Snippet<[ImportedCluster]> } = $props();
  const t = useToolsText();
  const problemText = useProblemText();
  const source = $derived(subject.isExample ? 'example' : subject.imported.value?.kind);
</script>

{#await subject.cluster}
  <p class="source lab-muted">{t('forming')}</p>
{:then { value: cluster, error }}
  {#if cluster && source}
    <p class="source lab-muted">
      {t(`source.${source}`, { count: cluster.nodes.length })}
      {#if subject.replacesAddresses}{t('source.replaced')}{/if}
      <a href="#/tools">{t(subject.isExample ? 'importYours' : 'changeImport')}</a>
    </p>
    {@render children(cluster)}
  {:else if error}
    <p class="tools-problem" role="alert">{problemText(error)}</p>
    <p><a href="#/tools">{t('changeImport')}</a></p>
  {/if}
{/await}

<style>
  .source {
    font-size: 14px;
  }
</style>
