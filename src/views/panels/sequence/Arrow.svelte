<script lang="ts">
  import type { Lab } from '../../playback/lab.svelte';
  import type { PacketLabel } from '../../stage/packet-label';
  import Pill from '../../stage/Pill.svelte';
  import { textWidth } from '../../stage/routes';
  import { GUTTER_PX, type Lanes } from './lanes';
  import type { MessageRow } from './rows';

  let { lab, row, lanes, label }: { lab: Lab; row: MessageRow; lanes: Lanes; label: PacketLabel } =
    $props();

  const Y = 23;
  const first = $derived(row.packets[0]);
  const from = $derived(lanes.x.get(first.from) ?? 0);
  const ends = $derived(
    row.packets.map(({ to }) => {
      const x = lanes.x.get(to) ?? 0;
      return { to, x, side: Math.sign(x - from), isMissed: row.missed.includes(to) };
    }),
  );
  const xs = $derived([from, ...ends.map(({ x }) => x)]);
  const half = $derived(textWidth(label.text, 11.5) / 2);
  const middle = $derived((Math.min(...xs) + Math.max(...xs)) / 2);
  const progress = $derived(
    Math.min(1, (lab.nowUs - first.sentUs) / (first.arrivesUs - first.sentUs)),
  );
  const isPill = $derived(['moved', 'ask', 'danger'].includes(label.tone));
  const hasRoom = $derived(Math.max(...xs) - Math.min(...xs) > 2 * half + 44 && ends.length === 1);
</script>

<g class={[label.tone, { flying: progress < 1 }]}>
  <path class="shaft" d="M{Math.min(...xs)} {Y}H{Math.max(...xs)}" />
  <circle cx={from} cy={Y} r="3.2" />
  {#each ends as { to, x, side, isMissed } (to)}
    {#if isMissed}
      <path class="cut" d="M{x - side * 9 - 4} {Y - 4}l8 8m0-8-8 8" />
    {:else}
      <path class="head" d="M{x - side} {Y}l{-side * 7}-3.5v7z" />
    {/if}
    {#if progress < 1}<circle cx={from + (x - from) * Math.max(0, progress)} cy={Y} r="4" />{/if}
  {/each}
  {#if isPill}
    <Pill
      x={middle}
      y={hasRoom ? Y - 3 : Y - 13}
      {...label}
      within={[GUTTER_PX, lanes.width]}
      small
    />
  {:else}
    <text x={Math.max(GUTTER_PX + half, Math.min(lanes.width - half - 4, middle))} y={Y - 6}>
      {label.text}
    </text>
  {/if}
</g>

<style>
  g {
    color: var(--lab-ink);
    fill: currentColor;
  }

  .quiet {
    color: var(--lab-muted);
  }

  .key {
    color: var(--lab-accent);
  }

  .danger {
    color: var(--lab-danger);
  }

  .moved,
  .ask {
    color: var(--lab-warning);
  }

  .shaft {
    stroke: currentColor;
    stroke-width: 1.3;
  }

  :is(.moved, .ask) .shaft {
    stroke-width: 2.2;
  }

  .ask .shaft {
    stroke-dasharray: 5 3;
  }

  .flying :is(.shaft, .head) {
    opacity: 0.35;
  }

  .cut {
    stroke: var(--lab-danger);
    stroke-width: 2.2;
    stroke-linecap: round;
  }

  text {
    stroke: var(--lab-surface);
    stroke-width: 4;
    stroke-linejoin: round;
    font-size: 11.5px;
    font-weight: 550;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
