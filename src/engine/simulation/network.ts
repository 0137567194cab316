import type { Address } from '../address';
import type { World } from '../world';
import type {
  Connection,
  ConnectionId,
  Endpoint,
  Latency,
  Network,
  NetworkFault,
  Packet,
  Payload,
} from './packets';
import { randomBelow } from './random';
import { schedule } from './scheduler';
import type { Sim } from './sim';

// Linux's retransmission timers. They are why traffic resumes a little after a heal, not at once.
const FIRST_DATA_RETRY_US = 200_000;
const FIRST_SYN_RETRY_US = 1_000_000;
const UNDOUBLED_SYN_RETRIES = 4;
const LONGEST_RETRY_US = 120_000_000;

export const linkName = (a: Endpoint, b: Endpoint): string => (a < b ? `${a} ${b}` : `${b} ${a}`);

const placeOf = (world: World, endpoint: Endpoint): Address | undefined =>
  world.nodes.has(endpoint) ? endpoint : world.network.places.get(endpoint);

/** The fault that drops packets between two endpoints, if there is one. */
export function faultBetween(
  world: World,
  from: Endpoint,
  to: Endpoint,
  port: Connection['port'],
): NetworkFault | undefined {
  if (world.network.faults.length === 0) return undefined;
  const a = placeOf(world, from);
  const b = placeOf(world, to);
  if (a === undefined || b === undefined || a === b) return undefined;
  return world.network.faults.find((fault) =>
    fault.type === 'partition'
      ? fault.side.includes(a) !== fault.side.includes(b)
      : fault.between.includes(a) &&
        fault.between.includes(b) &&
        (port === 'bus' || !fault.busOnly),
  );
}

function latencyBetween({ latency, linkLatencies }: Network, a: Endpoint, b: Endpoint): Latency {
  return (linkLatencies.size > 0 && linkLatencies.get(linkName(a, b))) || latency;
}

const directionOf = (id: ConnectionId, fromOpener: boolean): number => id * 2 + Number(fromOpener);

const withEnds = (
  { opener, listener, port }: Connection,
  openAtOpener: boolean,
  openAtListener: boolean,
): Connection => ({ opener, listener, port, openAtOpener, openAtListener });

function isOpenAt(connection: Connection, endpoint: Endpoint): boolean {
  return endpoint === connection.opener ? connection.openAtOpener : connection.openAtListener;
}

export function isOpen(world: World, id: ConnectionId, endpoint: Endpoint): boolean {
  const connection = world.network.connections.get(id);
  return connection !== undefined && isOpenAt(connection, endpoint);
}

/** The opener later receives `connected` or `refused`, or nothing while the way is cut. */
export function connect(
  sim: Sim,
  opener: Endpoint,
  listener: Address,
  port: Connection['port'],
): ConnectionId {
  const { network } = sim.world;
  const id = ++network.lastConnectionId;
  const connection = { opener, listener, port, openAtOpener: true, openAtListener: false };
  network.connections.set(id, connection);
  transmit(sim, id, connection, opener, { type: 'connect' }, false);
  return id;
}

export function send(
  sim: Sim,
  id: ConnectionId,
  from: Endpoint,
  payload: Payload,
  notable = sim.notable,
): void {
  const connection = sim.world.network.connections.get(id);
  if (connection && isOpenAt(connection, from)) {
    transmit(sim, id, connection, from, payload, notable);
  }
}

/** Discards what this end still had stalled. The other end receives `closed`. */
export function close(sim: Sim, id: ConnectionId, endpoint: Endpoint): void {
  const { network } = sim.world;
  const connection = network.connections.get(id);
  if (!connection || !isOpenAt(connection, endpoint)) return;
  const byOpener = endpoint === connection.opener;
  network.stalled.get(directionOf(id, byOpener))?.packets.splice(0);
  if (!connection.openAtOpener || !connection.openAtListener) return forget(network, id);
  const closed = withEnds(connection, !byOpener, byOpener);
  network.connections.set(id, closed);
  transmit(sim, id, closed, endpoint, { type: 'closed' }, false);
}

export function closeAll(sim: Sim, endpoint: Endpoint): void {
  for (const [id, { opener, listener }] of sim.world.network.connections) {
    if (opener === endpoint || listener === endpoint) close(sim, id, endpoint);
  }
}

/** What one end has sent that a cut is holding up. */
export function stalledFrom(world: World, id: ConnectionId, from: Endpoint): readonly Packet[] {
  const fromOpener = world.network.connections.get(id)?.opener === from;
  return world.network.stalled.get(directionOf(id, fromOpener))?.packets ?? [];
}

function forget(network: Network, id: ConnectionId): void {
  network.connections.delete(id);
  for (const fromOpener of [true, false]) {
    network.stalled.delete(directionOf(id, fromOpener));
    network.lastArrivalUs.delete(directionOf(id, fromOpener));
  }
}

function transmit(
  sim: Sim,
  id: ConnectionId,
  connection: Connection,
  from: Endpoint,
  payload: Payload,
  notable: boolean,
): void {
  const { world, cause } = sim;
  const fromOpener = from === connection.opener;
  const to = fromOpener ? connection.listener : connection.opener;
  const arrivesUs = bookArrival(world, directionOf(id, fromOpener), from, to);
  const { nowUs: sentUs, step } = world;
  const packet = { connection: id, from, to, payload, sentUs, arrivesUs, step, cause, notable };
  schedule(world, arrivesUs, { type: 'packet', packet });
  sim.outside.onPacket(sim, packet);
}

/** Never before the packet ahead, whatever the jitter or a change of latency would allow. */
function bookArrival(world: World, direction: number, from: Endpoint, to: Endpoint): number {
  const { network } = world;
  const { latencyUs, jitterUs } = latencyBetween(network, from, to);
  const delayUs = latencyUs + (jitterUs > 0 ? randomBelow(network.random, jitterUs + 1) : 0);
  const aheadUs = network.lastArrivalUs.get(direction) ?? 0;
  const arrivesUs = Math.max(world.nowUs + Math.max(delayUs, 1), aheadUs);
  network.lastArrivalUs.set(direction, arrivesUs);
  return arrivesUs;
}

/** Takes a packet off the wire. False if a cut stalls it, or its connection is gone. */
export function land(world: World, packet: Packet): boolean {
  const { network } = world;
  const connection = network.connections.get(packet.connection);
  if (!connection) return false;
  const direction = directionOf(packet.connection, packet.from === connection.opener);
  if (network.lastArrivalUs.get(direction) === world.nowUs) network.lastArrivalUs.delete(direction);
  const stalled = network.stalled.get(direction);
  if (stalled) {
    stalled.packets.push(Object.freeze(packet));
    return false;
  }
  if (!faultBetween(world, packet.from, packet.to, connection.port)) return true;
  network.stalled.set(direction, { packets: [Object.freeze(packet)], retries: 0 });
  scheduleRetransmit(world, direction, packet, 0);
  return false;
}

function scheduleRetransmit(world: World, direction: number, first: Packet, retries: number): void {
  const delayUs =
    first.payload.type === 'connect'
      ? FIRST_SYN_RETRY_US * 2 ** Math.max(0, retries - UNDOUBLED_SYN_RETRIES)
      : FIRST_DATA_RETRY_US * 2 ** retries;
  const atUs = world.nowUs + Math.min(delayUs, LONGEST_RETRY_US);
  schedule(world, atUs, { type: 'retransmit', direction });
}

/** The packets that now get through, oldest first. */
export function retransmit(world: World, direction: number): Packet[] {
  const { network } = world;
  const stalled = network.stalled.get(direction);
  const first = stalled?.packets[0];
  const port = first && network.connections.get(first.connection)?.port;
  if (stalled && first && port && faultBetween(world, first.from, first.to, port)) {
    scheduleRetransmit(world, direction, first, ++stalled.retries);
    return [];
  }
  network.stalled.delete(direction);
  return stalled?.packets ?? [];
}

/** The kernel's answer to a SYN. It needs no help from the process, which may be paused. */
export function answerConnect(sim: Sim, id: ConnectionId, listening: boolean): void {
  const { connections } = sim.world.network;
  const connection = connections.get(id);
  if (!connection) return;
  if (listening) connections.set(id, withEnds(connection, connection.openAtOpener, true));
  const type = listening ? 'connected' : 'refused';
  transmit(sim, id, connection, connection.listener, { type }, false);
}
