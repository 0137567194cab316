<script lang="ts">
  import { PAGES, SECTIONS } from '../pages';
  import { useFrameText } from './messages';
  import { pageTools } from './page-tools.svelte';
  import { currentTheme, toggleLanguage, toggleTheme } from './preferences.svelte';

  let { section, onskip }: { section: string | undefined; onskip: () => void } = $props();
  const t = useFrameText();
  const other = $derived(
    t.language === 'en' ? { tag: 'ja', name: '日本語' } : { tag: 'en', name: 'English' },
  );
</script>

<header>
  <button class="skip lab-button primary" onclick={onskip}>{t('skip')}</button>
  <a class="brand" href="#/">
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <path d="M16 8 7 24h18z" fill="none" stroke="var(--lab-line-strong)" stroke-width="2" />
      <circle cx="16" cy="8" r="6.5" fill="var(--lab-shard-0)" />
      <circle cx="7" cy="24" r="6.5" fill="var(--lab-shard-1)" />
      <circle cx="25" cy="24" r="6.5" fill="var(--lab-shard-2)" />
    </svg>
    Cluster Lab
  </a>
  <nav aria-label={t('navigation')}>
    {#each SECTIONS.filter((name) => PAGES.has(name)) as name (name)}
      <a href="#/{name}" aria-current={name === section ? 'page' : undefined}>{t(name)}</a>
    {/each}
  </nav>
  {#if pageTools.snippet}<div class="tools">{@render pageTools.snippet()}</div>{/if}
  <div class="preferences">
    <button class="lab-button quiet" lang={other.tag} onclick={toggleLanguage}>{other.name}</button>
    <button
      class="lab-button quiet"
      aria-label={t(currentTheme() === 'dark' ? 'toLight' : 'toDark')}
      onclick={toggleTheme}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="7" fill="none" stroke="currentColor" stroke-width="1.5" />
        <path d="M10 3a7 7 0 0 0 0 14z" fill="currentColor" />
      </svg>
    </button>
  </div>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 18px;
    min-height: 52px;
    padding: 0 12px 0 24px;
    border-bottom: 1px solid var(--lab-line);
    background: var(--lab-surface);
  }

  .skip {
    position: absolute;
    top: 7px;
  }

  .skip:not(:focus) {
    translate: 0 -60px;
  }

  a {
    color: var(--lab-muted);
    text-decoration: none;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--lab-ink);
    font-size: 16.5px;
    font-weight: 700;
    letter-spacing: -0.015em;
  }

  svg {
    width: 20px;
    height: 20px;
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    font-size: 14.5px;
  }

  nav a {
    padding: 8px 12px;
  }

  nav a:hover,
  nav a[aria-current] {
    color: var(--lab-ink);
  }

  nav a[aria-current] {
    font-weight: 600;
  }

  .tools {
    margin-left: auto;
  }

  .preferences {
    display: flex;
    margin-left: auto;
  }

  .tools + .preferences {
    margin-left: 0;
  }

  .preferences button {
    padding: 0 10px;
  }

  @media (width < 680px) {
    header {
      padding: 4px 6px 0 16px;
    }

    .tools {
      order: 2;
      margin-left: 0;
    }

    .tools + .preferences {
      margin-left: auto;
    }

    nav {
      order: 1;
      width: 100%;
      margin-left: -10px;
    }

    nav a {
      padding: 4px 10px 8px;
    }
  }

  @media print {
    header {
      display: none;
    }
  }
</style>
