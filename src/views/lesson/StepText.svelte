<script lang="ts">
  import Goals from './Goals.svelte';
  import { useLessonText } from './messages';
  import Prose from './Prose.svelte';
  import QuestionCard from './QuestionCard.svelte';
  import type { LessonSession } from './session.svelte';
  import type { Step } from '../../course/lesson';

  let { session, step }: { session: LessonSession; step: Step } = $props();
  const t = useLessonText();
  const { variant, phase, stepWork, work } = $derived(session);
  const { prediction, goals } = $derived(step);
  const isAfter = $derived(phase === 'asking' || phase === 'explained');
  const met = $derived(stepWork.done ? goals.map(() => true) : session.met);
</script>

{#snippet predictionCard(mode: 'guess' | 'guessed')}
  {#if prediction}
    <QuestionCard
      {variant}
      {mode}
      question={prediction}
      label={t('prediction')}
      attempts={work.answers[prediction.id]}
      onanswer={(answer) => session.predict(prediction, answer)}
      onskip={() => session.predict(prediction)}
    />
  {/if}
{/snippet}

<Prose prose={step.text} />
{#if phase === 'predicting' || phase === 'working'}{@render predictionCard('guess')}{/if}
{#if phase === 'working' || isAfter}
  <div class="group" data-reveal={phase === 'working' && prediction ? 'task' : undefined}>
    <Prose prose={step.task} />
    {#if goals.length > 0}<Goals {goals} {met} />{/if}
  </div>
{/if}
<div class="group" aria-live="polite">
  {#each phase === 'working' ? step.hints.slice(0, stepWork.hints) : [] as hint, index (index)}
    <div class="hint" data-reveal="hint {index}">
      <div class="lab-eyebrow">
        {t('hintNumber', { number: index + 1, total: step.hints.length })}
      </div>
      <Prose prose={hint} />
    </div>
  {/each}
</div>
{#if isAfter}
  <div class="group" data-reveal={goals.length > 0 || prediction ? 'outcome' : undefined}>
    {#each step.questions as question, index (question.id)}
      <QuestionCard
        {variant}
        {question}
        label={step.questions.length > 1
          ? t('questionNumber', { number: index + 1, total: step.questions.length })
          : t('question')}
        attempts={work.answers[question.id]}
        onanswer={(answer) => session.answer(question, answer)}
      />
    {/each}
    {#if phase === 'explained'}
      {#if step.explanation.length > 0}
        <div class="explanation" data-reveal={step.questions.length > 0 ? 'why' : undefined}>
          <div class="lab-eyebrow">
            {t(session.lesson.kind === 'drill' ? 'debrief' : 'explanation')}
          </div>
          <Prose prose={step.explanation} />
          {#if session.lesson.kind === 'drill'}
            <button type="button" class="lab-button" onclick={() => session.replayCause()}>
              {t('replayCause')}
            </button>
          {/if}
        </div>
      {/if}
      {@render predictionCard('guessed')}
    {/if}
  </div>
{/if}

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
  }

  /* Out of the flow, yet still a live region. */
  .group:empty {
    position: absolute;
  }

  .hint,
  .explanation {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 13px 15px;
    border-radius: var(--lab-radius);
    background: var(--lab-warning-soft);
    font-size: 0.96em;
  }

  .explanation {
    background: color-mix(in srgb, var(--lab-accent) 8%, var(--lab-surface));
  }

  button {
    justify-self: start;
    margin-top: 6px;
  }
</style>
