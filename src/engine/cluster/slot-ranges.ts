import { SLOT_COUNT } from './key-slot';

/** Redis's slot ranges include their last slot. */
export interface SlotRange {
  readonly first: number;
  readonly last: number;
}

/** Ascending, and neither overlapping nor touching. Not frozen, since V8 reads such arrays slowly. */
export type SlotSet = readonly SlotRange[];

export const NO_SLOTS: SlotSet = [];

export const oneSlot = (slot: number): SlotSet => [{ first: slot, last: slot }];

export const countSlots = (slots: SlotSet): number =>
  slots.reduce((count, { first, last }) => count + last - first + 1, 0);

/** The index of the first range that ends at or after a slot, or else the number of ranges. */
function indexReaching(ranges: readonly SlotRange[], slot: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle] as SlotRange).last < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function rangeWith<Range extends SlotRange>(
  ranges: readonly Range[],
  slot: number,
): Range | undefined {
  const range = ranges[indexReaching(ranges, slot)];
  return range && range.first <= slot ? range : undefined;
}

export const hasSlot = (slots: SlotSet, slot: number): boolean => !!rangeWith(slots, slot);

export const listSlots = (slots: SlotSet): number[] =>
  slots.flatMap(({ first, last }) => Array.from({ length: last - first + 1 }, (_, i) => first + i));

export const formatRange = ({ first, last }: SlotRange): string =>
  first === last ? `${first}` : `${first}-${last}`;

export function sameSlots(a: SlotSet, b: SlotSet): boolean {
  if (a === b) return true;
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
  return merged;
}

export const ALL_SLOTS: SlotSet = [{ first: 0, last: SLOT_COUNT - 1 }];

export const otherSlots = (slots: SlotSet): SlotSet => subtractSlots(ALL_SLOTS, slots);

/** A whole range is shared, since a fragmented map has thousands. */
function partOf<Range extends SlotRange>(range: Range, first: number, last: number): Range {
  if (first === range.first && last === range.last) return range;
  return ('owner' in range ? { first, last, owner: range.owner } : { first, last }) as Range;
}

/** The parts of `ranges` that lie inside `slots`, each keeping any owner. */
export function clipTo<Range extends SlotRange>(ranges: readonly Range[], slots: SlotSet): Range[] {
  const parts: Range[] = [];
  let left = indexReaching(ranges, slots[0]?.first ?? SLOT_COUNT);
  let right = indexReaching(slots, ranges[0]?.first ?? SLOT_COUNT);
  while (left < ranges.length && right < slots.length) {
    const [a, b] = [ranges[left] as Range, slots[right] as SlotRange];
    const [first, last] = [Math.max(a.first, b.first), Math.min(a.last, b.last)];
    if (first <= last) parts.push(partOf(a, first, last));
    if (a.last < b.last) left++;
    else right++;
  }
  return parts;
}

/** The parts of `ranges` that lie outside `taken`, each keeping any owner. */
export function subtractSlots<Range extends SlotRange>(
  ranges: readonly Range[],
  taken: SlotSet,
): readonly Range[] {
  return rewriteNear(ranges, taken, (near) => {
    const parts: Range[] = [];
    let next = 0;
    for (const range of near) {
      let { first } = range;
      for (; next < taken.length; next++) {
        const gap = taken[next] as SlotRange;
        if (gap.first > range.last) break;
        if (gap.first > first) parts.push(partOf(range, first, gap.first - 1));
        first = Math.max(first, gap.last + 1);
        if (gap.last > range.last) break;
      }
      if (first <= range.last) parts.push(partOf(range, first, range.last));
    }
    return parts;
  });
}

export const addSlots = (slots: SlotSet, added: SlotSet): SlotSet =>
  rewriteNear(slots, added, (near) => toSlotSet(near.concat(added)));

export const isFragmented = (ranges: readonly SlotRange[]): boolean => ranges.length > 32;

/**
 * Replaces the ranges that lie among or beside `slots`. The rest are copied in bulk, which keeps a
 * change of one slot cheap among thousands of ranges.
 */
export function rewriteNear<Range extends SlotRange>(
  ranges: readonly Range[],
  slots: SlotSet,
  rewrite: (near: readonly Range[]) => readonly Range[],
): readonly Range[] {
  const [lowest, highest] = [slots[0], slots.at(-1)];
  if (!lowest || !highest) return ranges;
  if (!isFragmented(ranges)) return rewrite(ranges);
  const start = indexReaching(ranges, lowest.first - 1);
  const end = indexReaching(ranges, highest.last + 1) + 1;
  return ranges.slice(0, start).concat(rewrite(ranges.slice(start, end)), ranges.slice(end));
}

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
