<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { faultBetween } from '../../engine/simulation/network';
  import type { Packet } from '../../engine/simulation/packets';
  import { packetsInFlight } from '../../engine/simulation/scheduler';
  import type { Lab } from '../playback/lab.svelte';
  import { carriesMessage } from '../playback/stepping';
  import { errorCode } from '../playback/story';
  import { shardColor } from '../theme/shard-color';
  import { distance, type Layout, type Point } from './layout';
  import { useStageText } from './messages';
  import { packetLabel, type PacketLabel } from './packet-label';
  import Pill from './Pill.svelte';
  import { pathOf, pointOn, routeBetween, textWidth, type Route } from './routes';

  /** Lines and dots go under the nodes, and labels over them. */
  let { lab, layout, part }: { lab: Lab; layout: Layout; part: 'lines' | 'labels' } = $props();
  const t = useStageText();

  interface Flight {
    packet: Packet;
    route: Route;
    label: PacketLabel;
    isStalled: boolean;
  }

  const MOST_LABELLED = 5;
  const MOST_DRAWN = 60;
  const words = {
    voteRequest: (epoch: number) => t('voteRequest', { epoch }),
    vote: (epoch: number) => t('vote', { epoch }),
  };

  const isSeen = ({ from, to }: Packet): boolean => [undefined, from, to].includes(lab.viewAs);

  function isStalled({ from, to, payload }: Packet): boolean {
    return !!faultBetween(lab.world, from, to, payload.type === 'bus' ? 'bus' : 'client');
  }

  // Paused, even a heartbeat is worth a look.
  const flights: Flight[] = $derived(
    packetsInFlight(lab.world)
      .filter(
        (packet) => (packet.notable || !lab.isPlaying) && carriesMessage(packet) && isSeen(packet),
      )
      .sort((a, b) => Number(b.notable) - Number(a.notable) || a.arrivesUs - b.arrivesUs)
      .slice(0, MOST_DRAWN)
      .flatMap((packet) => {
        const route = routeBetween(layout, packet.from, packet.to);
        const label = packetLabel(packet, (node) => lab.chip(node).label, words);
        return route ? [{ packet, route, label, isStalled: isStalled(packet) }] : [];
      }),
  );

  /**
   * A broadcast says the same thing many times, so only the copy with the most room is labelled.
   * Of several messages on one link, only the first is, as their labels would overlap.
   */
  const labelled = $derived.by(() => {
    const isStory = flights.some(({ packet }) => packet.notable);
    const length = ({ route }: Flight): number => distance(route.from, route.to);
    const hides = (a: Flight, b: Flight): boolean =>
      a.packet.from === b.packet.from &&
      (a.packet.to === b.packet.to || a.label.text === b.label.text);
    return flights
      .filter(({ packet }) => packet.notable || !isStory)
      .sort((a, b) => Number(a.isStalled) - Number(b.isStalled) || length(b) - length(a))
      .filter((flight, index, all) => all.findIndex((other) => hides(other, flight)) === index)
      .slice(0, layout.width < 500 ? 2 : MOST_LABELLED);
  });

  function placeOf(flight: Flight): Point & { heading: number } {
    const { route, packet, label } = flight;
    const length = distance(route.from, route.to);
    const halfPx = labelled.includes(flight) ? textWidth(label.text, 12.5) / 2 + 6 : 0;
    const clearPx = layout.radius + 14 + (halfPx * Math.abs(route.to.x - route.from.x)) / length;
    const margin = Math.min(0.44, clearPx / length);
    const progress = (lab.nowUs - packet.sentUs) / (packet.arrivesUs - packet.sentUs);
    const done = prefersReducedMotion.current ? 0.5 : Math.min(1, Math.max(0, progress));
    const along = margin + done * ((flight.isStalled ? 0.46 : 1 - margin) - margin);
    const [here, ahead] = [pointOn(route, along), pointOn(route, along + 0.01)];
    return { ...here, heading: (Math.atan2(ahead.y - here.y, ahead.x - here.x) * 180) / Math.PI };
  }

  function sparkColor({ payload, from }: Packet): string {
    if (payload.type === 'bus') return 'var(--lab-line-strong)';
    if (payload.type === 'commands') return 'var(--lab-muted)';
    const code = payload.type === 'replies' ? errorCode(payload.replies.at(-1)) : undefined;
    if (!code) return shardColor(lab.chip(from).shard);
    return code === 'MOVED' || code === 'ASK' ? 'var(--lab-warning)' : 'var(--lab-danger)';
  }
</script>

<g aria-hidden="true" pointer-events="none">
  {#if part === 'lines'}
    {#each flights.filter((flight) => flight.packet.notable || labelled.includes(flight)) as { route, label }, index (index)}
      <path
        class={label.tone}
        d={pathOf(route)}
        opacity={flights.length > MOST_LABELLED ? 0.25 : 0.8}
      />
    {/each}
    {#each prefersReducedMotion.current ? [] : lab.sparks as spark (spark.packet)}
      {const packet = $derived(spark.packet)}
      {const route = $derived(routeBetween(layout, packet.from, packet.to))}
      {#if route && isSeen(packet) && (spark.progress < 0.4 || !isStalled(packet))}
        {const { x, y } = $derived(pointOn(route, spark.progress))}
        <circle
          cx={x}
          cy={y}
          r={packet.payload.type === 'restore' ? 5 : 3}
          fill={sparkColor(packet)}
        />
      {/if}
    {/each}
    {#each flights.filter((flight) => !labelled.includes(flight)) as flight, index (index)}
      {const { x, y } = $derived(placeOf(flight))}
      <circle class={flight.label.tone} cx={x} cy={y} r={flight.packet.notable ? 5.5 : 3} />
    {/each}
  {:else}
    {#each labelled as flight, index (index)}
      {const color = $derived(shardColor(lab.chip(flight.packet.from).shard))}
      <Pill {...placeOf(flight)} {...flight.label} {color} within={[0, layout.width]} />
    {/each}
  {/if}
</g>

<style>
  g {
    color: var(--lab-ink);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  circle:not([fill]) {
    fill: currentColor;
  }

  .danger {
    color: var(--lab-danger);
  }

  .moved,
  .ask {
    color: var(--lab-warning);
  }

  .quiet {
    color: var(--lab-edge);
  }

  path.ask {
    stroke-dasharray: 5 3;
  }
</style>
