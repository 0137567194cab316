<script lang="ts">
  import { count, max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { line } from 'd3-shape';
  import type { Point } from '../../../run/observe/metrics';
  import type { Outage } from '../../../run/observe/outages';
  import ChartTable from './ChartTable.svelte';
  import type { Line } from './line';
  import { useChartsText } from './messages';

  interface Props {
    title: string;
    query: string;
    lines: readonly Line[];
    spanUs: readonly [number, number];
    clientOutages: readonly Outage[];
    clusterOutages: readonly Outage[];
    asTable: boolean;
    heightPx: number;
  }

  let { title, query, lines, spanUs, clientOutages, clusterOutages, asTable, heightPx }: Props =
    $props();
  const t = useChartsText();
  const [LEFT, RIGHT, TOP, BOTTOM, MOST_IN_LEGEND] = [38, 14, 6, 20, 12];

  let width = $state(260);
  const x = $derived(scaleLinear(spanUs, [LEFT, width - RIGHT]).clamp(true));
  const highest = $derived(max(lines, ({ points }) => max(points, ({ value }) => value)));
  const y = $derived(scaleLinear([0, highest || 1], [heightPx - BOTTOM, TOP]).nice(2));
  const path = $derived(
    line<Point>()
      .defined(({ value }) => value !== undefined)
      .x(({ atUs }) => x(atUs))
      .y(({ value = 0 }) => y(value))
      .digits(1),
  );
  const compact = $derived(new Intl.NumberFormat(t.language, { notation: 'compact' }));
  const isLone = (points: readonly Point[]): boolean => count(points, ({ value }) => value) === 1;
</script>

{#snippet bands(outages: readonly Outage[], kind: string, top: number, height: number)}
  {#each outages as { fromUs, toUs } (fromUs)}
    <rect class={kind} x={x(fromUs)} width={x(toUs ?? spanUs[1]) - x(fromUs)} y={top} {height} />
  {/each}
{/snippet}

<figure bind:clientWidth={width}>
  <figcaption><b>{title}</b> <code class="lab-muted">{query}</code></figcaption>
  <div>
    {#if highest === undefined}
      <p class="lab-muted">{t('nothing')}</p>
    {:else if asTable}
      <ChartTable {title} {lines} />
    {:else}
      <svg viewBox="0 0 {width} {heightPx}" role="img" aria-label={t('picture', { title })}>
        {@render bands(clientOutages, 'clients', TOP, heightPx - BOTTOM - TOP)}
        {@render bands(clusterOutages, 'cluster', heightPx - BOTTOM + 2, 3)}
        {#each y.ticks(2) as tick (tick)}
          <line x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
          <text x={LEFT - 5} y={y(tick) + 3} text-anchor="end">{compact.format(tick)}</text>
        {/each}
        {#each x.ticks(4) as tick (tick)}
          <text x={x(tick)} y={heightPx - 3} text-anchor="middle">
            {t('seconds', { value: tick / 1e6 })}
          </text>
        {/each}
        {#each lines as { name, color, dash, points }, index (index)}
          <path
            class={{ lone: isLone(points) }}
            d={path(points)}
            style:stroke={color}
            stroke-dasharray={dash}
          >
            <title>{name}</title>
          </path>
        {/each}
      </svg>
      {#if lines.length <= MOST_IN_LEGEND}
        <ul>
          {#each lines as { name, color, dash }, index (index)}
            <li>
              <svg viewBox="0 0 16 4" aria-hidden="true">
                <path d="M0 2h16" style:stroke={color} stroke-dasharray={dash} />
              </svg>
              {name}
            </li>
          {/each}
        </ul>
      {/if}
    {/if}
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    margin: 0 0 14px;
    font-size: 13px;
  }

  figcaption {
    display: grid;
    align-content: start;
    margin-bottom: 2px;
    line-height: 1.3;
  }

  b {
    font-weight: 600;
  }

  code {
    font-size: 10.5px;
    overflow-wrap: anywhere;
  }

  p {
    margin: 4px 0 0;
  }

  svg {
    display: block;
    overflow: visible;
  }

  line {
    stroke: var(--lab-line);
  }

  text {
    fill: var(--lab-muted);
    font-size: 10.5px;
  }

  path {
    fill: none;
    stroke-width: 1.75;
    stroke-linejoin: round;
  }

  /* A line of one point has no length, so only its cap can show it. */
  .lone {
    stroke-width: 5;
    stroke-dasharray: none;
    stroke-linecap: round;
  }

  .clients {
    fill: var(--lab-danger);
    opacity: 0.12;
  }

  .cluster {
    fill: var(--lab-danger);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    margin: 0;
    padding: 0;
    color: var(--lab-muted);
    font-size: 11px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    overflow-wrap: anywhere;
  }

  li svg {
    flex: 0 0 16px;
    width: 16px;
  }
</style>
