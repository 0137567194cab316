import type { Bytes } from '../bytes';
import { isReplica, type RedisNode } from '../server/node';
import { writesArePaused } from '../server/write-pause';
import type { Sim } from '../simulation/sim';
import { dropKey } from './db';
import { randomEntry } from './keyspace';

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
    const victim = policy === 'noeviction' ? undefined : chooseVictim(node, policy);
    if (victim === undefined) return false;
    dropKey(node, victim);
    node.stats.evictedKeys++;
  }
  return true;
}

/** The lab counts no uses, so the LFU policies go by the latest one, as the LRU policies do. */
function chooseVictim({ keyspace, random }: RedisNode, policy: string): Bytes | undefined {
  let victim: Bytes | undefined;
  let earliestMs = Infinity;
  for (let left = policy.endsWith('random') ? 1 : EVICTION_SAMPLES; left > 0; left--) {
    const [key, entry] = randomEntry(keyspace, random, policy.startsWith('volatile')) ?? [];
    const atMs = (policy === 'volatile-ttl' ? entry?.expiresAtMs : entry?.usedAtMs) ?? 0;
    if (atMs < earliestMs) [victim, earliestMs] = [key, atMs];
  }
  return victim;
}
