import type { Counters } from '../../clients/app/state';
import type { Address } from '../../engine/address';
import { isClusterOk } from '../../engine/cluster/view';
import { usedMemoryBytes } from '../../engine/keyspace/memory';
import { isPaused, isStopped, type RedisNode } from '../../engine/server/node';
import { append, chainToArray, type Chain } from '../../engine/simulation/chain';
import { clone } from '../../engine/simulation/clone';
import { nowSeconds } from '../../engine/world';
import type { RunState } from '../state';

/** What an exporter would get from one node. */
export interface Scrape {
  readonly isClusterOk: boolean;
  readonly commands: number;
  readonly errors: readonly (readonly [code: string, count: number])[];
  readonly usedBytes: number;
  readonly maxBytes: number;
  readonly keys: number;
  readonly evictedKeys: number;
  readonly clients: number;
  readonly offset: number;
  readonly replicas: readonly { address: Address; offset: number; lagSeconds: number }[];
}

interface Sample {
  readonly atUs: number;
  /** In the order of `world.nodes`. Undefined for a node that wouldn't answer. */
  readonly nodes: readonly (Scrape | undefined)[];
  readonly apps: readonly (readonly [name: string, counters: Counters])[];
}

export interface Samples {
  chain: Chain<Sample>;
  count: number;
  periodUs: number;
  nextUs: number;
}

// Beyond this, every other one is dropped and the period doubles, so a run of any length fits.
const MOST_SAMPLES = 600;
const NONE: readonly never[] = Object.freeze([]);

export const createSamples = (): Samples => ({
  chain: undefined,
  count: 0,
  periodUs: 1_000_000,
  nextUs: 0,
});

function scrape(node: RedisNode, atSeconds: number): Scrape | undefined {
  if (isStopped(node) || isPaused(node)) return undefined;
  const { stats, replication } = node;
  const replicas = [...replication.replicas.values()].map((replica) => ({
    address: replica.address,
    offset: replica.ackedOffset,
    lagSeconds: atSeconds - replica.ackedSeconds,
  }));
  return {
    isClusterOk: isClusterOk(node.cluster),
    commands: stats.commands,
    errors: stats.errors.size > 0 ? [...stats.errors] : NONE,
    usedBytes: usedMemoryBytes(node),
    maxBytes: node.config.maxmemory,
    keys: node.keyspace.size,
    evictedKeys: stats.evictedKeys,
    clients: node.clients.size,
    offset: replication.offset,
    replicas: replicas.length > 0 ? replicas : NONE,
  };
}

/** It sets no alarm, and so adds no step: it takes the first step at or after each due time. */
export function sampleIfDue({ samples, world, apps }: RunState): void {
  if (world.nowUs < samples.nextUs) return;
  if (samples.count >= MOST_SAMPLES) {
    const kept = chainToArray(samples.chain).filter((_, index) => index % 2 === 0);
    samples.chain = kept.reduce<Chain<Sample>>((chain, sample) => append(chain, sample), undefined);
    samples.count = kept.length;
    samples.periodUs *= 2;
  }
  samples.chain = append(samples.chain, {
    atUs: world.nowUs,
    nodes: [...world.nodes.values()].map((node) => scrape(node, nowSeconds(world))),
    apps: [...apps].map(([name, { counters }]) => [name, clone(counters)]),
  });
  samples.count++;
  samples.nextUs = (Math.floor(world.nowUs / samples.periodUs) + 1) * samples.periodUs;
}
