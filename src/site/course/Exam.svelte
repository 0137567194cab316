<script lang="ts">
  import { drawExam, examKey } from '../../course/exam';
  import type { Chapter } from '../../course/lesson';
  import type { ExamRecord } from '../../course/progress';
  import type { Answer } from '../../course/work';
  import { storage } from '../frame/storage';
  import { newSeed, progress } from '../lesson/progress';
  import LoneQuestion from './LoneQuestion.svelte';
  import { useCourseText } from './messages';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useCourseText();
  const fresh = (): ExamRecord => ({ seed: newSeed(), answers: {}, best: progress.exam()?.best });
  let exam = $state.raw(progress.exam() ?? fresh());
  /** The question just answered, which stays until the learner has read its explanation. */
  let held: number | undefined = $state();
  let heading: HTMLElement;

  const questions = $derived(drawExam(chapters, exam.seed));
  const results = $derived(questions.map((asked) => exam.answers[examKey(asked)]));
  const index = $derived(held ?? results.indexOf(undefined));
  const asked = $derived(questions[index]);
  const scoreOf = (some: typeof results): number => some.filter((one) => one?.isRight).length;

  function save(changed: ExamRecord): void {
    exam = changed;
    progress.saveExam(changed);
  }

  function record(answer: Answer, isRight: boolean): void {
    if (!asked) return;
    held = index;
    progress.noteAnswer(asked.lesson, asked.question, isRight);
    save({ ...exam, answers: { ...exam.answers, [examKey(asked)]: { answer, isRight } } });
    const score = scoreOf(results);
    if (!results.includes(undefined) && score >= (exam.best?.score ?? 0))
      save({ ...exam, best: { score, max: questions.length } });
  }

  function moveOn(): void {
    held = undefined;
    heading.focus();
  }

  $effect(() => storage.watch('exam', () => (exam = progress.exam() ?? exam)));
</script>

<h1 tabindex="-1" bind:this={heading}>{t('exam')}</h1>
{#if asked}
  {const result = $derived(results[index])}
  <p class="lab-muted">{t('examRules', { count: questions.length })}</p>
  {#key `${exam.seed}/${index}`}
    <LoneQuestion
      {asked}
      seed={exam.seed}
      label={t('questionOf', { number: index + 1, total: questions.length })}
      mode="once"
      attempts={result && [result.answer]}
      onanswer={record}
    />
  {/key}
  {#if result}<button class="lab-button primary" onclick={moveOn}>{t('next')}</button>{/if}
{:else}
  <p class="score">{t('score', { score: scoreOf(results), max: questions.length })}</p>
  <div class="lab-card">
    <table class="lab-table">
      <thead><tr><th>{t('chapterColumn')}</th><th>{t('rightColumn')}</th></tr></thead>
      <tbody>
        {#each chapters as { title, lessons }, place (place)}
          {const own = $derived(
            results.filter((_, at) => lessons.some(({ name }) => name === questions[at]?.lesson)),
          )}
          <tr><td>{title}</td><td>{scoreOf(own)} / {own.length}</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="buttons">
    <a class="lab-button primary" href="#/course/review">{t('review')}</a>
    <button class="lab-button" onclick={() => save(fresh())}>{t('examAgain')}</button>
  </div>
{/if}

<style>
  h1:focus-visible {
    outline: none;
  }

  p {
    margin: 0;
  }

  .score {
    font-size: 24px;
    font-weight: 650;
  }

  .lab-card {
    padding: 6px 10px;
  }

  button.primary {
    justify-self: end;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
</style>
