<script lang="ts">
  import { untrack } from 'svelte';
  import { examKey } from '../../course/exam';
  import type { Chapter } from '../../course/lesson';
  import type { Answer } from '../../course/work';
  import { newSeed, progress } from '../lesson/progress';
  import LoneQuestion from './LoneQuestion.svelte';
  import { useCourseText } from './messages';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useCourseText();

  function findMissed(): { lesson: string; question: string }[] {
    const missed = progress.missed();
    return chapters
      .flatMap(({ lessons }) => lessons)
      .flatMap(({ name, quiz }) => quiz.map((question) => ({ lesson: name, question })))
      .filter((asked) => missed.includes(examKey(asked)));
  }

  // A new seed, so that remembering the answer is not enough.
  let round = $state.raw({ questions: untrack(findMissed), seed: newSeed(), index: 0 });
  let attempts: Answer[] | undefined = $state.raw();
  let heading: HTMLElement;
  const asked = $derived(round.questions[round.index]);

  function record(answer: Answer, isRight: boolean): void {
    if (asked && !attempts) progress.noteAnswer(asked.lesson, asked.question, isRight);
    attempts = [...(attempts ?? []), answer];
  }

  function moveOn(): void {
    const index = round.index + 1;
    const isOver = index === round.questions.length;
    round = isOver ? { questions: findMissed(), seed: newSeed(), index: 0 } : { ...round, index };
    attempts = undefined;
    heading.focus();
  }
</script>

<h1 tabindex="-1" bind:this={heading}>{t('review')}</h1>
<p class="lab-muted">{t(asked ? 'reviewRules' : 'nothingMissed')}</p>
{#if asked}
  {#key round}
    <LoneQuestion
      {asked}
      {attempts}
      seed={round.seed}
      label={t('questionOf', { number: round.index + 1, total: round.questions.length })}
      mode="retry"
      onanswer={record}
    />
  {/key}
  <button class={['lab-button', { primary: attempts }]} onclick={moveOn}>{t('next')}</button>
{/if}

<style>
  h1:focus-visible {
    outline: none;
  }

  p {
    margin: 0;
  }

  button {
    justify-self: end;
  }
</style>
