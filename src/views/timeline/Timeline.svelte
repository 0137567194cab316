<script lang="ts">
  import { least } from 'd3-array';
  import { untrack } from 'svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { textWidth } from '../stage/routes';
  import { formatClock, marksOf, timeScale, withoutOverlaps } from './marks';
  import { useTimelineText } from './messages';

  let { lab }: { lab: Lab } = $props();
  const t = useTimelineText();

  const PAD = 9;
  const MIDDLE = 26;
  const SNAP_PX = 6;
  let width = $state(0);

  const span = $derived(Math.max(1, width - 2 * PAD));
  const lastBeat = $derived(lab.story.beats.at(-1));
  const beats = $derived.by(() => {
    void lastBeat;
    return untrack(() => lab.story.beats).filter(({ step }) => step > lab.origin.step);
  });
  const marks = $derived(marksOf(beats, Math.floor(span / 18)));
  const endUs = $derived(Math.max(lab.run.history.frontier.atUs, lab.cursor.atUs));
  const scale = $derived(timeScale(marks, lab.origin.atUs, endUs));
  const x = (atUs: number): number => PAD + scale(atUs) * span;

  const outages = $derived(
    lab.story.downtime.outages
      .map(({ fromUs, toUs = endUs }) => ({ fromUs, toUs }))
      .filter(({ toUs }) => toUs > lab.origin.atUs),
  );
  const labels = $derived(
    withoutOverlaps(
      marks.map((mark) => {
        const half = textWidth(t(mark.name), 11.5) / 2 + 3;
        const centre = Math.max(half, Math.min(width - half, x(mark.fact.atUs)));
        return { ...mark, centre, left: centre - half, right: centre + half };
      }),
    ),
  );

  const valueText = $derived.by(() => {
    const { step, atUs } = lab.cursor;
    // A screen reader would read out every change of a focused slider.
    if (lab.isPlaying) return t('play');
    const time = formatClock(atUs);
    const mark = marks.findLast(({ fact }) => fact.step <= step);
    const position = mark ? t('during', { time, mark: t(mark.name) }) : time;
    const isDown = outages.some(({ fromUs, toUs }) => fromUs <= atUs && atUs <= toUs);
    return isDown ? t('whileDown', { position }) : position;
  });

  function scrub(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const at = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const offBy = ({ fact }: (typeof marks)[number]): number => Math.abs(x(fact.atUs) - at);
    const nearest = least(marks, offBy);
    if (nearest && offBy(nearest) <= SNAP_PX) lab.seek(nearest.fact);
    else lab.seekTime(scale.invert((at - PAD) / span));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { step, atUs } = lab.cursor;
    const end = { ...lab.run.history.frontier };
    const earlier = marks.findLast(({ fact }) => fact.step < step)?.fact ?? lab.origin;
    const later = marks.find(({ fact }) => fact.step > step)?.fact ?? end;
    const targets: Record<string, typeof end | undefined> = {
      ArrowLeft: earlier,
      ArrowDown: earlier,
      ArrowRight: later,
      ArrowUp: later,
      Home: lab.origin,
      End: end,
    };
    const target = targets[event.key];
    if (target) lab.seek(target);
    else if (event.key === 'PageUp') lab.seekTime(Math.min(endUs, atUs + 1e6));
    else if (event.key === 'PageDown') lab.seekTime(atUs - 1e6);
    else return;
    event.preventDefault();
  }
</script>

<div
  bind:offsetWidth={width}
  role="slider"
  tabindex="0"
  aria-label={t('timeline')}
  aria-valuemin={Math.floor(lab.origin.atUs / 1e6)}
  aria-valuemax={Math.floor(endUs / 1e6)}
  aria-valuenow={Math.floor(lab.cursor.atUs / 1e6)}
  aria-valuetext={valueText}
  onpointerdown={scrub}
  onpointermove={scrub}
  {onkeydown}
>
  <svg {width} height={2 * MIDDLE} aria-hidden="true">
    <path class="track" d="M{PAD} {MIDDLE}h{span}" />
    <path class="played" d="M{PAD} {MIDDLE}H{x(lab.nowUs)}" />
    {#each outages.slice(-50) as { fromUs, toUs }, index (index)}
      <path class="outage" d="M{x(fromUs)} {MIDDLE}H{x(toUs)}" />
    {/each}
    {#each marks as { fact } (fact.id)}
      <circle
        class={['mark', { ahead: fact.step > lab.cursor.step }]}
        cx={x(fact.atUs)}
        cy={MIDDLE}
        r="4.5"
      />
    {/each}
    {#each labels as { fact, name, isAbove, centre } (fact.id)}
      <text x={centre} y={isAbove ? MIDDLE - 13 : MIDDLE + 21}>{t(name)}</text>
    {/each}
    <circle class="thumb" cx={x(lab.nowUs)} cy={MIDDLE} r="8.5" />
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1 1 260px;
    height: 52px;
    border-radius: var(--lab-radius-small);
    cursor: pointer;
    touch-action: pan-y;
    user-select: none;
  }

  svg {
    position: absolute;
  }

  path {
    stroke-width: 5;
    stroke-linecap: round;
  }

  .track {
    stroke: var(--lab-line-strong);
  }

  .played {
    stroke: var(--lab-ink);
  }

  .outage {
    stroke: var(--lab-danger);
    stroke-width: 7;
  }

  .mark {
    fill: var(--lab-surface);
    stroke: var(--lab-ink);
    stroke-width: 1.5;
  }

  .ahead {
    stroke: var(--lab-edge);
  }

  .thumb {
    fill: var(--lab-ink);
    stroke: var(--lab-surface);
    stroke-width: 1.5;
  }

  text {
    fill: var(--lab-muted);
    font-size: 11.5px;
    text-anchor: middle;
  }
</style>
