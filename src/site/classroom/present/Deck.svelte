<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Variant } from '../../../course/variant';
  import { emptyWork } from '../../../course/work';
  import { provideTextContext } from '../../../views/lesson/context';
  import Goals from '../../../views/lesson/Goals.svelte';
  import Inlines from '../../../views/lesson/Inlines.svelte';
  import { useLessonText } from '../../../views/lesson/messages';
  import Prose from '../../../views/lesson/Prose.svelte';
  import { LessonSession } from '../../../views/lesson/session.svelte';
  import StepStage from '../../../views/lesson/StepStage.svelte';
  import { useClassroomText } from '../messages';
  import QuestionSheet from '../QuestionSheet.svelte';
  import Refusal from '../Refusal.svelte';
  import Remote from './Remote.svelte';
  import { slidesOf, type Slide } from './slides';

  const BOTTOM_PADDING_PX = 48;

  let { variant }: { variant: Variant } = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  const session = untrack(() => new LessonSession(variant, emptyWork(variant.seed), () => ({})));
  const { lesson } = session;
  const slides = slidesOf(lesson);
  let index = $state(0);
  const slide = $derived(slides[index] ?? { position: 0, isPlayed: false });
  const step = $derived(lesson.steps[slide.position]);
  const { lab, settings } = $derived(session);
  let column: HTMLElement;
  let staged: Slide = { position: 0, isPlayed: false };
  let queue = Promise.resolve();

  provideTextContext({
    valueOf: (expression) => session.valueOf(expression),
    get lab() {
      return session.lab;
    },
  });
  onDestroy(() => session.dispose());

  /** Brings the cluster to where the slide on screen needs it, however fast the clicks came. */
  async function stage(): Promise<void> {
    const [before, wanted] = [staged, slide];
    staged = wanted;
    if (wanted.position !== before.position) session.go(wanted.position);
    if (wanted.position !== before.position || wanted.isPlayed !== before.isPlayed)
      await (wanted.isPlayed ? session.showMe() : session.restart());
    // What follows the task speaks of how the run ended.
    if (wanted.isPlayed && wanted.prose !== step?.task) await session.lab?.settle();
  }

  function go(to: number): void {
    // A clicker can't scroll, so it shows the rest of a long slide before it moves on.
    const { scrollHeight, scrollTop, clientHeight } = column;
    if (to > index && scrollHeight - scrollTop - clientHeight > BOTTOM_PADDING_PX)
      return column.scrollBy(0, clientHeight * 0.8);
    index = Math.max(0, Math.min(to, slides.length - 1));
    column.scrollTo(0, 0);
    queue = queue.then(stage);
  }
</script>

<svelte:head><title>{lesson.title} · Cluster Lab</title></svelte:head>

<div class="class-slides">
  <div class={['slide', { split: step && session.hasStage }]}>
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section aria-label={t('slide')} aria-live="polite" tabindex="0" bind:this={column}>
      <h1 class="lab-eyebrow">{lesson.title}</h1>
      <h2>
        {#if step}<Inlines inlines={step.title} />
        {:else}{slide.question ? lessonText('quiz') : t('recap')}{/if}
      </h2>
      <Refusal problem={session.problem} />
      {#key slide.question ?? slide.prose}
        {#if slide.question}
          <QuestionSheet {variant} question={slide.question} isRevealed={!!slide.isRevealed} />
        {:else}
          <Prose prose={slide.prose ?? []} />
          {#if step?.goals.length && slide.prose === step.task}
            <Goals goals={step.goals} met={session.met} />
          {/if}
        {/if}
      {/key}
    </section>
    {#if step && session.hasStage}
      <div class="stage">
        {#key lab}
          {#if lab && settings}<StepStage
              {session}
              {lab}
              {settings}
              part="whole"
              keepsSecrets={false}
            />{/if}
        {/key}
      </div>
    {/if}
  </div>
  <Remote {index} total={slides.length} willReveal={!!slides[index + 1]?.isRevealed} ongo={go} />
</div>

<style>
  .class-slides {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
    background: var(--lab-surface);
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7em;
    max-width: 44em;
    margin-inline: auto;
    padding: 1.1em 1.2em;
    outline-offset: -2px;
    font-size: clamp(19px, 2vw, 44px);
    line-height: 1.4;
  }

  section :global(:is(pre, table, li, .lab-card)) {
    font-size: 0.85em;
  }

  section :global(.question li) {
    font-size: 1em;
  }

  h1 {
    font-size: 0.6em;
  }

  h2 {
    font-size: 1.4em;
  }

  .stage {
    min-width: 0;
    padding: 14px;
    background: var(--lab-page);
  }

  @media (width >= 960px) {
    .class-slides {
      grid-template-rows: minmax(0, 1fr) auto;
      height: 100dvh;
    }

    .slide {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }

    .split {
      grid-template-columns: 38% minmax(0, 1fr);
    }

    section,
    .stage {
      width: 100%;
      overflow-y: auto;
    }

    .stage :global(.terminal) {
      font-size: clamp(13px, 1.15vw, 26px);
    }

    .split section {
      font-size: clamp(19px, 1.67vw, 40px);
    }
  }
</style>
