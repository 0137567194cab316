import { slotsOf, type SlotMap } from '../../engine/cluster/slot-map';
import { subtractSlots, toSlotSet, type SlotSet } from '../../engine/cluster/slot-ranges';
import type { RunState } from '../state';

/** The slots for which a client's cache doesn't name the master that really holds them. */
export function staleSlots({ ledger }: RunState, cache: SlotMap): SlotSet {
  return toSlotSet(
    [...ledger.books].flatMap(([address, { held }]) =>
      subtractSlots(held, slotsOf(cache, address)),
    ),
  );
}
