<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Paper } from '../../../course/classroom/paper';
  import type { Workbook } from '../../../course/classroom/workbook';
  import type { Answer } from '../../../course/work';
  import { useLessonText } from '../../../views/lesson/messages';
  import SingleQuestion from '../../../views/lesson/SingleQuestion.svelte';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  interface Props {
    paper: Paper;
    answers: Workbook['questions'];
    onanswer: (key: string, answer: Answer) => void;
    onward: Snippet;
  }

  let { paper, answers, onanswer, onward }: Props = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  const firstOpen = untrack(() => paper.exam.findIndex(({ key }) => !(key in answers)));
  let place = $state(Math.max(0, firstOpen));
  let heading: HTMLElement;
  const asked = loading(async () => {
    const [posed, number] = [paper.exam[place], place + 1];
    return posed && { ...posed, number, variant: await paper.examVariant(posed) };
  });

  function go(to: number): void {
    place = to;
    heading.focus();
  }
</script>

<div class="tools-page class-narrow">
  <h1 tabindex="-1" bind:this={heading}>{t('examQuestions')}</h1>
  <p class="lab-muted">{t('oneTry')}</p>
  <Refusal problem={asked.problem} />
  {#if asked.value}
    {const { key, number, variant, question } = $derived(asked.value)}
    {const answer = $derived(answers[key])}
    {#key key}
      <SingleQuestion
        {variant}
        {question}
        mode="once"
        label={lessonText('questionNumber', { number, total: paper.exam.length })}
        attempts={answer === undefined ? undefined : [answer]}
        onanswer={(given) => onanswer(key, given)}
      />
    {/key}
    <div class="tools-row">
      {#if place > 0}
        <button class="lab-button" onclick={() => go(place - 1)}>{lessonText('back')}</button>
      {/if}
      {#if place + 1 < paper.exam.length}
        <button class={['lab-button', { primary: key in answers }]} onclick={() => go(place + 1)}>
          {lessonText(key in answers ? 'nextQuestion' : 'skip')}
        </button>
      {:else}
        {@render onward()}
      {/if}
    </div>
  {/if}
</div>

<style>
  h1:focus-visible {
    outline: none;
  }
</style>
