import {
  addSlots,
  clipTo,
  isFragmented,
  NO_SLOTS,
  rangeWith,
  rewriteNear,
  subtractSlots,
} from './slot-ranges';
import type { SlotRange, SlotSet } from './slot-ranges';
import type { NodeId } from './view';

export interface OwnedRange extends SlotRange {
  readonly owner: NodeId;
}

/** Ascending; unassigned slots are left out. Immutable, so checkpoints and messages share it. */
export type SlotMap = readonly OwnedRange[];

type Grouping = ReadonlyMap<NodeId, SlotSet>;

export const EMPTY_SLOT_MAP: SlotMap = [];

// Every heartbeat asks for one owner's slots, and maps rarely change.
const groupings = new WeakMap<SlotMap, Grouping>();

export const ownerOf = (map: SlotMap, slot: number): NodeId | undefined =>
  rangeWith(map, slot)?.owner;

/** With no owner, the slots become unassigned. */
export function assignSlots(map: SlotMap, slots: SlotSet, owner: NodeId | undefined): SlotMap {
  const given = owner === undefined ? [] : slots.map(({ first, last }) => ({ first, last, owner }));
  const changed = rewriteNear(map, slots, (near) =>
    merge(subtractSlots(near, slots).concat(given)),
  );
  const grouping = isFragmented(map) && groupings.get(map);
  if (grouping && changed !== map) {
    const losers = new Set(clipTo(map, slots).map((range) => range.owner));
    groupings.set(changed, regroup(grouping, slots, losers, owner));
  }
  return changed;
}

function merge(ranges: OwnedRange[]): SlotMap {
  const merged: OwnedRange[] = [];
  for (const range of ranges.sort((a, b) => a.first - b.first)) {
    const before = merged.at(-1);
    if (before?.owner === range.owner && before.last + 1 === range.first) {
      merged[merged.length - 1] = { first: before.first, last: range.last, owner: range.owner };
    } else {
      merged.push(range);
    }
  }
  return merged;
}

/** Far cheaper than grouping a fragmented map afresh. */
function regroup(
  before: Grouping,
  slots: SlotSet,
  losers: ReadonlySet<NodeId>,
  winner: NodeId | undefined,
): Grouping {
  const after = new Map(before);
  for (const loser of losers) after.set(loser, subtractSlots(after.get(loser) ?? NO_SLOTS, slots));
  if (winner !== undefined) after.set(winner, addSlots(after.get(winner) ?? NO_SLOTS, slots));
  const owners = [...after].filter(([, owned]) => owned.length > 0);
  return new Map(owners.sort(([, a], [, b]) => (a[0]?.first ?? 0) - (b[0]?.first ?? 0)));
}

/** In the order of their first slots. Only nodes that own one appear, so its size is the cluster's. */
export function slotsByOwner(map: SlotMap): Grouping {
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
