import { extras } from '../extras';
import type { RedisNode } from '../server/node';
import { report, type Sim } from '../simulation/sim';
import { bindSlots } from './node-table';
import type { SlotSet } from './slot-ranges';
import { myself, type Peer } from './view';

/** Changes only this node's map, and bumps no epoch. */
export function assignLocally(
  sim: Sim,
  node: RedisNode,
  slots: SlotSet,
  owner: Peer | undefined,
): void {
  report(sim, { type: 'slotsAssigned', node: node.address, slots, owner: owner?.id });
  bindSlots(node.cluster, slots, owner);
  if (owner !== myself(node.cluster)) extras?.unsubscribeSlots(sim, node, slots);
}
