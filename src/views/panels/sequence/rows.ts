import type { Fact } from '../../../engine/facts';
import { faultBetween } from '../../../engine/simulation/network';
import type { Endpoint, NetworkFault, Packet } from '../../../engine/simulation/packets';
import type { World } from '../../../engine/world';
import { countUpTo } from '../../../run/history';
import { packetsBetween } from '../../../run/packets-between';
import type { Run } from '../../../run/run';
import { carriesMessage } from '../../playback/stepping';

/** One message, or the copies of a broadcast. */
export interface MessageRow {
  readonly key: string;
  readonly step: number;
  readonly packets: [Packet, ...Packet[]];
  /** Those that were stopped or cut off. TCP sends it again if a cut heals in time. */
  readonly missed: Endpoint[];
}

export interface EventRow {
  readonly key: string;
  readonly step: number;
  readonly fact: Fact;
}

export type Row = MessageRow | EventRow;

export interface RowQuery {
  readonly afterStep: number;
  /** Only what this node or client sent or was sent. */
  readonly party: Endpoint | undefined;
  readonly withHeartbeats: boolean;
  readonly most: number;
}

/** How far back heartbeats are replayed. */
export const HEARTBEAT_SPAN_US = 5_000_000;

/** What no message shows. */
export const MARKED_EVENTS = [
  'killed',
  'shutDown',
  'started',
  'paused',
  'resumed',
  'partitioned',
  'linkCut',
  'healed',
  'peerSuspected',
  'promoted',
  'following',
] as const;

const isMarked = ({ type }: Fact): boolean => MARKED_EVENTS.some((marked) => marked === type);

function isOneBroadcast(a: Packet, b: Packet): boolean {
  if (a.step !== b.step || a.from !== b.from || a.to === b.to) return false;
  if (a.payload.type !== 'bus' || b.payload.type !== 'bus') return false;
  const [first, second] = [a.payload.message.body, b.payload.message.body];
  // A node announces a change with a PONG to everyone, each with gossip of its own.
  const isAnnouncement = a.notable && b.notable && first.type === 'PONG' && second.type === 'PONG';
  return first === second || isAnnouncement;
}

function faultsAfter(events: readonly Fact[]): NetworkFault[] {
  const healed = events.findLastIndex(({ type }) => type === 'healed');
  return events.slice(healed + 1).flatMap((fact): NetworkFault[] => {
    const since = { sinceUs: fact.atUs, fact: fact.id };
    if (fact.type === 'partitioned') return [{ ...fact, ...since, type: 'partition' }];
    return fact.type === 'linkCut' ? [{ ...fact, ...since, type: 'cut' }] : [];
  });
}

function isUndelivered(world: World, events: readonly Fact[], packet: Packet): boolean {
  const { from, to, payload, arrivesUs } = packet;
  const past = events.filter(({ atUs }) => atUs < arrivesUs);
  const life = past.findLast(
    (fact) => 'node' in fact && fact.node === to && /^(started|killed|shutDown)$/.test(fact.type),
  );
  if (life && life.type !== 'started') return true;
  const network = { ...world.network, faults: faultsAfter(past) };
  return !!faultBetween({ ...world, network }, from, to, payload.type === 'bus' ? 'bus' : 'client');
}

function packetsUpToCursor(run: Run, withHeartbeats: boolean): Packet[] {
  const { step, nowUs } = run.world;
  const packets = withHeartbeats
    ? packetsBetween(run, Math.max(0, nowUs - HEARTBEAT_SPAN_US), nowUs)
    : run.history.packets;
  return packets.slice(0, countUpTo(packets, step));
}

/** The latest rows up to the cursor, in order. */
export function sequenceRows(
  run: Run,
  beats: readonly Fact[],
  { afterStep, party, withHeartbeats, most }: RowQuery,
): { rows: Row[]; hasEarlier: boolean } {
  const { world } = run;
  const events = beats.slice(0, countUpTo(beats, world.step)).filter(isMarked);
  const packets = packetsUpToCursor(run, withHeartbeats).filter(
    (packet) =>
      packet.step > afterStep &&
      carriesMessage(packet) &&
      (party === undefined || packet.from === party || packet.to === party),
  );
  const messages: MessageRow[] = [];
  for (const packet of packets.reverse()) {
    let row = messages.at(-1);
    if (row && isOneBroadcast(row.packets[0], packet)) row.packets.unshift(packet);
    else if (messages.length > most) break;
    else {
      const key = `${packet.step} ${packet.connection} ${packet.from}`;
      const copies = messages.filter((other) => other.key.startsWith(`${key} `)).length;
      row = { key: `${key} ${copies}`, step: packet.step, packets: [packet], missed: [] };
      messages.push(row);
    }
    if (isUndelivered(world, events, packet)) row.missed.push(packet.to);
  }
  const sinceUs = withHeartbeats ? world.nowUs - HEARTBEAT_SPAN_US : 0;
  const marks = events
    .filter((fact) => fact.step > afterStep && fact.atUs >= sinceUs)
    .filter((fact) => party === undefined || !('node' in fact) || fact.node === party)
    .map((fact) => ({ key: `fact ${fact.id}`, step: fact.step, fact }));
  // Within a step, what happened comes before what it sent.
  const rows = [...marks, ...messages.reverse()].sort((a, b) => a.step - b.step);
  return { rows: rows.slice(-most), hasEarlier: rows.length > most };
}
