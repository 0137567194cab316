<script lang="ts">
  import { quizState } from '../../course/quiz-machine';
  import { useLessonText } from './messages';
  import type { LessonSession } from './session.svelte';

  let { session, hints, showMe }: { session: LessonSession; hints: boolean; showMe: boolean } =
    $props();
  const t = useLessonText();
  const { step, position, phase, stepWork, lesson } = $derived(session);
  const question = $derived(lesson.quiz[position - lesson.steps.length]);
  const isDone = $derived(
    question
      ? quizState(session.variant, question, session.work.answers[question.id]).isSettled
      : phase === 'explained',
  );
  const hasHint = $derived(hints && stepWork.hints < (step?.hints.length ?? 0));
  const onward = $derived.by(() => {
    if (!isDone) return 'skip';
    if (position === session.finished.length - 1) return 'finish';
    if (!step) return 'nextQuestion';
    return position === lesson.steps.length - 1 ? 'toQuiz' : 'nextStep';
  });
</script>

<div class="buttons">
  {#if position > 0}
    <button type="button" class="lab-button" onclick={() => session.go(position - 1)}>
      {t('back')}
    </button>
  {/if}
  {#if phase === 'working' && hints && step?.hints.length}
    <button
      type="button"
      class="lab-button"
      aria-disabled={!hasHint}
      onclick={() => hasHint && session.takeHint()}
    >
      {t('hint')}
    </button>
  {/if}
  {#if phase === 'working' && showMe}
    <button type="button" class="lab-button" onclick={() => session.showMe()}>{t('showMe')}</button>
  {/if}
  {#if phase !== 'finished'}
    <button
      type="button"
      class={['lab-button onward', isDone ? 'primary' : 'quiet']}
      onclick={() => session.go(position + 1)}
    >
      {t(onward)}
    </button>
  {/if}
</div>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 7px;
  }

  .onward {
    margin-inline-start: auto;
  }
</style>
