<script lang="ts">
  import type { Goal } from '../../course/lesson';
  import Inlines from './Inlines.svelte';
  import { useLessonText } from './messages';

  interface Props {
    goals: readonly Goal[];
    met: readonly boolean[];
  }

  let { goals, met }: Props = $props();
  const t = useLessonText();
  const id = $props.id();
  const done = $derived(met.filter(Boolean).length);
</script>

<div class="lab-card">
  <div class="head lab-eyebrow">
    <span {id}>{t('goals')}</span>
    <span role="status">{t('goalsMet', { done, total: goals.length })}</span>
  </div>
  <ul aria-labelledby={id}>
    {#each goals as goal, index (index)}
      <li class={{ met: met[index] }}>
        <svg viewBox="0 0 20 20" role="img" aria-label={t(met[index] ? 'met' : 'notMet')}>
          <circle cx="10" cy="10" r="9" />
          <path d="M6 10.2l2.8 2.8L14 7.6" />
        </svg>
        <span><Inlines inlines={goal.text} /></span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .lab-card {
    padding: 13px 15px;
  }

  .head {
    display: flex;
    justify-content: space-between;
  }

  ul {
    display: grid;
    gap: 7px;
    margin: 8px 0 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: 20px minmax(0, 1fr);
    gap: 9px;
    font-size: 0.94em;
    line-height: 1.45;
  }

  circle {
    fill: transparent;
    stroke: var(--lab-edge);
    transition: fill 0.25s;
  }

  path {
    fill: none;
    stroke: none;
    stroke-linecap: round;
    stroke-width: 2;
  }

  .met circle {
    fill: var(--lab-success);
    stroke: var(--lab-success);
  }

  .met path {
    stroke: var(--lab-on-ink);
  }
</style>
