import type { Address } from './address';
import type { NodeId } from './cluster/view';
import type { FactId } from './facts';
import type { RedisNode } from './server/node';
import type { Network } from './simulation/packets';
import { createRandom, type Random } from './simulation/random';
import type { ScheduledEvent } from './simulation/scheduler';

/** Everything that is simulated, as a tree of plain data, so that a checkpoint is a copy of it. */
export interface World {
  readonly seed: number;
  nowUs: number;
  /** How many steps have been taken. One step is one instant. */
  step: number;
  /** A heap: only the first is in order. */
  events: ScheduledEvent[];
  /** In the order they were added, stopped ones too. */
  nodes: Map<Address, RedisNode>;
  /** Which process has, or once had, each node ID. For observers; no node reads it. */
  identities: Map<NodeId, Address>;
  network: Network;
  /** For client programs; each node and the network have streams of their own. */
  random: Random;
  lastSequence: number;
  lastFactId: FactId;
  lastWriteId: number;
}

const LAN_LATENCY_US = 100;

export function createWorld(seed: number): World {
  return {
    seed,
    nowUs: 0,
    step: 0,
    events: [],
    nodes: new Map(),
    identities: new Map(),
    network: {
      connections: new Map(),
      lastConnectionId: 0,
      lastArrivalUs: new Map(),
      stalled: new Map(),
      faults: [],
      lastChange: undefined,
      places: new Map(),
      latency: { latencyUs: LAN_LATENCY_US, jitterUs: 0 },
      linkLatencies: new Map(),
      random: createRandom(seed, 'network'),
    },
    random: createRandom(seed, 'clients'),
    lastSequence: 0,
    lastFactId: 0,
    lastWriteId: 0,
  };
}

/** The wall clock's reading when every run starts: 2025-01-01 00:00:00 UTC. */
export const START_UNIX_MS = 1_735_689_600_000;

export const nodeWithId = (world: World, id: NodeId | undefined): RedisNode | undefined =>
  world.nodes.get(world.identities.get(id ?? '') ?? '');

export const nowMs = (world: World): number => Math.floor(world.nowUs / 1000);
export const nowSeconds = (world: World): number => Math.floor(world.nowUs / 1_000_000);
export const unixMs = (world: World): number => START_UNIX_MS + nowMs(world);
