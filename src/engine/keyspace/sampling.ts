// A Map can only be walked from its start, and one hash tag can put a million keys in a slot.
import type { Bytes } from '../bytes';
import { SLOT_COUNT } from '../cluster/key-slot';
import { randomBelow, type Random } from '../simulation/random';
import { occupiedSlots, type Entry, type Keyspace } from './keyspace';

const MOST_CANDIDATES = 256;

/** Favours keys that follow empty slots, much as Redis's own sampling is uneven. */
export function randomEntry(
  keyspace: Keyspace,
  random: Random,
  onlyVolatile = false,
): [Bytes, Entry] | undefined {
  if (onlyVolatile && keyspace.volatileCount === 0) return undefined;
  for (const firstSlot of [randomBelow(random, SLOT_COUNT), 0]) {
    for (const [, entries] of occupiedSlots(keyspace, firstSlot)) {
      const candidates: [Bytes, Entry][] = [];
      for (const pair of entries) {
        if (!onlyVolatile || pair[1].expiresAtMs !== undefined) candidates.push(pair);
        if (candidates.length === MOST_CANDIDATES) break;
      }
      if (candidates.length > 0) return candidates[randomBelow(random, candidates.length)];
    }
  }
  return undefined;
}
