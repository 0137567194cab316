<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Question } from '../../course/lesson';
  import { isRight } from '../../course/questions';
  import type { Variant } from '../../course/variant';
  import type { Answer } from '../../course/work';
  import type { LessonEvents } from '../lesson/props';
  import SingleQuestion from '../lesson/SingleQuestion.svelte';
  import { useWidgetText } from './messages';

  interface Props extends Pick<LessonEvents, 'onanswer'> {
    variant: Variant;
    questions: readonly Question[];
  }

  let { variant, questions, onanswer }: Props = $props();
  const t = useWidgetText();
  const attempts = new SvelteMap<Question, readonly Answer[]>();
  const total = $derived(questions.length);

  function note(question: Question, answer: Answer): void {
    const earlier = attempts.get(question) ?? [];
    attempts.set(question, [...earlier, answer]);
    const isFirst = earlier.length === 0;
    onanswer?.({ question: question.id, isRight: isRight(variant, question, answer), isFirst });
  }
</script>

<div>
  {#each questions as question, index (question.id)}
    <SingleQuestion
      {variant}
      {question}
      label={total > 1 ? t('question', { number: index + 1, total }) : variant.lesson.title}
      attempts={attempts.get(question)}
      onanswer={(answer) => note(question, answer)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--lab-gap);
  }
</style>
