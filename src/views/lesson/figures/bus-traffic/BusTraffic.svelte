<script lang="ts">
  import { bisectCenter, range } from 'd3-array';
  import { busTraffic, type BusTraffic } from '../../../../analysis/bus-traffic';
  import { SLOT_COUNT } from '../../../../engine/cluster/key-slot';
  import { shardColor } from '../../../theme/shard-color';
  import type { FigureProps } from '../registry';
  import { useBusTrafficText } from './messages';
  import { formatRate, SIZES } from './rates';
  import TrafficChart from './TrafficChart.svelte';

  let { inputs, onchange }: FigureProps = $props();
  const t = useBusTrafficText();
  const id = $props.id();
  const PARTS = ['bitmapBytes', 'gossipBytes', 'otherBytes'] as const;
  const STOPS = {
    nodes: SIZES,
    timeout: range(2000, 61_000, 1000),
    slots: range(10, 17).map((power) => 2 ** power),
  };
  const USUAL = { nodes: 6, timeout: 15_000, slots: SLOT_COUNT };
  type Dial = keyof typeof STOPS;

  const stopOf = (dial: Dial): number =>
    bisectCenter(STOPS[dial], Number(inputs[dial]) || USUAL[dial]);
  const valueOf = (dial: Dial, stop = stopOf(dial)): number => STOPS[dial][stop] ?? USUAL[dial];
  const trafficAt = (size: number): BusTraffic =>
    busTraffic(size, valueOf('timeout'), valueOf('slots'));

  const nodes = $derived(valueOf('nodes'));
  const traffic = $derived(trafficAt(nodes));
  const share = $derived.by(() => {
    const each = valueOf('slots') / nodes;
    const [fewest, most] = [Math.floor(each), Math.ceil(each)];
    const percent = Math.round(100 * (most / fewest - 1));
    return fewest === most ? fewest : t('uneven', { fewest, most, percent });
  });
</script>

{#snippet slider(dial: Dial, shown: string)}
  <div class="dial">
    <label for="{id}-{dial}">{t(dial)}</label>
    <b aria-hidden="true">{shown}</b>
    <input
      id="{id}-{dial}"
      type="range"
      max={STOPS[dial].length - 1}
      value={stopOf(dial)}
      aria-valuetext={shown}
      oninput={({ currentTarget }) =>
        onchange({ [dial]: valueOf(dial, currentTarget.valueAsNumber) })}
    />
  </div>
{/snippet}

<div class="traffic">
  <div class="dials">
    {@render slider('nodes', String(nodes))}
    {@render slider('timeout', t('seconds', { seconds: valueOf('timeout') / 1000 }))}
    {@render slider('slots', String(valueOf('slots')))}
  </div>
  <div>
    <b>{t('heartbeat', { bytes: traffic.heartbeatBytes })}</b>
    <div class="packet" aria-hidden="true">
      {#each PARTS as part, index (part)}
        <span style:flex-grow={traffic[part]} style:background={shardColor(index + 3)}></span>
      {/each}
    </div>
    <ul>
      {#each PARTS as part, index (part)}
        <li>
          <span class="swatch" style:background={shardColor(index + 3)}></span>
          {t(part)} <b>{t.number(traffic[part])}</b>
        </li>
      {/each}
    </ul>
  </div>
  <dl aria-live="polite">
    <div>
      <dt>{t('pings')}</dt>
      <dd>{traffic.pingsPerSecond.toFixed(1)}</dd>
    </div>
    <div>
      <dt>{t('perNode')}</dt>
      <dd>{formatRate(traffic.bytesPerSecond)}</dd>
    </div>
    <div>
      <dt>{t('total')}</dt>
      <dd>{formatRate(nodes * traffic.bytesPerSecond)}</dd>
    </div>
    <div>
      <dt>{t('share')}</dt>
      <dd>{share}</dd>
    </div>
  </dl>
  <div>
    <b>{t('chart')}</b>
    <TrafficChart {nodes} {trafficAt} />
  </div>
  <p class="lab-muted">{t('note')}</p>
</div>

<style>
  .traffic {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    width: 100%;
    max-width: 820px;
    margin-inline: auto;
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }

  .dials {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: 4px 20px;
  }

  .dial {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  input {
    grid-column: 1 / -1;
    height: 26px;
    margin: 0;
  }

  .packet {
    display: flex;
    gap: 2px;
    height: 28px;
    margin-block: 6px;
  }

  .packet span,
  .swatch {
    border-radius: 4px;
  }

  .swatch {
    display: inline-block;
    width: 11px;
    height: 11px;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 6px;
    margin: 0;
  }

  dl div {
    padding: 6px 10px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
  }

  dt,
  p {
    margin: 0;
    color: var(--lab-muted);
    font-size: 12px;
  }

  dd {
    margin: 0;
    font-size: 16px;
    font-weight: 600;
  }
</style>
