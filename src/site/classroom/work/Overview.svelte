<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Paper } from '../../../course/classroom/paper';
  import { progressOf, type Workbook } from '../../../course/classroom/workbook';
  import { useClassroomText } from '../messages';

  interface Props {
    paper: Paper;
    workbook: Workbook;
    hrefOf: (part: number) => string;
    onswitch: (() => void) | undefined;
    children: Snippet;
  }

  let { paper, workbook, hrefOf, onswitch, children }: Props = $props();
  const t = useClassroomText();
  const { assignment, lessons, parts, max } = $derived(paper.syllabus);
  const progress = $derived(progressOf(paper, workbook));
  const next = $derived(progress.findIndex(({ done, total }) => done < total));
</script>

<div class="tools-page class-narrow">
  <div class="lab-eyebrow">{t('summary', { count: parts.length, max })}</div>
  <h1>{assignment.title}</h1>
  <div class="tools-row">
    <p>{t('workingAs')} <code>{paper.student}</code></p>
    {#if onswitch}<button class="lab-button small" onclick={onswitch}>{t('switch')}</button>{/if}
  </div>
  <p class="lab-muted">{t('rules')} {assignment.showMe ? t('showMeRule') : ''}</p>
  <ol>
    {#each progress as { done, total }, index (index)}
      {const title = $derived(lessons[index]?.title ?? t('examQuestions'))}
      <li class="lab-card tools-card">
        <span class={['number', { done: done === total }]} aria-hidden="true">
          {done === total ? '✓' : index + 1}
        </span>
        <div>
          <h2>{title}</h2>
          <p class="class-small">
            {t('pointCount', { count: parts[index]?.points ?? 0 })} · {t('doneOf', { done, total })}
          </p>
          <progress class="class-bar" max={total} value={done} aria-label={title}></progress>
        </div>
        <a class={['lab-button', { primary: index === next }]} href={hrefOf(index)}>
          {t(done === 0 ? 'start' : done < total ? 'continue' : 'revisit')}
          <span class="lab-hidden">{title}</span>
        </a>
      </li>
    {/each}
  </ol>
  <section class="lab-card tools-card">{@render children()}</section>
</div>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  ol {
    display: grid;
    gap: 10px;
    margin: 0;
    padding: 0;
  }

  li {
    position: relative;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 14px;
  }

  li h2 {
    margin-bottom: 2px;
    font-size: 16px;
  }

  .number {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: var(--lab-sunken);
    font-weight: 650;
  }

  .done {
    background: var(--lab-success);
    color: var(--lab-on-ink);
  }

  a {
    min-width: 92px;
  }
</style>
