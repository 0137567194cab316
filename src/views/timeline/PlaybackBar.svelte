<script lang="ts">
  import { choice } from '../common/choice';
  import type { Lab } from '../playback/lab.svelte';
  import { SPEEDS, type Speed } from '../playback/pace';
  import { formatClock } from './marks';
  import { useTimelineText } from './messages';
  import Timeline from './Timeline.svelte';

  let { lab }: { lab: Lab } = $props();
  const t = useTimelineText();
  const isAtOrigin = $derived(lab.cursor.step <= lab.origin.step);
</script>

{#snippet icon(d: string)}
  <svg viewBox="0 0 12 12" aria-hidden="true"><path {d} /></svg>
{/snippet}

<div class="bar lab-card" role="group" aria-label={t('playback')}>
  <div class="buttons">
    <button class="lab-button" aria-disabled={isAtOrigin} onclick={() => lab.stepBack()}>
      {@render icon('M7.5 2.5 4 6l3.5 3.5')}{t('back')}
    </button>
    <button class="lab-button primary" onclick={() => (lab.isPlaying ? lab.pause() : lab.play())}>
      {t(lab.isPlaying ? 'pause' : 'play')}
    </button>
    <button class="lab-button" onclick={() => lab.step()}>
      {t('step')}{@render icon('M4.5 2.5 8 6 4.5 9.5')}
    </button>
    <button class="lab-button" onclick={() => lab.nextEvent()}>
      {t('nextEvent')}{@render icon('M2 2.5 5.5 6 2 9.5M6.5 2.5 10 6 6.5 9.5')}
    </button>
  </div>
  <Timeline {lab} />
  <div class="time">
    <span role="timer" aria-label={t('clock')}>{formatClock(lab.nowUs, 4)}</span>
    <select
      aria-label={t('speed')}
      {@attach choice(lab.speed, (speed) => (lab.speed = speed as Speed))}
    >
      {#each Object.keys(SPEEDS) as Speed[] as speed (speed)}
        <option value={speed}>{t(`speed.${speed}`)}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .bar {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 16px;
    padding: 7px 14px;
  }

  .buttons {
    display: flex;
    gap: 6px;
  }

  button {
    gap: 3px;
    padding: 0 11px;
    white-space: nowrap;
  }

  .primary {
    min-width: 5.2em;
  }

  svg {
    flex: none;
    width: 12px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .time {
    display: flex;
    flex-direction: column;
    align-items: end;
    min-width: 92px;
  }

  [role='timer'] {
    font: 600 13.5px var(--lab-mono);
  }

  select {
    min-height: 24px;
    border: 0;
    background: var(--lab-surface);
    color: var(--lab-muted);
    font-size: 12.5px;
    text-align: end;
  }

  @container workbench (width < 800px) {
    .bar {
      padding: 10px 12px 6px;
      column-gap: 6px;
    }

    .buttons {
      flex: 1 1 100%;
    }

    button {
      flex: 1 1 auto;
      padding: 0 4px;
      font-size: 13px;
    }

    .primary {
      min-width: 4.6em;
    }

    .bar > :global([role='slider']) {
      flex-basis: 150px;
    }
  }
</style>
