<script lang="ts">
  import { shardColor } from '../theme/shard-color';
  import type { Layout } from './layout';
  import { useStageText } from './messages';
  import { captionOf, opinionOf } from './node-words';
  import type { NodePicture } from './picture';
  import Pill from './Pill.svelte';
  import { MONO_EM, textWidth } from './routes';

  interface Props {
    node: NodePicture;
    layout: Layout;
    nowUs: number;

    /** Off while most nodes say so, when the stage says it once. */
    showsDown: boolean;
  }

  let { node, layout, nowUs, showsDown }: Props = $props();
  const t = useStageText();

  const isFull = $derived(layout.detail === 'full');
  const isMaster = $derived(node.role === 'master');
  const radius = $derived(layout.radius * (isMaster || !isFull ? 1 : 0.84));
  const showsEpoch = $derived(
    isMaster && radius >= 28 && node.process === 'running' && node.epoch !== undefined,
  );
  const epoch = $derived(t('epoch', { epoch: node.epoch ?? 0 }));
  const epochPx = $derived(Math.min(11, (radius * 1.5) / textWidth(epoch, 1)));
  // A container's name is too long for the circle, and its end is what tells it from the others.
  const name = $derived(node.label.length > 8 ? `…${node.label.slice(-6)}` : node.label);
  const namePx = $derived(Math.min(radius * 0.3 + 6.2, (radius * 1.72) / (name.length * MONO_EM)));
  const timeLeft = $derived(
    node.timer && (node.timer.dueUs - nowUs) / (node.timer.dueUs - node.timer.startUs),
  );
  const opinion = $derived(opinionOf(t, node));
  const x = $derived(layout.places.get(node.address)?.x ?? 0);
  const caption = $derived(captionOf(t, node));
  const down = $derived(
    showsDown && node.isDown && !node.election ? `\u00a0· ${t('downBrief')}` : '',
  );
  // The card's padding has 8 px to spare.
  const half = $derived(textWidth(caption + down, 12) / 2 - 8);
  const captionX = $derived(Math.max(half, Math.min(layout.width - half, x)) - x);
  const side = $derived(layout.captionsAbove.has(node.address) ? -1 : 1);
  const outside = (px: number): number => side * (radius + px + (node.timer ? 5 : 0));
  const corner = $derived(radius * 0.8);
  const markPx = $derived(layout.detail === 'dot' ? 6 : 8.5);
</script>

<g
  class="node {node.role} {node.process}"
  style:--shard={shardColor(node.shard)}
  aria-hidden="true"
>
  <circle class="body" r={radius} />
  {#if timeLeft !== undefined && timeLeft > 0}
    <circle
      class="timer"
      r={radius + (isFull ? 6 : 3)}
      pathLength="1"
      stroke-dasharray="{Math.min(1, timeLeft)} 1"
      stroke-width={isFull ? 3.5 : 2}
      transform="rotate(-90)"
    />
  {/if}
  {#if layout.detail !== 'dot'}
    <text class="name" y={showsEpoch ? -6 : 0} dy="0.36em" font-size={namePx}>{name}</text>
  {/if}
  {#if showsEpoch}<text class="epoch" y={5 + epochPx} font-size={epochPx}>{epoch}</text>{/if}

  {#if node.process !== 'running'}
    <g class="mark" transform="translate({-corner} {-corner}) scale({markPx / 8.5})">
      <circle r="8.5" />
      <path d={node.process === 'stopped' ? 'M-3-3 3 3M3-3-3 3' : 'M-2-3V3M2-3V3'} />
    </g>
  {/if}
  {#if isFull}
    <text class={['caption', { strong: node.election }]} x={captionX} y={outside(13)} dy="0.36em">
      {caption}<tspan class="down">{down}</tspan>
    </text>
    {#if opinion && !node.election}
      <Pill
        x={0}
        y={outside(32)}
        text={opinion}
        tone={node.opinion?.flag === 'FAIL' ? 'danger' : 'warning'}
        within={[-x, layout.width - x]}
        small
      />
    {/if}
  {:else if typeof node.election === 'object'}
    <g class="mark" transform="translate({corner} {-corner}) scale({markPx / 8.5})">
      <circle r="8.5" />
      <text dy="0.36em">{node.election.votes}</text>
    </g>
  {:else if node.opinion}
    <g
      class="mark {node.opinion.flag}"
      transform="translate({corner} {-corner}) scale({markPx / 8.5})"
    >
      <circle r="8.5" />
      <text dy="0.36em">{node.opinion.flag === 'FAIL' ? '!' : '?'}</text>
    </g>
  {/if}
</g>

<style>
  .node {
    color: var(--shard);
    text-anchor: middle;
    pointer-events: none;
  }

  .body {
    fill: var(--lab-surface);
    stroke: var(--shard);
    stroke-width: 2.5;
    transition: fill 0.3s;
  }

  .master {
    color: var(--lab-on-ink);
  }

  .master .body {
    fill: var(--shard);
  }

  .stopped,
  .unknown {
    color: var(--lab-muted);
  }

  :is(.stopped, .unknown) .body {
    fill: var(--lab-sunken);
    stroke-width: 2;
    stroke-dasharray: 4 4;
  }

  .unknown .body {
    stroke: var(--lab-edge);
  }

  .timer {
    fill: none;
    stroke: var(--lab-ink);
    stroke-linecap: round;
  }

  text {
    fill: currentColor;
  }

  .name {
    font-family: var(--lab-mono);
    font-weight: 700;
  }

  .caption {
    fill: var(--lab-muted);
    stroke: var(--halo, var(--lab-surface));
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 12px;
  }

  .strong {
    fill: var(--lab-ink);
    font-weight: 650;
  }

  .down {
    fill: var(--lab-danger);
    font-weight: 600;
  }

  .mark {
    color: var(--lab-on-ink);
    font-size: 12px;
    font-weight: 800;
  }

  .mark circle {
    fill: var(--lab-ink);
    stroke: var(--lab-surface);
    stroke-width: 1.5;
  }

  .stopped .mark circle,
  .FAIL circle {
    fill: var(--lab-danger);
  }

  .node .PFAIL circle {
    fill: var(--lab-warning);
  }

  .mark path {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
