import { addSlots, listSlots, oneSlot, subtractSlots } from '../../engine/cluster/slot-ranges';
import type { SlotSet } from '../../engine/cluster/slot-ranges';
import { pipeline, type Program } from '../program';
import { mastersOf, type Cluster } from './cluster';
import { countKeysIn, demand, send, type ManagedNode } from './node';
import { Stopped } from './output';

/** For each slot in order, the masters that claim it or hold keys of it. */
export function* findHolders(
  cluster: Cluster,
  slots: SlotSet,
): Program<Map<number, ManagedNode[]>> {
  const holders = new Map(listSlots(slots).map((slot) => [slot, [] as ManagedNode[]]));
  for (const master of mastersOf(cluster)) {
    const unclaimed = listSlots(subtractSlots(slots, master.slots));
    const counts = unclaimed.map((slot) => ['CLUSTER', 'COUNTKEYSINSLOT', `${slot}`]);
    const replies = counts.length > 0 ? yield* pipeline(master.connection, counts) : [];
    if (replies.length < counts.length) throw new Stopped();
    const empty = new Set(
      unclaimed.filter((_, at) => replies[at]?.type !== 'integer' || !replies[at].value),
    );
    for (const [slot, nodes] of holders) if (!empty.has(slot)) nodes.push(master);
  }
  return holders;
}

/** The first of them in a tie. */
export function* withMostKeys(nodes: readonly ManagedNode[], slot: number): Program<ManagedNode> {
  let best: { node: ManagedNode; keys: number } | undefined;
  for (const node of nodes) {
    const keys = yield* countKeysIn(node, slot);
    if (!best || keys > best.keys) best = { node, keys };
  }
  if (!best) throw new Stopped();
  return best.node;
}

export function* setSlot(node: ManagedNode, slot: number, ...how: string[]): Program {
  yield* demand(node, 'CLUSTER', 'SETSLOT', slot, ...how);
}

/** The bumped epoch makes the claim win wherever another node is on record. */
export function* claimSlot(node: ManagedNode, slot: number): Program {
  yield* demand(node, 'MULTI');
  yield* demand(node, 'CLUSTER', 'DELSLOTS', slot);
  yield* demand(node, 'CLUSTER', 'ADDSLOTS', slot);
  yield* setSlot(node, slot, 'STABLE');
  yield* demand(node, 'CLUSTER', 'BUMPEPOCH');
  yield* demand(node, 'EXEC');
  node.slots = addSlots(node.slots, oneSlot(slot));
}

/** The slot may be unassigned there already, which is no fault. */
export function* yieldSlot(node: ManagedNode, slot: number, owner: ManagedNode): Program {
  yield* send(node, 'CLUSTER', 'DELSLOTS', slot);
  yield* setSlot(node, slot, 'NODE', owner.id);
  node.slots = subtractSlots(node.slots, oneSlot(slot));
}
