<script lang="ts">
  import type { Fact } from '../../../engine/facts';
  import type { Lab } from '../../playback/lab.svelte';
  import { useStageText } from '../../stage/messages';
  import { packetLabel, type PacketLabel } from '../../stage/packet-label';
  import Pill from '../../stage/Pill.svelte';
  import { shorten } from '../../stage/routes';
  import { shardColor } from '../../theme/shard-color';
  import { formatClock } from '../../timeline/marks';
  import Arrow from './Arrow.svelte';
  import { GUTTER_PX, ROW_PX, type Lanes } from './lanes';
  import { useSequenceText } from './messages';
  import type { MARKED_EVENTS, MessageRow, Row } from './rows';

  interface Props {
    lab: Lab;
    rows: readonly Row[];
    lanes: Lanes;
    nameOf: (endpoint: string) => string;
    picked: MessageRow | undefined;
  }

  let { lab, rows, lanes, nameOf, picked = $bindable() }: Props = $props();
  const t = useSequenceText();
  const stage = useStageText();
  let body: SVGSVGElement;

  const WORDS = {
    voteRequest: (epoch: number) => stage('voteRequest', { epoch }),
    vote: (epoch: number) => stage('vote', { epoch }),
  };
  const isCrowded = $derived(lanes.pitch < 34);
  const headsPx = $derived(isCrowded ? 40 : 26);
  const height = $derived(rows.length * ROW_PX + 8);
  const messages = $derived(rows.filter((row) => 'packets' in row));
  const tabStop = $derived(messages.find(({ key }) => key === picked?.key) ?? messages.at(-1));

  const atUsOf = (row: Row): number => ('fact' in row ? row.fact.atUs : row.packets[0].sentUs);

  const eventText = (fact: Fact): string =>
    t(`event.${fact.type as (typeof MARKED_EVENTS)[number]}`, {
      peer: 'peer' in fact ? nameOf(fact.peer) : '',
    });

  function describe({ packets, missed }: MessageRow, { text }: PacketLabel): string {
    const [{ from, sentUs }] = packets;
    const to = packets.map((packet) => nameOf(packet.to)).join(', ');
    const said = t('row', { time: formatClock(sentUs, 4), from: nameOf(from), to, text });
    return missed.length > 0
      ? `${said}. ${t('missed', { to: missed.map(nameOf).join(', ') })}`
      : said;
  }

  function onkeydown(event: KeyboardEvent, row: MessageRow): void {
    const move = { ArrowDown: 1, ArrowUp: -1, Enter: 0, ' ': 0 }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const index = messages.indexOf(row) + move;
    if (move === 0 || picked) picked = messages[index] ?? picked;
    body.querySelectorAll<SVGElement>('[role=button]')[index]?.focus();
  }
</script>

<svg class="heads" width={lanes.width} height={headsPx} aria-hidden="true">
  {#each lanes.x as [endpoint, x] (endpoint)}
    {const { shard } = $derived(lab.chip(endpoint))}
    <text
      transform="translate({x} {headsPx / 2}) rotate({isCrowded ? 90 : 0})"
      dy="0.36em"
      fill={shard === undefined ? 'var(--lab-ink)' : shardColor(shard)}
    >
      {shorten(nameOf(endpoint), Math.floor((isCrowded ? headsPx : lanes.pitch) / 7) + 1)}
    </text>
  {/each}
  <path class="rule" d="M0 {headsPx - 0.5}H{lanes.width}" />
</svg>
<svg bind:this={body} width={lanes.width} {height} role="group" aria-label={t('rows')}>
  {#each lanes.x as [endpoint, x] (endpoint)}<path class="rule" d="M{x} 0V{height}" />{/each}
  {#each rows as row, index (row.key)}
    {const time = $derived(formatClock(atUsOf(row), 4).replace(' s', ''))}
    <g transform="translate(0 {index * ROW_PX + 2})">
      {#if 'packets' in row}
        {const label = $derived(packetLabel(row.packets[0], nameOf, WORDS))}
        <g
          role="button"
          tabindex={row === tabStop ? 0 : -1}
          aria-label={describe(row, label)}
          aria-pressed={row.key === picked?.key}
          onclick={() => (picked = row.key === picked?.key ? undefined : row)}
          onkeydown={(event) => onkeydown(event, row)}
        >
          <rect width={lanes.width} height={ROW_PX} />
          <Arrow {lab} {row} {lanes} {label} />
        </g>
      {:else}
        {const { fact } = $derived(row)}
        {const lane = $derived('node' in fact ? fact.node : '')}
        {const x = $derived(lanes.x.get(lane))}
        <g role="img" aria-label="{time} {lane && nameOf(lane)} {eventText(fact)}">
          {#if x === undefined}<path class="across" d="M{GUTTER_PX} 17H{lanes.width}" />{/if}
          <Pill
            x={x ?? (GUTTER_PX + lanes.width) / 2}
            y={17}
            text={eventText(fact)}
            tone="quiet"
            within={[GUTTER_PX - 4, lanes.width]}
            small
          />
        </g>
      {/if}
      <text class="time" x="10" y={'fact' in row ? 21 : 26} aria-hidden="true">
        {time.slice(0, 8)}
      </text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
  }

  .heads {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--lab-surface);
    font: 650 11.5px var(--lab-mono);
    text-anchor: middle;
  }

  .rule {
    stroke: var(--lab-line);
  }

  .across {
    stroke: var(--lab-edge);
    stroke-dasharray: 4 4;
  }

  .time {
    fill: var(--lab-muted);
    font: 10px var(--lab-mono);
    pointer-events: none;
  }

  [role='button'] {
    cursor: pointer;
    outline-offset: -2px;
    scroll-margin-top: 40px;
  }

  [role='button']:focus:not(:focus-visible) {
    outline: none;
  }

  rect {
    fill: var(--lab-accent);
    fill-opacity: 0;
  }

  :hover > rect {
    fill-opacity: 0.05;
  }

  [aria-pressed='true'] > rect {
    fill-opacity: 0.12;
  }
</style>
