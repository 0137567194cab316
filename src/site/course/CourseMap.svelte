<script lang="ts">
  import { on } from 'svelte/events';
  import type { Chapter } from '../../course/lesson';
  import { progress } from '../lesson/progress';
  import LessonCard from './LessonCard.svelte';
  import { useCourseText } from './messages';
  import ProgressTransfer from './ProgressTransfer.svelte';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useCourseText();
  const lessons = $derived(chapters.flatMap((chapter) => chapter.lessons));
  let changes = $state(0);

  const { records, missed, best } = $derived.by(() => {
    void changes;
    const records = new Map(lessons.map(({ name }) => [name, progress.lesson(name)]));
    return { records, missed: progress.missed().length, best: progress.exam()?.best };
  });
  const left = $derived(lessons.filter(({ name }) => !records.get(name)?.wasFinished));
  const minutesOf = (some: typeof lessons): number =>
    some.reduce((sum, { minutes }) => sum + minutes, 0);
  const timeLeft = (minutes: number): string =>
    minutes < 100
      ? t('minutesLeft', { minutes })
      : t('hoursLeft', { hours: Math.round(minutes / 30) / 2 });

  /** The lesson last worked on, or if that is finished, the next that isn't. */
  const resume = $derived.by(() => {
    const savedAtMs = lessons.map(({ name }) => records.get(name)?.savedAtMs ?? 0);
    const latest = savedAtMs.indexOf(Math.max(...savedAtMs));
    return lessons.slice(latest).find((lesson) => left.includes(lesson)) ?? left[0];
  });
  const hasBegun = $derived([...records.values()].some(Boolean));

  $effect(() => on(window, 'storage', () => changes++));
</script>

<header>
  <div>
    <h1>{t('title')}</h1>
    <p class="lead lab-muted">{t('lead')}</p>
  </div>
  <div class="standing lab-card">
    <p>
      <b>{t('finishedOf', { done: lessons.length - left.length, total: lessons.length })}</b>
      <span class="lab-muted">{timeLeft(minutesOf(left))}</span>
    </p>
    <div class="bar" aria-hidden="true">
      {#each lessons as lesson (lesson.name)}<i class={{ done: !left.includes(lesson) }}></i>{/each}
    </div>
    {#if resume}
      <a class="lab-button primary" href="#/lesson/{resume.name}">
        {t(hasBegun ? 'resume' : 'start', { title: resume.title })}
      </a>
    {:else}
      <a class="lab-button primary" href="#/course/exam">{t('exam')}</a>
    {/if}
  </div>
</header>

{#each chapters as chapter, index (index)}
  <section>
    <div>
      <div class="lab-eyebrow">
        {t('chapter', { number: index + 1, minutes: minutesOf([...chapter.lessons]) })}
      </div>
      <h2>{chapter.title}</h2>
      <p class="lab-muted">{chapter.summary}</p>
    </div>
    <ol>
      {#each chapter.lessons as lesson (lesson.name)}
        {const record = $derived(records.get(lesson.name))}
        <LessonCard
          href="#/lesson/{lesson.name}"
          title={lesson.title}
          summary={lesson.summary}
          note={t('minutes', { minutes: lesson.minutes })}
          share={record?.wasFinished ? 1 : (record?.done ?? 0) / (record?.parts || 1)}
        />
      {/each}
    </ol>
  </section>
{/each}

<section>
  <div>
    <h2>{t('more')}</h2>
    <p class="lab-muted">{t('moreLead')}</p>
  </div>
  <ul>
    <LessonCard
      href="#/course/exam"
      title={t('exam')}
      summary={t('examLead')}
      note={best && t('best', best)}
    />
    <LessonCard
      href="#/course/review"
      title={t('review')}
      summary={t('reviewLead')}
      note={missed > 0 ? t('missed', { count: missed }) : undefined}
    />
    <LessonCard href="#/course/glossary" title={t('glossary')} summary={t('glossaryLead')} />
    <LessonCard href="#/course/reference" title={t('reference')} summary={t('referenceLead')} />
    <LessonCard href="#/author" title={t('author')} summary={t('authorLead')} />
  </ul>
</section>

<section>
  <h2>{t('yourProgress')}</h2>
  <ProgressTransfer names={lessons.map(({ name }) => name)} onimport={() => changes++} />
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 18px 48px;
    margin-bottom: 8px;
  }

  header > div {
    flex: 1 1 320px;
  }

  h1 {
    font-size: clamp(28px, 4vw, 38px);
  }

  h2 {
    margin-top: 3px;
    font-size: 20px;
  }

  p {
    margin: 6px 0 0;
    font-size: 14px;
  }

  .lead {
    margin-top: 10px;
    font-size: 16px;
  }

  .standing {
    display: grid;
    gap: 12px;
    padding: 14px 18px 18px;
  }

  .standing p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
  }

  .bar {
    display: flex;
    gap: 2px;
  }

  i {
    flex: 1;
    height: 8px;
    border-radius: 2px;
    background: var(--lab-line);
  }

  .done {
    background: var(--lab-success);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px 32px;
    padding: 22px 0 4px;
    border-top: 1px solid var(--lab-line);
  }

  ol,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: var(--lab-gap);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  @media (width >= 800px) {
    section {
      grid-template-columns: 240px minmax(0, 1fr);
    }
  }
</style>
