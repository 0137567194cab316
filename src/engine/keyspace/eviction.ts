// Redis samples five keys at a time, but also remembers the best sixteen that it has seen.
import type { Bytes } from '../bytes';
import { isReplica, type RedisNode } from '../server/node';
import { writesArePaused } from '../server/write-pause';
import { dropKey } from './db';
import { usedMemoryBytes } from './memory';
import { randomEntry } from './sampling';

const EVICTION_SAMPLES = 16;

/** Evicts keys until the node is within `maxmemory`, if its policy allows. False means OOM. */
export function makeRoom(node: RedisNode): boolean {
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
