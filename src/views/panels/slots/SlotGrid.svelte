<script lang="ts">
  import { cross, range } from 'd3-array';
  import { select } from 'd3-selection';
  import { zoom, zoomIdentity } from 'd3-zoom';
  import { untrack, type Snippet } from 'svelte';
  import { SLOT_COUNT } from '../../../engine/cluster/key-slot';
  import { cellOf, SIDE } from './map-layers';
  import { useSlotText } from './messages';

  interface Props {
    slot: number | undefined;
    /** What the chosen slot holds, in words. */
    description: string;
    /** Slots to ring, so that they can be found however small their cells are. */
    rings: readonly { slot: number; kind: 'open' | 'peak' }[];
    /** Drawn in cells, from 0 to `SIDE` each way. */
    children: Snippet;
  }

  let { slot = $bindable(), description, rings, children }: Props = $props();
  const t = useSlotText();

  const [MOST_ZOOM, LINED_CELL_PX, NUMBERED_CELL_PX] = [32, 9, 38];
  const WHOLE: [[number, number], [number, number]] = [
    [0, 0],
    [SIDE, SIDE],
  ];
  const RING_GAP_PX = { chosen: 0, open: 5, peak: 9 };
  let svg: SVGSVGElement;
  let sidePx = $state(1);
  let view = $state.raw(zoomIdentity);

  const zoomer = zoom<SVGSVGElement, unknown>()
    .scaleExtent([1, MOST_ZOOM])
    .translateExtent(WHOLE)
    .duration(0)
    // The whole map has nowhere to pan, so the wheel and one finger scroll the panel instead.
    .filter((event) =>
      event.type === 'wheel'
        ? event.ctrlKey || view.k > 1
        : !event.button && (view.k > 1 || event.touches?.length !== 1),
    )
    .on('zoom', ({ transform }) => (view = transform));

  const cellPx = $derived((sidePx / SIDE) * view.k);
  const spanOf = (start: number): number[] =>
    range(Math.max(0, Math.floor(start)), Math.min(SIDE, Math.ceil(start + SIDE / view.k)));
  const [columns, rows] = $derived([spanOf(view.invertX(0)), spanOf(view.invertY(0))]);

  function zoomBy(factor: number): void {
    zoomer.scaleBy(select(svg), factor);
    if (slot !== undefined) centreOn(slot);
  }

  function centreOn(chosen: number): void {
    const { x, y } = cellOf(chosen);
    zoomer.translateTo(select(svg), x + 0.5, y + 0.5);
  }

  // So a tap near the edge, or a typed slot, pans the map without a drag.
  $effect(() => {
    const chosen = slot;
    if (chosen !== undefined) untrack(() => centreOn(chosen));
  });

  function onclick({ clientX, clientY }: MouseEvent): void {
    const { left, top, width } = svg.getBoundingClientRect();
    const point = view.invert([
      ((clientX - left) / width) * SIDE,
      ((clientY - top) / width) * SIDE,
    ]);
    const [x = 0, y = 0] = point.map((along) => Math.max(0, Math.min(SIDE - 1, Math.floor(along))));
    slot = y * SIDE + x;
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -SIDE,
      ArrowDown: SIDE,
      Home: -SLOT_COUNT,
      End: SLOT_COUNT,
    }[event.key];
    const factor = { '+': 2, '=': 2, '-': 0.5 }[event.key];
    if (event.ctrlKey || event.metaKey || !(move ?? factor)) return;
    event.preventDefault();
    if (move) slot = Math.max(0, Math.min(SLOT_COUNT - 1, (slot ?? 0) + move));
    if (factor) zoomBy(factor);
  }
</script>

<div class="grid" bind:offsetWidth={sidePx}>
  <svg
    bind:this={svg}
    viewBox="0 0 {SIDE} {SIDE}"
    class={{ zoomed: view.k > 1 }}
    role="slider"
    tabindex="0"
    aria-label={t('map')}
    aria-valuemin={0}
    aria-valuemax={SLOT_COUNT - 1}
    aria-valuenow={slot ?? 0}
    aria-valuetext={description}
    {onclick}
    {onkeydown}
    {@attach (element: SVGSVGElement) => void select(element).call(zoomer)}
  >
    <g transform={view.toString()} stroke-width={1 / cellPx}>
      {@render children()}
      {#if cellPx >= LINED_CELL_PX}
        <path
          class="lines"
          d={[...columns.map((x) => `M${x} 0V${SIDE}`), ...rows.map((y) => `M0 ${y}H${SIDE}`)].join(
            '',
          )}
        />
      {/if}
      {#if cellPx >= NUMBERED_CELL_PX}
        {#each cross(rows, columns, (y, x) => y * SIDE + x) as numbered (numbered)}
          {const { x, y } = $derived(cellOf(numbered))}
          <text transform="translate({x + 0.5} {y + 0.5}) scale({1 / cellPx})" dy="0.36em">
            {numbered}
          </text>
        {/each}
      {/if}
      {#each [...rings, ...(slot === undefined ? [] : [{ slot, kind: 'chosen' as const }])] as ring (ring.kind + ring.slot)}
        {const { x, y } = $derived(cellOf(ring.slot))}
        {const half = $derived(Math.max(cellPx / 2, 4) + RING_GAP_PX[ring.kind])}
        <g class={ring.kind} transform="translate({x + 0.5} {y + 0.5}) scale({1 / cellPx})">
          {#each ['halo', 'ring'] as part (part)}
            <rect
              class={part}
              x={-half}
              y={-half}
              width={2 * half}
              height={2 * half}
              rx={ring.kind === 'chosen' ? 1 : half}
            />
          {/each}
        </g>
      {/each}
    </g>
  </svg>
  <div class="zoom">
    <button
      class="lab-button small"
      aria-label={t('zoomOut')}
      aria-disabled={view.k <= 1}
      onclick={() => zoomBy(0.5)}
    >
      −
    </button>
    <button
      class="lab-button small"
      aria-label={t('zoomIn')}
      aria-disabled={view.k >= MOST_ZOOM}
      onclick={() => zoomBy(2)}
    >
      +
    </button>
    <span class="lab-muted">{t('zoomHelp')}</span>
  </div>
</div>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 4px;
    background: var(--lab-sunken);
    cursor: crosshair;
  }

  .zoomed {
    touch-action: none;
  }

  .lines {
    stroke: var(--lab-surface);
    opacity: 0.6;
  }

  text {
    fill: var(--lab-ink);
    stroke: var(--lab-surface);
    stroke-width: 3;
    stroke-linejoin: round;
    font: 600 10px var(--lab-mono);
    paint-order: stroke;
    text-anchor: middle;
  }

  rect {
    fill: none;
    stroke: var(--lab-ink);
    stroke-width: 2;
  }

  .halo {
    stroke: var(--lab-surface);
    stroke-width: 5;
  }

  .open .ring {
    stroke-dasharray: 4 2;
  }

  .peak .ring {
    stroke: var(--lab-warning);
  }

  .zoom {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-top: 6px;
    font-size: 11.5px;
    line-height: 1.2;
  }

  button {
    flex: none;
    width: 26px;
    min-height: 26px;
    padding: 0;
  }
</style>
