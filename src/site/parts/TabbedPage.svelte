<script lang="ts">
  import type { Snippet } from 'svelte';
  import '../tools/tools.css';

  interface Props {
    /** Of the row of tabs. */
    label: string;
    tabs: readonly { href: string; name: string }[];
    current: number;
    note: string;
    title: string;
    lead: string;
    children: Snippet;
  }

  let { label, tabs, current, note, title, lead, children }: Props = $props();
</script>

<svelte:head><title>{tabs[current]?.name} · Cluster Lab</title></svelte:head>

<div class="tools-page">
  <nav aria-label={label}>
    {#each tabs as { href, name }, index (href)}
      <a {href} aria-current={index === current && 'page'}>{name}</a>
    {/each}
    <span class="lab-muted">{note}</span>
  </nav>
  <header>
    <h1>{title}</h1>
    <p class="lab-muted">{lead}</p>
  </header>
  {@render children()}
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
