<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { provideTextContext } from './context';
  import Ending from './Ending.svelte';
  import Footer from './Footer.svelte';
  import Inlines from './Inlines.svelte';
  import { useLessonText } from './messages';
  import Pips from './Pips.svelte';
  import Problem from './Problem.svelte';
  import type { LessonProps } from './props';
  import QuestionCard from './QuestionCard.svelte';
  import { scrollToNews } from './scroll';
  import type { LessonSession } from './session.svelte';
  import StepStage from './StepStage.svelte';
  import StepText from './StepText.svelte';

  type Props = Omit<LessonProps, 'lesson' | 'work'> & { session: LessonSession };

  let { session, eyebrow, headingLevel = 1, hints = true, showMe = true, onward }: Props = $props();
  const t = useLessonText();
  const { lesson, step, position, phase, lab, settings } = $derived(session);
  const question = $derived(lesson.quiz[position - lesson.steps.length]);
  const hasStage = $derived(step !== undefined && session.hasStage);
  // With no room for two columns, the text stands between the picture and the terminal.
  let widthPx = $state(Infinity);
  const isNarrow = $derived(widthPx < 960);
  let root: HTMLElement;
  let column: HTMLElement;
  let heading: HTMLElement;
  let shownPosition = untrack(() => position);

  provideTextContext({
    valueOf: (expression) => session.valueOf(expression),
    run: (command) => void session.submit(command),
    get lab() {
      return session.lab;
    },
    get echoesReplies() {
      return isNarrow;
    },
  });

  $effect(() => {
    if (position === shownPosition) return;
    shownPosition = position;
    column.scrollTo({ top: 0, behavior: 'instant' });
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
    // As an attribute of <svelte:element>, this would add 1.3 kB of Svelte to every widget.
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  });

  let shownPhase = '';
  $effect(() => {
    const wasStaged = shownPhase !== 'staging' && shownPhase !== '';
    shownPhase = phase;
    void session.stepWork.hints;
    if (wasStaged) void tick().then(() => scrollToNews(column));
  });
</script>

<svelte:window onpagehide={() => session.flush()} />

{#snippet stage(part: 'picture' | 'desk' | 'whole')}
  <div class="stage">
    {#key lab ?? settings}
      {#if settings}
        <StepStage {session} {lab} {settings} {part} keepsSecrets={!showMe} />
      {/if}
    {/key}
  </div>
{/snippet}

<div class="frame" bind:this={root} bind:offsetWidth={widthPx}>
  <div class={['lesson', { split: hasStage && !isNarrow }]} aria-busy={phase === 'staging'}>
    <div class="guide">
      <header>
        {#if eyebrow}<div class="lab-eyebrow">{eyebrow}</div>{/if}
        <svelte:element this={`h${headingLevel}`} class="title">{lesson.title}</svelte:element>
        {#if lesson.steps.length > 0}<Pips {session} />{/if}
      </header>
      {#if hasStage && isNarrow}{@render stage('picture')}{/if}
      <!-- It scrolls, so the keyboard must be able to reach it. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="column" role="group" aria-label={t('text')} tabindex="0" bind:this={column}>
        <div class="step-head">
          <svelte:element this={`h${headingLevel + 1}`} class="step" bind:this={heading}>
            {#if step}<Inlines inlines={step.title} />{:else if question}{t('quiz')}{:else}
              {t(session.finished.every(Boolean) ? 'complete' : 'incomplete')}
            {/if}
          </svelte:element>
          {#if hasStage}
            <button type="button" class="lab-link" onclick={() => session.restart()}>
              {t('restart')}
            </button>
          {/if}
        </div>
        {#if session.problem}<Problem problem={session.problem} />{/if}
        {#key position}
          {#if step}
            <StepText {session} {step} />
          {:else if question}
            {const number = $derived(position - lesson.steps.length + 1)}
            <QuestionCard
              {question}
              variant={session.variant}
              label={t('questionNumber', { number, total: lesson.quiz.length })}
              attempts={session.work.answers[question.id]}
              onanswer={(answer) => session.answer(question, answer)}
            />
          {:else}
            <Ending {session} {onward} />
          {/if}
        {/key}
      </div>
      <footer><Footer {session} {hints} {showMe} /></footer>
    </div>
    {#if hasStage}{@render stage(isNarrow ? 'desk' : 'whole')}{/if}
  </div>
</div>

<style>
  .frame {
    container: lesson / inline-size;
    height: 100%;
  }

  .lesson {
    display: flex;
    flex-direction: column;
    min-height: 100%;
    background: var(--lab-surface);
  }

  .guide {
    --side: 18px;
    display: flex;
    flex-direction: column;
    width: 100%;
    min-height: 0;
    margin-inline: auto;
  }

  .guide:not(:has(.stage)) {
    max-width: 700px;
  }

  .guide .stage {
    margin: 6px 0 8px;
  }

  header {
    padding: 20px var(--side) 4px;
  }

  .title {
    margin: 5px 0 4px;
    font-size: 23px;
  }

  .column {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 8px var(--side) 18px;
    outline-offset: -2px;
  }

  .step-head {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 12px;
    margin-bottom: -4px;
  }

  .step {
    outline: none;
    font-size: 17px;
  }

  .lab-link {
    flex: none;
    min-height: 24px;
    font-size: 12.5px;
  }

  footer {
    padding: 12px var(--side) 16px;
  }

  .stage {
    min-width: 0;
    padding: var(--lab-gap);
    background: var(--lab-page);
  }

  .stage:empty {
    display: none;
  }

  @container lesson (width >= 960px) {
    .guide {
      --side: 26px;
    }

    .lesson:not(.split) .guide {
      padding-top: 3vh;
      font-size: 16px;
    }

    .split {
      display: grid;
      grid-template: minmax(0, 1fr) / clamp(360px, 29.5cqw, 500px) minmax(0, 1fr);
      height: 100%;
      min-height: 600px;
    }

    .split .guide {
      border-inline-end: 1px solid var(--lab-line);
    }

    .split .column {
      flex: 1;
      overflow-y: auto;
      scroll-behavior: smooth;
      mask-image: linear-gradient(transparent, black 10px);
    }

    .split footer {
      border-top: 1px solid var(--lab-line);
    }

    .stage {
      padding: 14px;
      overflow-y: auto;
    }
  }
</style>
