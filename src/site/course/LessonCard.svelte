<script lang="ts">
  import { useCourseText } from './messages';

  interface Props {
    href: string;
    title: string;
    summary: string;
    note?: string | undefined;
    /** How much of it is done, from 0 to 1. */
    share?: number;
  }

  let { href, title, summary, note, share }: Props = $props();
  const t = useCourseText();
</script>

<li class="lab-card">
  {#if share !== undefined}
    {const percent = $derived(Math.round(share * 100))}
    <svg viewBox="0 0 24 24" role="img" aria-label={t('percentDone', { percent })}>
      <circle cx="12" cy="12" r="10" />
      {#if share === 1}
        <circle class="full" cx="12" cy="12" r="11" />
        <path d="M7.5 12.3l3.2 3.2 6-6.5" />
      {:else}
        <circle class="arc" cx="12" cy="12" r="10" pathLength="1" stroke-dasharray="{share} 1" />
      {/if}
    </svg>
  {/if}
  <div>
    <div class="head">
      <a {href}>{title}</a>
      {#if note}<span class="lab-muted">{note}</span>{/if}
    </div>
    <p class="lab-muted">{summary}</p>
  </div>
</li>

<style>
  li {
    position: relative;
    display: flex;
    gap: 12px;
    padding: 14px 16px;
  }

  li:hover {
    border-color: var(--lab-edge);
  }

  li > div {
    flex: 1;
    min-width: 0;
  }

  .head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
  }

  a {
    color: inherit;
    font-weight: 600;
    line-height: 1.35;
    text-decoration: none;
  }

  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  span {
    flex: none;
    font-size: 12.5px;
  }

  p {
    margin: 4px 0 0;
    font-size: 13.5px;
    line-height: 1.45;
  }

  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: var(--lab-line-strong);
    stroke-width: 2.2;
  }

  .arc {
    rotate: -90deg;
    transform-origin: center;
    stroke: var(--lab-success);
    stroke-width: 3;
  }

  .full {
    fill: var(--lab-success);
    stroke: none;
  }

  path {
    stroke: var(--lab-on-ink);
    stroke-linecap: round;
  }
</style>
