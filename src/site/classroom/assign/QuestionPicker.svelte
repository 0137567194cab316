<script lang="ts">
  import type { Chapter } from '../../../course/lesson';
  import { desk } from '../desk.svelte';
  import { useClassroomText } from '../messages';
  import { pickedQuestions, quizKeys } from './picked';
  import QuizChoices from './QuizChoices.svelte';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useClassroomText();
  const lessons = $derived(
    chapters.flatMap((one) => one.lessons).filter(({ quiz }) => quiz.length),
  );
  const picked = $derived(pickedQuestions(desk.draft, chapters));
  let chosenName: string | undefined = $state();
  const shown = $derived(lessons.find(({ name }) => name === chosenName));

  /** A whole quiz goes by its lesson's name, which keeps the link short enough for a QR code. */
  function pick(keys: readonly string[]): void {
    const questions = lessons.flatMap((lesson) => {
      const own = quizKeys(lesson).filter((key) => keys.includes(key));
      return own.length === lesson.quiz.length ? [lesson.name] : own;
    });
    const { draw } = desk.draft;
    desk.change({ questions, draw: draw !== undefined && draw < keys.length ? draw : undefined });
  }

  function setDraw({ valueAsNumber, validity }: HTMLInputElement): void {
    if (validity.valid) desk.change({ draw: valueAsNumber || undefined });
  }
</script>

<h2>{t('examQuestions')}</h2>
<p class="class-small">{t('examLead')}</p>
<div class="tools-row">
  <select class="lab-field" aria-label={t('browse')} bind:value={chosenName}>
    <option value={undefined}>{t('browse')}</option>
    {#each lessons as lesson (lesson.name)}
      {const count = $derived(quizKeys(lesson).filter((key) => picked.includes(key)).length)}
      <option value={lesson.name}>{lesson.title}{count > 0 ? ` (${count})` : ''}</option>
    {/each}
  </select>
  <button class="lab-button" onclick={() => pick(picked.length ? [] : lessons.flatMap(quizKeys))}>
    {t(picked.length > 0 ? 'pickNone' : 'pickAll')}
  </button>
</div>
{#if shown}<QuizChoices name={shown.name} {picked} onpick={pick} />{/if}
{#if picked.length > 0}
  <label class="tools-row">
    {t('draw', { count: picked.length })}
    <input
      class="lab-field small"
      type="number"
      min="1"
      max={picked.length}
      placeholder={String(picked.length)}
      value={desk.draft.draw}
      oninput={({ currentTarget }) => setDraw(currentTarget)}
    />
  </label>
{/if}

<style>
  select {
    flex: 1 1 200px;
    min-width: 0;
  }

  label {
    font-size: 14px;
  }

  input {
    width: 76px;
  }

  input:invalid {
    border-color: var(--lab-danger);
  }
</style>
