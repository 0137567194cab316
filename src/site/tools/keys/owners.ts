import { labelOf, slotOwners } from '../../../analysis/topology';
import { splitSlots, type SlotSet } from '../../../engine/cluster/slot-ranges';
import { subject } from '../subject.svelte';

/** A master, whose place in the list is its shard. */
export interface Owner {
  readonly label: string;
  readonly slots: SlotSet;
}

const FIRST_PORT = 7001;

/** The masters of `lab create --masters N`. */
export const evenOwners = (masters: number): Owner[] =>
  splitSlots(masters).map((range, index) => ({ label: `${FIRST_PORT + index}`, slots: [range] }));

export function importedOwners(): Owner[] | undefined {
  const imported = subject.isExample ? undefined : subject.imported.value;
  if (imported?.kind !== 'cluster') return undefined;
  return slotOwners(imported.nodes).map((node) => ({ label: labelOf(node), slots: node.slots }));
}
