<script lang="ts">
  import { loadLesson } from '../../course/built-in';
  import type { QuestionRef } from '../../course/exam';
  import type { Question } from '../../course/lesson';
  import { isRight } from '../../course/questions';
  import { createVariant, type Variant } from '../../course/variant';
  import type { Answer } from '../../course/work';
  import type { Language } from '../../views/i18n/format';
  import SingleQuestion from '../../views/lesson/SingleQuestion.svelte';
  import { useCourseText } from './messages';

  interface Props {
    /** Read once, as is the seed. */
    asked: QuestionRef;
    seed: number;
    label: string;
    mode: 'retry' | 'once';
    attempts: readonly Answer[] | undefined;
    onanswer: (answer: Answer, isRight: boolean) => void;
  }

  let { asked, seed, label, mode, attempts, onanswer }: Props = $props();
  const t = useCourseText();
  let posed: { variant: Variant; question: Question } | undefined = $state.raw();
  let hasFailed = $state(false);

  async function pose(language: Language): Promise<void> {
    const lesson = await loadLesson(asked.lesson, language);
    const question = lesson?.quiz.find(({ id }) => id === asked.question);
    if (!lesson || !question) return;
    const variant = posed ? { ...posed.variant, lesson } : await createVariant(lesson, seed);
    if (language === t.language) posed = { variant, question };
  }

  $effect(() => void pose(t.language).catch(() => (hasFailed = true)));
</script>

{#if posed}
  {const { variant, question } = $derived(posed)}
  <SingleQuestion
    {variant}
    {question}
    {label}
    {mode}
    {attempts}
    onanswer={(answer) => onanswer(answer, isRight(variant, question, answer))}
  />
  {#if attempts}
    <a href="#/lesson/{asked.lesson}">{t('fromLesson', { title: variant.lesson.title })}</a>
  {/if}
{:else if hasFailed}
  <p role="alert">{t('loadFailed')}</p>
{/if}

<style>
  a {
    justify-self: start;
    min-height: 24px;
    font-size: 14px;
  }
</style>
