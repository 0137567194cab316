import { SLOT_COUNT } from '../engine/cluster/key-slot';
import {
  GOSSIP_ENTRY_BYTES,
  HEADER_BYTES,
  SHARD_ID_BYTES,
  wantedGossipEntries,
} from '../engine/cluster/messages';

const RANDOM_PINGS_PER_SECOND = 1;
// Gossip gives pong times in whole seconds, so second-hand news is this much older on average.
const ROUNDING_SECONDS = 0.5;

export interface BusTraffic {
  readonly bitmapBytes: number;
  readonly gossipBytes: number;
  readonly otherBytes: number;
  readonly heartbeatBytes: number;
  /** Sent by one node, as are the two rates below. */
  readonly pingsPerSecond: number;
  readonly bytesPerSecond: number;
  /** If gossip never saved a ping. */
  readonly mostBytesPerSecond: number;
}

/**
 * The share of its half-timeout pings that a node still sends when it adopts others' pong times.
 * Each ping makes two heartbeats, so if a share u of the nodes has fresh news of a peer, gossip
 * spreads it c·u·(1 − u) times as fast as pinging does, with c twice the entries in a heartbeat.
 * This is the integral of 1 / (1 + c·u·(1 − u)) from 0 to 1.
 */
function unsavedShare(entries: number): number {
  const c = 2 * entries;
  return c === 0 ? 1 : (4 * Math.atanh(Math.sqrt(c / (c + 4)))) / Math.sqrt(c * (c + 4));
}

/** An estimate for an idle, healthy cluster. `slots` asks what another slot count would cost. */
export function busTraffic(nodes: number, nodeTimeoutMs: number, slots = SLOT_COUNT): BusTraffic {
  const entries = wantedGossipEntries(nodes);
  const bitmapBytes = slots / 8;
  const gossipBytes = entries * GOSSIP_ENTRY_BYTES;
  const otherBytes = HEADER_BYTES - SLOT_COUNT / 8 + SHARD_ID_BYTES;
  const heartbeatBytes = bitmapBytes + gossipBytes + otherBytes;

  const dueSeconds = nodeTimeoutMs / 2000;
  const mostPings = RANDOM_PINGS_PER_SECOND + (nodes - 1) / dueSeconds;
  const duePings =
    ((nodes - 1) * unsavedShare(entries)) / Math.max(0, dueSeconds - ROUNDING_SECONDS);
  const pingsPerSecond = Math.min(mostPings, Math.max(RANDOM_PINGS_PER_SECOND, duePings));
  // A node answers as many pings as it sends.
  const bytesFor = (pings: number): number => 2 * pings * heartbeatBytes;
  return {
    bitmapBytes,
    gossipBytes,
    otherBytes,
    heartbeatBytes,
    pingsPerSecond,
    bytesPerSecond: bytesFor(pingsPerSecond),
    mostBytesPerSecond: bytesFor(mostPings),
  };
}
