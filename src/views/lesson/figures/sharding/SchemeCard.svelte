<script lang="ts">
  import { range } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import { arc } from 'd3-shape';
  import {
    FIRST_SERVERS,
    joinServer,
    MOST_SERVERS,
    SAMPLE_KEYS,
    type Scheme,
  } from '../../../../analysis/sharding';
  import { shardColor } from '../../../theme/shard-color';
  import { useShardingText } from './messages';

  let { scheme, pattern, servers }: { scheme: Scheme; pattern: string; servers: number } = $props();
  const t = useShardingText();
  const [WIDTH, FLOOR, PER_ROW, STRIP_WIDTH] = [360, 132, 10, 96];
  const x = scaleBand(range(MOST_SERVERS), [0, WIDTH]).paddingInner(0.16);
  const pitch = x.bandwidth() / PER_ROW;
  const ring = arc();

  const PRODUCTS = { ketama: 'Twemproxy', codis: 'Codis', cluster: 'Redis Cluster' };

  let widthPx = $state(Infinity);
  const isSmall = $derived(widthPx < 250);
  // The picture shrinks with the card, and its numbers mustn't.
  const plinth = $derived(isSmall ? 36 : 18);

  const name = $derived(scheme === 'modulo' ? t('modulo') : PRODUCTS[scheme]);
  const join = $derived(joinServer(scheme, pattern, servers));
  const hasGrown = $derived(servers > FIRST_SERVERS);

  // Keys that stayed lie at the bottom of each pile, and arrivals on top by where they came from.
  const { dots, counts } = $derived.by(() => {
    const counts = range(servers).map(() => 0);
    const layer = ({ from, to }: { from: number; to: number }): number => (from === to ? -1 : from);
    const dots = join.keys
      .map((key, index) => ({ ...key, index }))
      .sort((a, b) => layer(a) - layer(b))
      .map((key) => {
        const place = counts[key.to] ?? 0;
        counts[key.to] = place + 1;
        return { ...key, place };
      });
    return { dots: dots.sort((a, b) => a.index - b.index), counts };
  });
  const rowPitch = $derived(Math.min(pitch, FLOOR / Math.ceil(Math.max(...counts) / PER_ROW)));

  function shapeOf(start: number, end: number): string {
    if (scheme !== 'ketama')
      return `M${start * STRIP_WIDTH} 13H${end * STRIP_WIDTH}v18H${start * STRIP_WIDTH}z`;
    const [startAngle, endAngle] = [2 * Math.PI * start, 2 * Math.PI * end];
    return ring({ innerRadius: 13, outerRadius: 22, startAngle, endAngle }) ?? '';
  }

  const hashesOf = (server: number): string =>
    join.spans
      .map((span, at) =>
        span.server === server ? shapeOf(join.spans[at - 1]?.end ?? 0, span.end) : '',
      )
      .join('');
</script>

<div
  class={['scheme', { small: isSmall }]}
  bind:offsetWidth={widthPx}
  role="group"
  aria-label={name}
>
  <div class="head">
    <p><b>{name}</b><br /><span class="lab-muted">{t(`${scheme}Rule`, { servers })}</span></p>
    <svg viewBox={scheme === 'ketama' ? '-74 -22 96 44' : '0 0 96 44'} aria-hidden="true">
      {#each counts.keys() as server (server)}
        <path d={hashesOf(server)} style:fill={shardColor(server)} />
      {/each}
    </svg>
  </div>
  <svg
    viewBox="0 0 {WIDTH} {FLOOR + 2 + plinth}"
    role="img"
    aria-label={counts.map((keys, at) => t('holds', { server: at + 1, keys })).join(' ')}
  >
    {#each x.domain() as server (server)}
      <g transform="translate({x(server)} {FLOOR + 2})">
        <rect
          width={x.bandwidth()}
          height={plinth}
          rx="4"
          style:fill={server < servers ? shardColor(server) : 'var(--lab-sunken)'}
        />
        <text x={x.bandwidth() / 2} y={plinth * 0.73} font-size={plinth * 0.68}>
          {counts[server]}
        </text>
      </g>
    {/each}
    {#each dots as { index, from, to, place } (index)}
      {const left = $derived((x(to) ?? 0) + ((place % PER_ROW) + 0.5) * pitch)}
      {const top = $derived(FLOOR - (Math.floor(place / PER_ROW) + 0.5) * rowPitch)}
      <circle
        r={pitch * 0.42}
        opacity={hasGrown && from === to ? 0.25 : 1}
        style:fill={shardColor(from)}
        style:transform="translate({left}px, {top}px)"
      />
    {/each}
  </svg>
  <p aria-live="polite">
    {#if hasGrown}
      <b>{t('moved', { percent: Math.round((100 * join.moved) / SAMPLE_KEYS) })}</b><br />
      <span class="lab-muted">{t('detail', { moved: join.moved, needless: join.needless })}</span>
    {:else}
      <span class="lab-muted">{t('still')}</span>
    {/if}
  </p>
</div>

<style>
  .scheme {
    display: grid;
    gap: 6px;
    justify-self: center;
    width: 100%;
    max-width: 620px;
    padding: 10px 12px;
    border: 1px solid var(--lab-line);
    border-radius: var(--lab-radius);
  }

  .head {
    display: grid;
    grid-template-columns: 1fr 96px;
    gap: 8px;
  }

  p {
    min-height: 44px;
    margin: 0;
    font-size: 13px;
    line-height: 1.35;
  }

  b {
    font-size: 17px;
  }

  .small {
    grid-template-rows: 1fr auto auto;
    padding: 8px;
  }

  .small .head {
    grid-template-columns: 1fr 40px;
    gap: 2px;
  }

  .small p {
    font-size: 11.5px;
  }

  .small b {
    font-size: 14px;
  }

  text {
    fill: var(--lab-on-ink);
    font-weight: 600;
    text-anchor: middle;
  }

  /* Smoothing would blend the ring's hundreds of thin arcs into grey. */
  path {
    shape-rendering: crispEdges;
  }

  circle {
    transition: transform 1.1s ease-in-out;
  }
</style>
