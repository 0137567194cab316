<script lang="ts">
  import type { Component } from 'svelte';
  import Lazy from '../../views/common/Lazy.svelte';
  import { rescueFocus } from '../../views/common/rescue-focus';
  import { provideLocale } from '../../views/i18n/locale.svelte';
  import { PAGES } from '../pages';
  import Header from './Header.svelte';
  import { useFrameText } from './messages';
  import Notices from './Notices.svelte';
  import { notify } from './notices.svelte';
  import { currentTheme, locale } from './preferences.svelte';
  import { currentRoute, type Route } from './router';
  import Safeguard from './Safeguard.svelte';
  import { onStorageFailure } from './storage';

  type PageLoader = () => Promise<{ default: Component<{ route: Route }> }>;

  provideLocale(locale);
  const t = useFrameText();
  onStorageFailure(() => notify({ text: () => t('storageFailed'), isProblem: true }));

  const route = $derived(currentRoute());
  const page = $derived(PAGES.get(route.page));
  let main: HTMLElement;

  $effect(() => {
    document.documentElement.lang = locale.language;
    const asked = page?.isBare && route.query.get('theme')?.toLowerCase();
    document.documentElement.dataset.theme = asked || currentTheme();
  });

  // A page with a better title sets it in <svelte:head>, after this.
  $effect.pre(() => {
    document.title = page?.section ? `${t(page.section)} · Cluster Lab` : 'Cluster Lab';
  });

  function showNewPage({ oldURL, newURL }: HashChangeEvent): void {
    if (oldURL.split('?')[0] === newURL.split('?')[0]) return;
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
</script>

<svelte:window onhashchange={showNewPage} />

{#if !page?.isBare}<Header section={page?.section} onskip={() => main.focus()} />{/if}
<main bind:this={main} tabindex="-1" {@attach rescueFocus}>
  {#if page}
    {#key page}
      <Safeguard><Lazy load={page.load as PageLoader} props={{ route }} /></Safeguard>
    {/key}
  {:else}
    <div class="missing">
      <h1>{t('notFound')}</h1>
      <p><a href="#/">{t('goHome')}</a></p>
    </div>
  {/if}
</main>
<Notices />

<style>
  main:focus-visible {
    outline: none;
  }

  .missing {
    padding: 15vh 24px;
    text-align: center;
  }
</style>
