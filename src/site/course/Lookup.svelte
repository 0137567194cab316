<script lang="ts">
  import { loadPage } from '../../course/built-in';
  import type { Page } from '../../course/lesson';
  import { searchPage } from '../../course/search';
  import { provideTextContext, safeValue } from '../../views/lesson/context';
  import Prose from '../../views/lesson/Prose.svelte';
  import { useCourseText } from './messages';

  let { name }: { name: string } = $props();
  const t = useCourseText();
  /** Null if there is no such page. */
  let page: Page | null | undefined = $state.raw();
  let query = $state('');
  const entries = $derived(searchPage(page?.text ?? [], query));

  provideTextContext({ valueOf: (expression) => safeValue(expression, { params: new Map() }) });

  $effect(() => {
    const { language } = t;
    void loadPage(name, language).then(
      (found) => language === t.language && (page = found ?? null),
    );
  });
</script>

<svelte:head>
  {#if page}<title>{page.title} · Cluster Lab</title>{/if}
</svelte:head>

{#if page}
  <h1>{page.title}</h1>
  {#if page.summary}<p class="lab-muted">{page.summary}</p>{/if}
  <input
    class="lab-field"
    type="search"
    aria-label={t('filter')}
    placeholder={t('filter')}
    bind:value={query}
  />
  <p class="lab-muted" role="status">{entries.length === 0 ? t('noMatch') : ''}</p>
  <div class="entries">
    {#each entries as entry, index (index)}
      <div class={['lab-card', { wide: entry.some(({ type }) => type === 'table') }]}>
        <Prose prose={entry} />
      </div>
    {/each}
  </div>
{:else if page === null}
  <h1>{t('noSuchPage')}</h1>
{/if}

<style>
  p {
    margin: -8px 0 0;
  }

  input {
    width: 360px;
  }

  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr));
    gap: var(--lab-gap);
  }

  .lab-card {
    padding: 8px 18px 16px;
    font-size: 14.5px;
    break-inside: avoid;
  }

  .wide {
    grid-column: 1 / -1;
  }

  /* Or a table with many columns is wider than a phone. */
  @media (width < 480px) {
    .wide :global(:is(th, td)) {
      padding-inline: 5px;
      overflow-wrap: anywhere;
    }
  }

  @media print {
    input {
      display: none;
    }
  }
</style>
