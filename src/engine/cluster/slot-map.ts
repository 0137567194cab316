import { clipTo, NO_SLOTS, otherSlots, type SlotRange, type SlotSet } from './slot-ranges';
import type { NodeId } from './view';

export interface OwnedRange extends SlotRange {
  readonly owner: NodeId;
}

/** Ascending; unassigned slots are left out. Immutable, so checkpoints and messages share it. */
export type SlotMap = readonly OwnedRange[];

export const EMPTY_SLOT_MAP: SlotMap = Object.freeze([]);

export function ownerOf(map: SlotMap, slot: number): NodeId | undefined {
  let [low, high] = [0, map.length - 1];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const range = map[middle] as OwnedRange;
    if (slot < range.first) high = middle - 1;
    else if (slot > range.last) low = middle + 1;
    else return range.owner;
  }
  return undefined;
}

/** With no owner, the slots become unassigned. */
export function assignSlots(map: SlotMap, slots: SlotSet, owner: NodeId | undefined): SlotMap {
  const kept = clipTo(map, otherSlots(slots));
  const given = owner === undefined ? [] : slots.map(({ first, last }) => ({ first, last, owner }));
  const merged: OwnedRange[] = [];
  for (const range of [...kept, ...given].sort((a, b) => a.first - b.first)) {
    const before = merged.at(-1);
    if (before?.owner === range.owner && before.last + 1 === range.first) {
      merged[merged.length - 1] = { ...before, last: range.last };
    } else {
      merged.push(range);
    }
  }
  return Object.freeze(merged);
}

// Every heartbeat asks for one owner's slots, and maps rarely change.
const groupings = new WeakMap<SlotMap, ReadonlyMap<NodeId, SlotSet>>();

/** Only nodes that own a slot appear, so its size is the cluster's. */
export function slotsByOwner(map: SlotMap): ReadonlyMap<NodeId, SlotSet> {
  const known = groupings.get(map);
  if (known) return known;
  const grouping = new Map<NodeId, SlotRange[]>();
  for (const { first, last, owner } of map) {
    const ranges = grouping.get(owner) ?? [];
    ranges.push({ first, last });
    grouping.set(owner, ranges);
  }
  groupings.set(map, grouping);
  return grouping;
}

export const slotsOf = (map: SlotMap, owner: NodeId): SlotSet =>
  slotsByOwner(map).get(owner) ?? NO_SLOTS;
