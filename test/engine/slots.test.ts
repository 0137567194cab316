import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  assignSlots,
  EMPTY_SLOT_MAP,
  ownerOf,
  slotsByOwner,
} from '../../src/engine/cluster/slot-map';
import {
  addSlots,
  clipTo,
  hasSlot,
  listSlots,
  oneSlot,
  subtractSlots,
  toSlotSet,
} from '../../src/engine/cluster/slot-ranges';

const SLOTS = 400;
const everySlot = Array.from({ length: SLOTS }, (_, slot) => slot);
const setOf = (holds: (slot: number) => boolean) =>
  toSlotSet(everySlot.filter(holds).flatMap(oneSlot));

const range = fc
  .tuple(fc.nat(SLOTS - 4), fc.nat(3))
  .map(([first, more]) => ({ first, last: first + more }));
// Both a few ranges and enough to count as fragmented.
const slotSet = fc
  .oneof(fc.array(range, { maxLength: 2 }), fc.array(range, { minLength: 70, maxLength: 90 }))
  .map(toSlotSet);

describe('ranges of slots agree with a slot-by-slot count', () => {
  it('in a union, a difference and an intersection', () =>
    fc.assert(
      fc.property(slotSet, slotSet, (a, b) => {
        const [inA, inB] = [new Set(listSlots(a)), new Set(listSlots(b))];
        expect(setOf((slot) => hasSlot(a, slot))).toEqual(a);
        expect(addSlots(a, b)).toEqual(setOf((slot) => inA.has(slot) || inB.has(slot)));
        expect(subtractSlots(a, b)).toEqual(setOf((slot) => inA.has(slot) && !inB.has(slot)));
        expect(clipTo(a, b)).toEqual(setOf((slot) => inA.has(slot) && inB.has(slot)));
      }),
      { seed: 1, numRuns: 300 },
    ));

  it('in a map, after each change of owner', () =>
    fc.assert(
      fc.property(
        fc.array(fc.tuple(slotSet, fc.constantFrom('a', 'b', 'c', undefined)), { minLength: 8 }),
        (changes) => {
          const owners = everySlot.map((): string | undefined => undefined);
          let map = EMPTY_SLOT_MAP;
          for (const [slots, owner] of changes) {
            map = assignSlots(map, slots, owner);
            for (const slot of listSlots(slots)) owners[slot] = owner;
            const grouped = [...new Set(owners)]
              .filter((id) => id !== undefined)
              .map((id) => [id, setOf((slot) => owners[slot] === id)] as const);
            expect(everySlot.map((slot) => ownerOf(map, slot))).toEqual(owners);
            expect([...slotsByOwner(map)]).toEqual(grouped);
            expect(map).toHaveLength(grouped.flatMap(([, ranges]) => ranges).length);
          }
        },
      ),
      { seed: 1, numRuns: 40 },
    ));
});
