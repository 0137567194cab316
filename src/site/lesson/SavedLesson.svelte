<script lang="ts">
  import { untrack } from 'svelte';
  import type { Chapter, Lesson } from '../../course/lesson';
  import { emptyWork, finishedParts, mergeWork, type LessonWork } from '../../course/work';
  import { ENGINE_VERSION } from '../../run/version';
  import LessonView from '../../views/lesson/LessonView.svelte';
  import type { LessonEvents } from '../../views/lesson/props';
  import { notify } from '../frame/notices.svelte';
  import { storage } from '../frame/storage';
  import { useLessonPageText } from './messages';
  import { newSeed, progress } from './progress';

  let { lesson, chapters }: { lesson: Lesson; chapters: readonly Chapter[] } = $props();
  const t = useLessonPageText();
  const name = untrack(() => lesson.name);
  const isThis = (other: { name: string }): boolean => other.name === name;
  const chapter = $derived(chapters.find(({ lessons }) => lessons.some(isThis)));
  const all = $derived(chapters.flatMap(({ lessons }) => lessons));
  const next = $derived(all[all.findIndex(isThis) + 1]);
  const eyebrow = $derived(
    chapter
      ? t(lesson.kind === 'drill' ? 'drillPlace' : 'lessonPlace', {
          chapter: chapter.title,
          number: chapter.lessons.findIndex(isThis) + 1,
          total: chapter.lessons.length,
        })
      : t('shared'),
  );

  /** Without `before`, it replaces whatever is stored. */
  function save(after: LessonWork, before?: LessonWork): LessonWork {
    progress.updateLesson(name, (stored) => {
      // The lesson has been started again, and this is the old attempt taking its leave.
      if (before && stored && stored.work.seed !== after.seed) return undefined;
      const work = before && stored ? mergeWork(stored.work, before, after) : after;
      const parts = finishedParts(lesson, work);
      const done = parts.filter(Boolean).length;
      const wasFinished = done === parts.length || (stored?.wasFinished ?? false);
      return { work, done, parts: parts.length, wasFinished, savedAtMs: Date.now() };
    });
    return after;
  }

  const resume = (): LessonWork => progress.lesson(name)?.work ?? save(emptyWork(newSeed()));
  let work = $state.raw(resume());
  if (untrack(() => work.engine) !== ENGINE_VERSION) notify({ text: () => t('otherEngine') });

  $effect(() =>
    storage.watch(`lesson:${name}`, () => {
      if (progress.lesson(name)?.work.seed !== work.seed) work = resume();
    }),
  );

  const onanswer: LessonEvents['onanswer'] = ({ question, isRight, isFirst }) => {
    // A step's question may lean on its scene, so only the quiz's can be reviewed alone.
    if (chapter && isFirst && lesson.quiz.some(({ id }) => id === question))
      progress.noteAnswer(name, question, isRight);
  };
</script>

<svelte:head><title>{lesson.title} · Cluster Lab</title></svelte:head>

<div>
  {#key work}
    <LessonView {lesson} {work} {eyebrow} onwork={save} {onanswer}>
      {#snippet onward()}
        {#if next}
          <a class="lab-button primary" href="#/lesson/{next.name}">
            {t('next', { title: next.title })}
          </a>
        {:else if chapter}
          <a class="lab-button primary" href="#/course/exam">{t('exam')}</a>
        {/if}
        <a class="lab-button" href="#/course">{t('map')}</a>
        <button class="lab-button" onclick={() => (work = save(emptyWork(newSeed())))}>
          {t('again')}
        </button>
      {/snippet}
    </LessonView>
  {/key}
</div>

<style>
  div {
    height: var(--site-page-height);
  }
</style>
