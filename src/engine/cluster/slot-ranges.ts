import { SLOT_COUNT } from './key-slot';

/** Redis's slot ranges include their last slot. */
export interface SlotRange {
  readonly first: number;
  readonly last: number;
}

/** Ascending, and neither overlapping nor touching. */
export type SlotSet = readonly SlotRange[];

export const NO_SLOTS: SlotSet = Object.freeze([]);

export const oneSlot = (slot: number): SlotSet => [{ first: slot, last: slot }];

export const countSlots = (slots: SlotSet): number =>
  slots.reduce((count, { first, last }) => count + last - first + 1, 0);

export const hasSlot = (slots: SlotSet, slot: number): boolean =>
  slots.some(({ first, last }) => first <= slot && slot <= last);

export const listSlots = (slots: SlotSet): number[] =>
  slots.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, i) => first + i));

export const formatRange = ({ first, last }: SlotRange): string =>
  first === last ? `${first}` : `${first}-${last}`;

export function sameSlots(a: SlotSet, b: SlotSet): boolean {
  if (a.length !== b.length) return false;
  return a.every(({ first, last }, index) => first === b[index]?.first && last === b[index].last);
}

/** Sorts and merges any ranges into a set. */
export function toSlotSet(ranges: readonly SlotRange[]): SlotSet {
  const merged: SlotRange[] = [];
  for (const { first, last } of ranges.toSorted((a, b) => a.first - b.first)) {
    const before = merged.at(-1);
    if (before && first <= before.last + 1) {
      merged[merged.length - 1] = { first: before.first, last: Math.max(last, before.last) };
    } else {
      merged.push({ first, last });
    }
  }
  return Object.freeze(merged);
}

export function otherSlots(slots: SlotSet): SlotSet {
  const gaps = [...slots, { first: SLOT_COUNT }].map(({ first }, index) => ({
    first: (slots[index - 1]?.last ?? -1) + 1,
    last: first - 1,
  }));
  return gaps.filter(({ first, last }) => first <= last);
}

/** The parts of `ranges` that lie inside `slots`, each keeping its other fields. */
export function clipTo<Range extends SlotRange>(ranges: readonly Range[], slots: SlotSet): Range[] {
  const parts: Range[] = [];
  let [left, right] = [0, 0];
  for (let a = ranges[0], b = slots[0]; a && b; a = ranges[left], b = slots[right]) {
    const [first, last] = [Math.max(a.first, b.first), Math.min(a.last, b.last)];
    // A range that lies wholly inside is shared, since a fragmented map has thousands.
    if (first === a.first && last === a.last) parts.push(a);
    else if (first <= last) parts.push({ ...a, first, last });
    if (a.last < b.last) left++;
    else right++;
  }
  return parts;
}

export const subtractSlots = (slots: SlotSet, taken: SlotSet): SlotSet =>
  taken.length === 0 ? slots : clipTo(slots, otherSlots(taken));

/** How `redis-cli --cluster create` shares the slots among its masters, 32-bit rounding included. */
export function splitSlots(masters: number): SlotRange[] {
  const share = Math.fround(SLOT_COUNT / masters);
  const ranges: SlotRange[] = [];
  for (let index = 0, cursor = 0; index < masters; index++) {
    const first = (ranges.at(-1)?.last ?? -1) + 1;
    cursor = Math.fround(cursor + share);
    ranges.push({ first, last: index === masters - 1 ? SLOT_COUNT - 1 : Math.round(cursor - 1) });
  }
  return ranges;
}
