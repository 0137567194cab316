import type { Bytes } from '../bytes';
import type { RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { unixMs } from '../world';
import { expireKey } from './db';
import { SLOTS_PER_PAGE, writableLevels, type KeyspaceHolder, type Level } from './keyspace';

/** A master's active expiry. Redis samples keys on each tick; this finds every one that is due. */
export function expireKeys(sim: Sim, node: RedisNode): void {
  if (node.keyspace.volatileCount === 0) return;
  sweepExpired(node, unixMs(sim.world), (key) => expireKey(node, key));
}

const earliestExpiry = (levels: (Level | undefined)[]): number =>
  levels.reduce((earliest, level) => Math.min(earliest, level?.nextExpiryMs ?? Infinity), Infinity);

/** Hands each key that expired before `nowMs` to `remove`, which must delete it. */
function sweepExpired(holder: KeyspaceHolder, nowMs: number, remove: (key: Bytes) => void): void {
  const isDue = (level: Level | undefined): level is Level => !!level && level.nextExpiryMs < nowMs;
  if (!isDue(holder.keyspace)) return;
  for (const [pageIndex, duePage] of holder.keyspace.pages.entries()) {
    if (!isDue(duePage)) continue;
    for (const [index, dueSlot] of duePage.slots.entries()) {
      if (!isDue(dueSlot)) continue;
      const [slot, page] = writableLevels(holder, pageIndex * SLOTS_PER_PAGE + index);
      slot.nextExpiryMs = Infinity;
      for (const [key, { expiresAtMs = Infinity }] of slot.entries) {
        if (expiresAtMs < nowMs) remove(key);
        else slot.nextExpiryMs = Math.min(slot.nextExpiryMs, expiresAtMs);
      }
      page.nextExpiryMs = earliestExpiry(page.slots);
    }
  }
  holder.keyspace.nextExpiryMs = earliestExpiry(holder.keyspace.pages);
}
