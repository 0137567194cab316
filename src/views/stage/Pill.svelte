<script lang="ts">
  import type { Tone } from './packet-label';
  import { textWidth } from './routes';

  interface Props {
    x: number;
    y: number;
    text: string;
    tone: Tone | 'warning';
    /** In degrees; it adds an arrow that points that way. */
    heading?: number;
    /** For the `key` tone. */
    color?: string;
    /** It shifts to stay between these. */
    within?: readonly [number, number];
    small?: boolean;
  }

  let { x, y, text, tone, heading, color, within, small = false }: Props = $props();
  const fontPx = $derived(small ? 11 : 12.5);
  const height = $derived(small ? 19 : 25);
  const arrowPx = $derived(heading === undefined ? 0 : 15);
  const width = $derived(textWidth(text, fontPx) + arrowPx + (small ? 16 : 20));
  const centre = $derived(
    within ? Math.max(within[0] + width / 2 + 1, Math.min(within[1] - width / 2 - 1, x)) : x,
  );
</script>

<g class="pill {tone}" transform="translate({centre} {y})" style:--key={color}>
  <rect x={-width / 2} y={-height / 2} {width} {height} rx={tone === 'key' ? 5 : height / 2} />
  {#if heading !== undefined}
    <path d="M-4.5 0h9m-4-4 4 4-4 4" transform="translate({14 - width / 2}) rotate({heading})" />
  {/if}
  <text x={arrowPx / 2} dy="0.36em" font-size={fontPx}>{text}</text>
</g>

<style>
  .pill {
    color: var(--lab-on-ink);
    pointer-events: none;
  }

  rect {
    fill: var(--lab-ink);
  }

  text {
    fill: currentColor;
    font-weight: 600;
    text-anchor: middle;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .quiet {
    color: var(--lab-ink);
  }

  .quiet rect {
    fill: var(--lab-surface);
    stroke: var(--lab-edge);
  }

  .danger rect {
    fill: var(--lab-danger);
  }

  .key rect {
    fill: var(--key);
  }

  .moved rect {
    fill: var(--lab-warning);
  }

  .ask,
  .warning {
    color: var(--lab-warning);
  }

  :is(.ask, .warning) rect {
    fill: var(--lab-warning-soft);
    stroke: currentColor;
  }

  .ask rect {
    stroke-width: 2;
    stroke-dasharray: 5 3;
  }
</style>
