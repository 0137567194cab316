import type { RunState } from '../state';

/** Requests by slot in two windows. They roll over only with requests, so old heat stays to be seen. */
export interface Heat {
  current: Map<number, number>;
  /** Frozen. */
  previous: ReadonlyMap<number, number>;
  sinceUs: number;
}

const WINDOW_US = 5_000_000;

export const createHeat = (): Heat => ({ current: new Map(), previous: new Map(), sinceUs: 0 });

export function noteRequestForSlot({ heat, world }: RunState, slot: number): void {
  const ageUs = world.nowUs - heat.sinceUs;
  if (ageUs >= WINDOW_US) {
    heat.previous = Object.freeze(ageUs < 2 * WINDOW_US ? heat.current : new Map<number, number>());
    heat.current = new Map();
    heat.sinceUs = world.nowUs;
  }
  heat.current.set(slot, (heat.current.get(slot) ?? 0) + 1);
}

/** Requests for each slot in the latest 5 to 10 seconds that had any. Bulk fills don't count. */
export function slotHeat({ heat }: RunState): Map<number, number> {
  const counts = new Map(heat.previous);
  for (const [slot, count] of heat.current) counts.set(slot, (counts.get(slot) ?? 0) + count);
  return counts;
}
