<script lang="ts">
  import { untrack } from 'svelte';
  import { toText } from '../../../engine/bytes';
  import type { Series } from '../../../run/observe/metrics';
  import {
    clientOutages,
    clusterOutages,
    outageUs,
    type Outage,
  } from '../../../run/observe/outages';
  import type { Lab } from '../../playback/lab.svelte';
  import { shardColor } from '../../theme/shard-color';
  import { CHART_IDS, CHARTS, type ChartId, type ChartSpec } from './dashboard';
  import type { Line } from './line';
  import LineChart from './LineChart.svelte';
  import { useChartsText } from './messages';

  interface Props {
    lab: Lab;
    charts?: readonly ChartId[];
    /** A node's address. The other nodes' lines are drawn faintly. */
    focus?: string;
    /** Of each chart. */
    heightPx?: number;
  }

  let { lab, charts = CHART_IDS, focus, heightPx = 104 }: Props = $props();
  const t = useChartsText();
  const SPANS_US = { lastMinute: 60e6, lastFiveMinutes: 300e6, wholeRun: Infinity };
  const DASHES = [undefined, '5 3', '1.5 2.5', '8 2 2 2'];
  const LEAST_SPAN_US = 10e6;

  let span: keyof typeof SPANS_US = $state('lastMinute');
  let asTable = $state(false);

  function toLine({ instance, label, points }: Series, index: number, fromUs: number): Line {
    const subject = label ?? instance;
    const node = lab.roster.nodes.get(subject);
    const shard = lab.roster.shards.find(({ members }) => members.includes(subject));
    const color = shardColor(node ? node.shard : index + 3);
    const isFaint = node && focus && subject !== focus;
    return {
      name: node?.label ?? toText(subject),
      color: isFaint ? `color-mix(in srgb, ${color} 18%, transparent)` : color,
      dash: DASHES[(shard?.members.indexOf(subject) ?? index) % DASHES.length],
      points: points.filter(({ atUs }) => atUs >= fromUs),
    };
  }

  // The run changes with every frame, but the charts only with each new sample.
  const samples = $derived(lab.run.state.samples.chain);
  const board = $derived.by(() => {
    const { state, facts } = untrack(() => lab.run);
    const nowUs = samples ? state.world.nowUs : 0;
    const fromUs = Math.max(0, nowUs - SPANS_US[span]);
    const linesOf = (spec: ChartSpec): Line[] => {
      const draw = (all: Series[]): Line[] =>
        all
          .map((series, index) => toLine(series, index, fromUs))
          .filter(({ points }) => points.some(({ value }) => value !== undefined));
      const limits = draw(spec.limits?.(state) ?? []).filter(
        ({ points }, index, all) =>
          all.findIndex((other) => other.points.at(-1)?.value === points.at(-1)?.value) === index,
      );
      const limitStyle = { name: t('limit'), color: 'var(--lab-ink)', dash: '2 2' };
      return [...draw(spec.lines(state)), ...limits.map((line) => ({ ...line, ...limitStyle }))];
    };
    const within = (outages: readonly Outage[]): Outage[] =>
      outages
        .filter(({ toUs = Infinity }) => toUs > fromUs)
        .map((outage) => ({ ...outage, fromUs: Math.max(outage.fromUs, fromUs) }));
    return {
      nowUs,
      spanUs: [fromUs, Math.max(nowUs, fromUs + LEAST_SPAN_US)] as const,
      clients: within(clientOutages(state)),
      cluster: within(clusterOutages(facts)),
      plots: charts.map((id) => ({ id, lines: linesOf(CHARTS[id]) })),
    };
  });
</script>

<div class="controls">
  <select class="lab-field small" aria-label={t('span')} bind:value={span}>
    {#each Object.keys(SPANS_US) as (typeof span)[] as value (value)}
      <option {value}>{t(value)}</option>
    {/each}
  </select>
  <label><input type="checkbox" bind:checked={asTable} /> {t('asTables')}</label>
  {#if board.clients.length > 0}
    <span class="key clients">
      {t('clientOutage', { value: outageUs(board.clients, board.nowUs) / 1e6 })}
    </span>
  {/if}
  {#if board.cluster.length > 0}
    <span class="key cluster">
      {t('clusterOutage', { value: outageUs(board.cluster, board.nowUs) / 1e6 })}
    </span>
  {/if}
</div>
<div class="charts">
  {#each board.plots as { id, lines } (id)}
    <LineChart
      title={t(id)}
      query={CHARTS[id].query}
      {lines}
      spanUs={board.spanUs}
      clientOutages={board.clients}
      clusterOutages={board.cluster}
      {asTable}
      {heightPx}
    />
  {/each}
</div>

<style>
  .controls,
  label,
  .key {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .controls {
    flex-wrap: wrap;
    gap: 2px 14px;
    margin-bottom: 8px;
    font-size: 12.5px;
  }

  label {
    min-height: 24px;
  }

  .key::before {
    content: '';
    flex: 0 0 14px;
    height: 3px;
    background: var(--lab-danger);
  }

  .key.clients::before {
    height: 14px;
    opacity: 0.18;
  }

  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
    gap: 0 16px;
  }
</style>
