import { hasSlot } from '../../engine/cluster/slot-ranges';
import type { Program } from '../program';
import { mastersOf, type Cluster } from './cluster';
import { moveKeys, moveSlot } from './move-slot';
import { countKeysIn, type ManagedNode } from './node';
import { say, stop, Stopped } from './output';
import { claimSlot, setSlot, withMostKeys, yieldSlot } from './ownership';

interface OpenEnds {
  readonly slot: number;
  readonly migrating: ManagedNode[];
  readonly importing: ManagedNode[];
}

const labels = (nodes: readonly ManagedNode[]): string => nodes.map(({ label }) => label).join();

export function* fixOpenSlot(cluster: Cluster, slot: number): Program {
  yield* say(`>>> Fixing open slot ${slot}`);
  const owners = yield* findOwners(cluster, slot);
  const soleOwner = owners.length === 1 ? owners[0] : undefined;
  const found = yield* findOpenEnds(cluster, slot, soleOwner);
  const { owner, ends } = soleOwner
    ? { owner: soleOwner, ends: found }
    : yield* appointOwner(cluster, found, owners);
  if (yield* closeSlot(cluster, ends, owner)) return;
  yield* stop(
    `[ERR] Sorry, redis-cli can't fix this slot yet (work in progress). Slot is set as migrating in ${labels(found.migrating)}, as importing in ${labels(found.importing)}, owner is ${owner.label}`,
  );
}

/** A master that holds keys counts as an owner, so a half-moved slot has two. */
function* findOwners(cluster: Cluster, slot: number): Program<ManagedNode[]> {
  const owners = [];
  for (const master of mastersOf(cluster)) {
    if (!hasSlot(master.slots, slot)) {
      if ((yield* countKeysIn(master, slot)) === 0) continue;
      yield* say(`*** Found keys about slot ${slot} in non-owner node ${master.label}!`);
    }
    owners.push(master);
  }
  return owners;
}

function* findOpenEnds(cluster: Cluster, slot: number, owner?: ManagedNode): Program<OpenEnds> {
  const ends: OpenEnds = { slot, migrating: [], importing: [] };
  for (const master of mastersOf(cluster)) {
    const mark = master.openSlots.find((open) => open.slot === slot);
    if (mark) {
      ends[mark.state].push(master);
    } else if (master !== owner && (yield* countKeysIn(master, slot)) > 0) {
      yield* say(`*** Found keys about slot ${slot} in node ${master.label}!`);
      ends.importing.push(master);
    }
  }
  for (const state of ['migrating', 'importing'] as const) {
    if (ends[state].length > 0) yield* say(`Set as ${state} in: ${labels(ends[state])}`);
  }
  return ends;
}

/** The master with most keys takes the slot, and its rivals are set importing. */
function* appointOwner(
  cluster: Cluster,
  { slot, migrating, importing }: OpenEnds,
  owners: readonly ManagedNode[],
): Program<{ owner: ManagedNode; ends: OpenEnds }> {
  yield* say('>>> No single clear owner for the slot, selecting an owner by # of keys...');
  const owner = yield* withMostKeys(mastersOf(cluster), slot);
  yield* say(`*** Configuring ${owner.label} as the slot owner`);
  yield* setSlot(owner, slot, 'STABLE');
  yield* claimSlot(owner, slot);
  const rivals = owners.filter((node) => node !== owner);
  for (const rival of rivals) {
    yield* yieldSlot(rival, slot, owner);
    yield* setSlot(rival, slot, 'IMPORTING', owner.id);
  }
  const isBystander = (node: ManagedNode): boolean => node !== owner && !owners.includes(node);
  const ends = {
    slot,
    migrating: migrating.filter(isBystander),
    importing: [...importing.filter(isBystander), ...rivals],
  };
  return { owner, ends };
}

/** False for a mix of marks that redis-cli has no repair for. */
function* closeSlot(cluster: Cluster, ends: OpenEnds, owner: ManagedNode): Program<boolean> {
  const { slot, migrating, importing } = ends;
  const [source] = migrating;
  const [target] = importing;
  if (migrating.length > 1) return false;
  if (!source) {
    if (target) yield* gatherKeys(cluster, ends, owner);
    return target !== undefined;
  }
  if (!target) {
    if (source !== owner && (yield* countKeysIn(source, slot)) > 0) return false;
    yield* say(`>>> Case 4: Closing slot ${slot} on ${source.label}`);
    yield* setSlot(source, slot, 'STABLE');
    return true;
  }
  if (importing.length > 1) return yield* chooseImporter(cluster, ends, source);
  yield* say(`>>> Case 1: Moving slot ${slot} from ${source.label} to ${target.label}`);
  if (yield* moveSlot(cluster, { slot, source, target })) throw new Stopped();
  return true;
}

function* gatherKeys(cluster: Cluster, { slot, importing }: OpenEnds, owner: ManagedNode): Program {
  yield* say(`>>> Case 2: Moving all the ${slot} slot keys to its owner ${owner.label}`);
  for (const source of importing) {
    if (yield* moveKeys(cluster, { slot, source, target: owner })) throw new Stopped();
    yield* say(`>>> Setting ${slot} as STABLE in ${source.label}`);
    yield* setSlot(source, slot, 'STABLE');
  }
  for (const master of mastersOf(cluster)) {
    if (master !== owner) yield* setSlot(master, slot, 'NODE', owner.id);
  }
}

function* chooseImporter(cluster: Cluster, ends: OpenEnds, source: ManagedNode): Program<boolean> {
  const { slot, importing } = ends;
  for (const node of importing) if ((yield* countKeysIn(node, slot)) > 0) return false;
  const named = source.openSlots.find((open) => open.slot === slot)?.peer;
  const target = importing.find(({ id }) => id === named);
  if (target) {
    yield* say(
      `>>> Case 3: Moving slot ${slot} from ${source.label} to ${target.label} and closing it on all the other importing nodes.`,
    );
    if (yield* moveSlot(cluster, { slot, source, target })) throw new Stopped();
  } else {
    yield* say(`>>> Case 3: Closing slot ${slot} on both migrating and importing nodes.`);
    yield* setSlot(source, slot, 'STABLE');
  }
  for (const node of importing) if (node !== target) yield* setSlot(node, slot, 'STABLE');
  return true;
}
