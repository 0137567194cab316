import type { Bytes } from '../bytes';
import { isReplica, type RedisNode } from '../server/node';
import { writesArePaused } from '../server/write-pause';
import type { Sim } from '../simulation/sim';
import { dropKey } from './db';
import { randomEntry } from './keyspace';

export { entryBytes } from './keyspace';

/** What an empty Redis 7.4 in cluster mode reports as `used_memory_startup`. */
export const STARTUP_BYTES = 2_280_000;

// Redis samples five keys at a time, but also remembers the best sixteen that it has seen.
const EVICTION_SAMPLES = 16;

export const usedMemoryBytes = (node: RedisNode): number => STARTUP_BYTES + node.keyspace.bytes;

/** Evicts keys until the node is within `maxmemory`, if its policy allows. False means OOM. */
export function makeRoom(_sim: Sim, node: RedisNode): boolean {
  const { maxmemory, 'maxmemory-policy': policy } = node.config;
  // A replica leaves eviction to its master.
  if (maxmemory === 0 || isReplica(node) || writesArePaused(node)) return true;
  while (usedMemoryBytes(node) > maxmemory) {
    const victim = policy === 'allkeys-lru' ? leastRecentlyUsed(node) : undefined;
    if (victim === undefined) return false;
    dropKey(node, victim);
    node.stats.evictedKeys++;
  }
  return true;
}

function leastRecentlyUsed(node: RedisNode): Bytes | undefined {
  let victim: Bytes | undefined;
  let oldestMs = Infinity;
  for (let sample = 0; sample < EVICTION_SAMPLES; sample++) {
    const [key, entry] = randomEntry(node.keyspace, node.random) ?? [];
    const usedAtMs = entry?.usedAtMs ?? 0;
    if (usedAtMs < oldestMs) [victim, oldestMs] = [key, usedAtMs];
  }
  return victim;
}
