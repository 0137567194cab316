<script lang="ts">
  import type { Route } from '../frame/router';
  import CheckUpTool from './check-up/CheckUpTool.svelte';
  import ImportTool from './import/ImportTool.svelte';
  import KeysTool from './keys/KeysTool.svelte';
  import { useToolsText } from './messages';
  import WhatIfTool from './what-if/WhatIfTool.svelte';
  import './tools.css';

  const TOOLS = [
    { id: 'import', path: '', Tool: ImportTool },
    { id: 'checkUp', path: 'check-up', Tool: CheckUpTool },
    { id: 'whatIf', path: 'what-if', Tool: WhatIfTool },
    { id: 'keys', path: 'keys', Tool: KeysTool },
  ] as const;

  let { route }: { route: Route } = $props();
  const t = useToolsText();
  const current = $derived(TOOLS.find(({ path }) => path === route.path[0]) ?? TOOLS[0]);
</script>

<svelte:head><title>{t(`${current.id}.tab`)} · Cluster Lab</title></svelte:head>

<div class="tools-page">
  <nav aria-label={t('tools')}>
    {#each TOOLS as tool (tool.id)}
      <a href="#/tools{tool.path && `/${tool.path}`}" aria-current={tool === current && 'page'}>
        {t(`${tool.id}.tab`)}
      </a>
    {/each}
    <span class="lab-muted">{t('private')}</span>
  </nav>
  <header>
    <h1>{t(`${current.id}.title`)}</h1>
    <p class="lab-muted">{t(`${current.id}.lead`)}</p>
  </header>
  <current.Tool />
</div>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 4px;
  }

  a {
    padding: 7px 13px;
    border-radius: 2em;
    color: var(--lab-muted);
    font-size: 14px;
    font-weight: 500;
    text-decoration: none;
  }

  a:hover {
    color: var(--lab-ink);
  }

  a[aria-current='page'] {
    background: var(--lab-ink);
    color: var(--lab-on-ink);
  }

  span {
    margin-inline-start: auto;
    font-size: 13px;
  }

  header {
    display: grid;
    gap: 8px;
    max-width: 760px;
    margin-block: 8px 6px;
  }

  h1 {
    font-size: clamp(24px, 4vw, 30px);
  }

  @media (width < 640px) {
    a {
      padding-inline: 10px;
    }

    span {
      flex-basis: 100%;
    }
  }
</style>
