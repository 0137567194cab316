import { group, max } from 'd3-array';
import type { Address } from '../../../engine/address';
import { SLOT_COUNT } from '../../../engine/cluster/key-slot';
import type { SlotMap } from '../../../engine/cluster/slot-map';
import type { SlotRange } from '../../../engine/cluster/slot-ranges';
import { occupiedSlots } from '../../../engine/keyspace/keyspace';
import { isReplica, isStopped } from '../../../engine/server/node';
import type { World } from '../../../engine/world';

/** Slots in a row of the map, and its rows. */
export const SIDE = 128;
const LEVELS = 5;

export const cellOf = (slot: number): { x: number; y: number } => ({
  x: slot % SIDE,
  y: Math.floor(slot / SIDE),
});

/** The outline of a range, in cells. It runs on from row to row like a stretch of text. */
function outline({ first, last }: SlotRange): string {
  const [start, end] = [cellOf(first), cellOf(last)];
  if (start.y === end.y) return `M${start.x} ${start.y}H${end.x + 1}v1H${start.x}z`;
  return `M${start.x} ${start.y}H${SIDE}V${end.y}H${end.x + 1}v1H0V${start.y + 1}H${start.x}z`;
}

export const pathOfRanges = (ranges: readonly SlotRange[]): string => ranges.map(outline).join('');

export const ownerPaths = (held: SlotMap): { owner: Address; path: string }[] =>
  [...group(held, ({ owner }) => owner)].map(([owner, ranges]) => ({
    owner,
    path: pathOfRanges(ranges),
  }));

/** On the masters that are running. A slot that is on the move has keys on two of them. */
export function keysBySlot(world: World): Map<number, number> {
  const counts = new Map<number, number>();
  for (const node of world.nodes.values()) {
    if (isReplica(node) || isStopped(node)) continue;
    for (const [slot, { size }] of occupiedSlots(node.keyspace)) {
      counts.set(slot, (counts.get(slot) ?? 0) + size);
    }
  }
  return counts;
}

export interface Shade {
  /** The largest count that has this shade. */
  readonly upTo: number;
  /** From 0 to 1. */
  readonly strength: number;
  readonly path: string;
}

/** A few even steps up to the largest count, each as one path, since 16,384 elements are too slow. */
export function shadesOf(counts: ReadonlyMap<number, number>): Shade[] {
  const largest = max(counts.values()) ?? 0;
  const step = Math.ceil(largest / LEVELS);
  const levels = Array.from(
    { length: largest && Math.ceil(largest / step) },
    () => [] as { first: number; last: number }[],
  );
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    const ranges = levels[Math.ceil((counts.get(slot) ?? 0) / step) - 1];
    const before = ranges?.at(-1);
    if (before?.last === slot - 1) before.last = slot;
    else ranges?.push({ first: slot, last: slot });
  }
  return levels.map((ranges, index) => ({
    upTo: Math.min(largest, (index + 1) * step),
    strength: (index + 1) / levels.length,
    path: pathOfRanges(ranges),
  }));
}
