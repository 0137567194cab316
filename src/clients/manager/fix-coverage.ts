import { oneSlot, toSlotSet, type SlotSet } from '../../engine/cluster/slot-ranges';
import { randomBelow, type Program } from '../program';
import { mastersOf, type Cluster } from './cluster';
import { moveKeys } from './move-slot';
import type { ManagedNode } from './node';
import { confirm, formatSlots, say, stop, Stopped } from './output';
import { claimSlot, findHolders, setSlot, withMostKeys, yieldSlot } from './ownership';

/** By how many masters hold keys of the slot: none, one, or more. */
const REMEDIES = [
  { finding: 'no keys across the cluster', remedy: 'covering with a random node' },
  { finding: 'keys in just one node', remedy: 'covering with those nodes' },
  { finding: 'keys in multiple nodes', remedy: 'moving keys into a single node' },
];

/** Each kind of repair needs a typed `yes`, even with `--cluster-yes`. */
export function* coverSlots(cluster: Cluster, uncovered: SlotSet): Program {
  yield* say('>>> Fixing slots coverage...');
  const holders = [...(yield* findHolders(cluster, uncovered))];
  let fixed = 0;
  for (const [kind, { finding, remedy }] of REMEDIES.entries()) {
    const group = holders.filter(([, nodes]) => Math.min(nodes.length, 2) === kind);
    if (group.length === 0) continue;
    yield* say(`The following uncovered slots have ${finding}:`);
    yield* say(formatSlots(toSlotSet(group.flatMap(([slot]) => oneSlot(slot)))));
    if (!(yield* confirm(`Fix these slots by ${remedy}? (type 'yes' to accept): `))) continue;
    for (const [slot, nodes] of group) yield* coverSlot(cluster, slot, nodes);
    fixed += group.length;
  }
  if (fixed === 0) throw new Stopped();
}

function* coverSlot(cluster: Cluster, slot: number, holders: readonly ManagedNode[]): Program {
  if (holders.length < 2) {
    const masters = mastersOf(cluster);
    const owner = holders[0] ?? masters[yield* randomBelow(Math.max(masters.length, 1))];
    if (!owner) throw new Stopped();
    yield* say(`>>> Covering slot ${slot} with ${owner.label}`);
    return yield* claimSlot(owner, slot);
  }
  const target = yield* withMostKeys(holders, slot);
  yield* say(`>>> Covering slot ${slot} moving keys to ${target.label}`);
  yield* claimSlot(target, slot);
  for (const source of holders.filter((node) => node !== target)) {
    yield* setSlot(source, slot, 'NODE', target.id);
    // A node that doesn't own a slot runs MIGRATE for it only while the slot is open there.
    yield* setSlot(source, slot, 'IMPORTING', target.id);
    if (yield* moveKeys(cluster, { slot, source, target })) throw new Stopped();
    yield* setSlot(source, slot, 'STABLE');
  }
}

/** The real one doesn't open the slot here, so MIGRATE gets MOVED wherever there are stray keys. */
export function* settleOwners(cluster: Cluster, slot: number, owners: ManagedNode[]): Program {
  yield* say(`>>> Fixing multiple owners for slot ${slot}...`);
  const target = yield* withMostKeys(owners, slot);
  yield* say(`>>> Setting slot ${slot} owner: ${target.label}`);
  yield* claimSlot(target, slot);
  for (const source of mastersOf(cluster).filter((node) => node !== target)) {
    yield* yieldSlot(source, slot, target);
    if (owners.includes(source) && (yield* moveKeys(cluster, { slot, source, target }))) {
      yield* stop(`Failed to fix multiple owners for slot ${slot}`);
    }
  }
}
