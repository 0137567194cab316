<script lang="ts">
  import { useLessonText } from '../../../views/lesson/messages';
  import { useClassroomText } from '../messages';

  interface Props {
    index: number;
    total: number;
    willReveal: boolean;
    ongo: (index: number) => void;
  }

  let { index, total, willReveal, ongo }: Props = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  let isBlank = $state(false);

  function toggleFullScreen(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => undefined);
  }

  /** A clicker sends Page Down and Page Up, or the arrows, and "." or "b" to blank the screen. */
  function press(event: KeyboardEvent): void {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    // The stage needs the other keys for its terminal, timeline and tabs.
    const isInStage = target instanceof Element && target.closest('.stage') !== null;
    if (altKey || ctrlKey || metaKey || (isInStage && !key.startsWith('Page'))) return;
    const move = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 }[key];
    if (isBlank) isBlank = false;
    else if (move) ongo(index + move);
    else if (key === '.' || key.toLowerCase() === 'b') isBlank = true;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={press} />

<div class="remote">
  <a class="lab-button quiet" href="#/classroom/present">{t('leave')}</a>
  {#if document.fullscreenEnabled}
    <button class="lab-button quiet" onclick={toggleFullScreen}>{t('fullScreen')}</button>
  {/if}
  <progress class="class-bar" max={total} value={index + 1} aria-label={t('slide')}></progress>
  <span class="lab-muted">{index + 1} / {total}</span>
  <button class="lab-button" aria-disabled={index === 0} onclick={() => ongo(index - 1)}>
    {lessonText('back')}
  </button>
  <button
    class="lab-button primary"
    aria-disabled={index === total - 1}
    onclick={() => ongo(index + 1)}
  >
    {t(willReveal ? 'reveal' : 'next')}
  </button>
</div>
{#if isBlank}
  <button class="blank" aria-label={t('unblank')} onclick={() => (isBlank = false)}></button>
{/if}

<style>
  .remote {
    --bar: var(--lab-ink);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    padding: 8px 14px;
    border-top: 1px solid var(--lab-line);
    font-variant-numeric: tabular-nums;
  }

  progress {
    flex: 1 1 80px;
    height: 4px;
  }

  .primary {
    min-width: 96px;
  }

  .blank {
    position: fixed;
    z-index: 100;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    background: #000;
  }
</style>
