<script lang="ts">
  import type { Transition } from './definition';
  import { LINE_PX, type ChartLayout, type TextLine } from './layout';
  import { useChartText } from './messages';

  interface Props {
    layout: ChartLayout;
    scale: number;
    label: string;
    active: readonly string[];
    taken: Transition | undefined;
  }

  let { layout, scale, label, active, taken }: Props = $props();
  const t = useChartText();
  let svg: SVGSVGElement;

  const isTaken = ({ transition }: TextLine): boolean => !!taken && transition === taken;
  const innermost = $derived(active.at(-1));

  // scrollIntoView would scroll the page too.
  $effect(() => {
    void [innermost, layout, scale];
    const scroller = svg.closest('[tabindex]');
    const box = svg.querySelector('.leaf.active')?.getBoundingClientRect();
    if (!scroller || !box) return;
    const view = scroller.getBoundingClientRect();
    const offBy = (start: number, size: number, viewStart: number, viewSize: number): number => {
      const off = start + size / 2 - viewStart - viewSize / 2;
      return Math.abs(off) + size / 2 > viewSize * 0.4 ? off : 0;
    };
    scroller.scrollBy(
      offBy(box.x, box.width, view.x, view.width),
      offBy(box.y, box.height, view.y, view.height),
    );
  });
</script>

{#snippet text(lines: readonly TextLine[], x: number, top: number)}
  {#each lines as line, index (index)}
    <text
      class={['line', { action: line.isAction, taken: isTaken(line) }]}
      {x}
      y={top + (index + 0.78) * LINE_PX}
    >
      {line.text}
    </text>
  {/each}
{/snippet}

<svg
  bind:this={svg}
  viewBox="0 0 {layout.width} {layout.height}"
  width={layout.width * scale}
  height={layout.height * scale}
  role="img"
  aria-label={label}
>
  {#each layout.boxes as { state, kind, x, y, width, height, lines } (state.id + kind)}
    {const [left, top] = $derived([x - width / 2, y - height / 2])}
    <g class={[kind, { active: active.includes(state.id) }]}>
      <rect x={left} y={top} {width} {height} rx={kind === 'any' ? 14 : 8} />
      <text
        class="name"
        x={kind === 'group' ? left + 8 : x}
        y={top + (kind === 'group' ? 13 : 18.5)}
      >
        {kind === 'any' ? t('any') : state.name}
      </text>
      {#if state.isInitial && kind !== 'any'}<circle cx={left + 1} cy={top + 1} r="4" />{/if}
      {@render text(lines, x, top + 26)}
    </g>
  {/each}
  {#each layout.edges as { path, tip, lines }, index (index)}
    <g class={['edge', { taken: lines.some(isTaken) }]}>
      <path class="shaft" d={path} />
      <path d="M0 0l-8-3.5v7z" transform="translate({tip.x} {tip.y}) rotate({tip.degrees})" />
    </g>
  {/each}
  {#each layout.edges as { x, y, width, height, lines }, index (index)}
    <rect
      class="backing"
      x={x - width / 2 - 2}
      y={y - height / 2}
      width={width + 4}
      {height}
      rx="3"
    />
    {@render text(lines, x, y - height / 2)}
  {/each}
</svg>

<style>
  svg {
    display: block;
    margin: 0 auto;
    fill: var(--lab-ink);
    font: 10.5px var(--lab-mono);
    font-variant-ligatures: none;
    text-anchor: middle;
  }

  rect {
    fill: var(--lab-sunken);
    stroke: var(--lab-edge);
  }

  circle {
    stroke: var(--lab-surface);
    stroke-width: 1.5;
  }

  .name {
    font-size: 12.5px;
    font-weight: 650;
  }

  .group rect {
    fill: none;
    stroke: var(--lab-line-strong);
  }

  .group.active rect {
    stroke: var(--lab-accent);
  }

  :is(.group, .any) .name {
    fill: var(--lab-muted);
    font-size: 10.5px;
  }

  .group .name {
    text-anchor: start;
  }

  .any rect {
    fill: var(--lab-surface);
    stroke-dasharray: 3 3;
  }

  .action {
    fill: var(--lab-muted);
  }

  .backing {
    fill: var(--lab-surface);
    stroke: none;
  }

  .edge {
    color: var(--lab-edge);
    fill: currentColor;
  }

  .shaft {
    fill: none;
    stroke: currentColor;
  }

  .taken {
    color: var(--lab-accent);
    fill: currentColor;
    stroke-width: 2.5;
    font-weight: 700;
  }

  .leaf.active rect {
    fill: var(--lab-accent);
    stroke: var(--lab-accent);
  }

  .leaf.active text {
    fill: var(--lab-on-ink);
  }
</style>
