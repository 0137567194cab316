<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import { line } from 'd3-shape';
  import type { BusTraffic } from '../../../../analysis/bus-traffic';
  import { useBusTrafficText } from './messages';
  import { formatRate, SIZES } from './rates';

  let { nodes, trafficAt }: { nodes: number; trafficAt: (nodes: number) => BusTraffic } = $props();
  const t = useBusTrafficText();
  const [LEFT, RIGHT, TOP, BOTTOM] = [62, 18, 8, 22];
  const TICKS = [3, 10, 30, 100, 300, 1000];
  const RATES = [1e3, 1e4, 1e5, 1e6, 1e7, 1e8];

  let width = $state(320);
  const height = $derived(Math.min(250, width * 0.55));
  const x = $derived(scaleLog([3, 1000], [LEFT, width - RIGHT]));
  const y = $derived(scaleLog([1e3, 1e8], [height - BOTTOM, TOP]));
  const curve = (rate: 'bytesPerSecond' | 'mostBytesPerSecond'): string | null =>
    line<number>(x, (size) => y(trafficAt(size)[rate]))(SIZES);
</script>

<div bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label={t('chart')}>
    {#each RATES as rate (rate)}
      <line x1={LEFT} x2={width - RIGHT} y1={y(rate)} y2={y(rate)} />
      <text x={LEFT - 6} y={y(rate) + 4} text-anchor="end">{formatRate(rate)}</text>
    {/each}
    {#each TICKS as size (size)}
      <text x={x(size)} y={height - 4} text-anchor="middle">{size}</text>
    {/each}
    <path class="ceiling" d={curve('mostBytesPerSecond')} />
    <path d={curve('bytesPerSecond')} />
    <line class="here" x1={x(nodes)} x2={x(nodes)} y1={TOP} y2={height - BOTTOM} />
    <circle cx={x(nodes)} cy={y(trafficAt(nodes).bytesPerSecond)} r="6" />
  </svg>
  <p class="lab-muted"><b>━</b> {t('estimate')} &ensp; ╍ {t('ceiling')}</p>
  <div class="lab-hidden">
    <table aria-label={t('chart')}>
      <thead><tr><th>{t('nodes')}</th><th>{t('estimate')}</th><th>{t('ceiling')}</th></tr></thead>
      <tbody>
        {#each TICKS as size (size)}
          <tr>
            <th scope="row">{size}</th>
            <td>{formatRate(trafficAt(size).bytesPerSecond)}</td>
            <td>{formatRate(trafficAt(size).mostBytesPerSecond)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  /* Holds the hidden table in place. */
  div:has(> svg) {
    position: relative;
  }

  svg {
    display: block;
  }

  line {
    stroke: var(--lab-line);
  }

  .here {
    stroke: var(--lab-edge);
  }

  text {
    fill: var(--lab-muted);
    font-size: 11px;
  }

  path {
    fill: none;
    stroke: var(--lab-accent);
    stroke-width: 2.5;
  }

  .ceiling {
    stroke: var(--lab-muted);
    stroke-dasharray: 5 4;
    stroke-width: 1.5;
  }

  circle {
    fill: var(--lab-accent);
    stroke: var(--lab-surface);
    stroke-width: 2;
  }

  p {
    margin: 0;
    font-size: 12px;
    text-align: center;
  }

  b {
    color: var(--lab-accent);
  }
</style>
