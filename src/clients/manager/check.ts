import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { ALL_SLOTS, countSlots, otherSlots, toSlotSet } from '../../engine/cluster/slot-ranges';
import type { Program } from '../program';
import { mastersOf, nodesAgree, type Cluster } from './cluster';
import { coverSlots, settleOwners } from './fix-coverage';
import { fixOpenSlot } from './fix-open-slot';
import { demandCount } from './node';
import { describeNode, formatHundredths, say, stop, Stopped } from './output';
import { findHolders } from './ownership';

type Verdict = 'sound' | 'repaired' | 'faulty';

export function* showKeyCounts(cluster: Cluster): Program {
  const masters = mastersOf(cluster);
  let total = 0;
  for (const master of masters) {
    const { label, id, slots, replicas } = master;
    const keys = yield* demandCount(master, 'DBSIZE');
    total += keys;
    yield* say(
      `${label} (${id.slice(0, 8)}...) -> ${keys} keys | ${countSlots(slots)} slots | ${replicas} slaves.`,
    );
  }
  yield* say(`[OK] ${total} keys in ${masters.length} masters.`);
  yield* say(`${formatHundredths(total / SLOT_COUNT)} keys per slot on average.`);
}

/** Whether all is well, or has been repaired. */
export function* checkCluster(
  cluster: Cluster,
  { repair = false, listing = true } = {},
): Program<boolean> {
  yield* say(`>>> Performing Cluster Check (using node ${cluster.entry.label})`);
  if (listing) yield* say(cluster.nodes.map((node) => describeNode(node)).join('\n'));
  const agree = yield* nodesAgree(cluster.nodes);
  yield* say(
    agree
      ? '[OK] All nodes agree about slots configuration.'
      : "[ERR] Nodes don't agree about configuration!",
  );
  const verdicts = [yield* checkOpenSlots(cluster, repair), yield* checkCoverage(cluster, repair)];
  if (cluster.options.switches.has('--cluster-search-multiple-owners')) {
    verdicts.push(yield* checkOwners(cluster, repair));
  }
  // A repair is expected to spread, and so to end the disagreement that came with its fault.
  return !verdicts.includes('faulty') && (agree || verdicts.includes('repaired'));
}

/** A repair that fails doesn't keep the next test from running. */
function* attempt(work: Program): Program<Verdict> {
  try {
    yield* work;
    return 'repaired';
  } catch (thrown) {
    if (thrown instanceof Stopped) return 'faulty';
    throw thrown;
  }
}

function* checkOpenSlots(cluster: Cluster, repair: boolean): Program<Verdict> {
  yield* say('>>> Check for open slots...');
  const open = new Set<number>();
  for (const { label, openSlots } of cluster.nodes) {
    for (const state of ['migrating', 'importing']) {
      const slots = openSlots.filter((mark) => mark.state === state).map(({ slot }) => slot);
      if (slots.length === 0) continue;
      yield* say(`[WARNING] Node ${label} has slots in ${state} state ${slots.join()}.`);
      for (const slot of slots) open.add(slot);
    }
  }
  if (open.size === 0) return 'sound';
  yield* say(`[WARNING] The following slots are open: ${[...open].join()}.`);
  if (!repair) return 'faulty';
  yield* refuseIfMastersAreMissing(cluster, 'open slots');
  for (const slot of open) {
    if ((yield* attempt(fixOpenSlot(cluster, slot))) === 'faulty') return 'faulty';
  }
  return 'repaired';
}

function* checkCoverage(cluster: Cluster, repair: boolean): Program<Verdict> {
  yield* say('>>> Check slots coverage...');
  const uncovered = otherSlots(toSlotSet(cluster.nodes.flatMap(({ slots }) => slots)));
  if (uncovered.length === 0) {
    yield* say(`[OK] All ${SLOT_COUNT} slots covered.`);
    return 'sound';
  }
  yield* say(`[ERR] Not all ${SLOT_COUNT} slots are covered by nodes.\n`);
  if (!repair) return 'faulty';
  yield* refuseIfMastersAreMissing(cluster, 'slots coverage');
  return yield* attempt(coverSlots(cluster, uncovered));
}

function* checkOwners(cluster: Cluster, repair: boolean): Program<Verdict> {
  yield* say('>>> Check for multiple slot owners...');
  let verdict: Verdict = 'sound';
  for (const [slot, owners] of yield* findHolders(cluster, ALL_SLOTS)) {
    if (owners.length < 2) continue;
    verdict = repair ? 'repaired' : 'faulty';
    yield* say(`[WARNING] Slot ${slot} has ${owners.length} owners:`);
    for (const { label } of owners) yield* say(`    ${label}`);
    if (repair) yield* settleOwners(cluster, slot, owners);
  }
  if (verdict === 'sound') yield* say('[OK] No multiple owners found.');
  return verdict;
}

function* refuseIfMastersAreMissing(cluster: Cluster, what: string): Program {
  const { unreachableMasters, options } = cluster;
  if (unreachableMasters === 0) return;
  if (options.switches.has('--cluster-fix-with-unreachable-masters')) return;
  yield* stop(
    `*** Fixing ${what} with ${unreachableMasters} unreachable masters is dangerous: redis-cli will assume that slots about masters that are not reachable are not covered, and will try to reassign them to the reachable nodes. This can cause data loss and is rarely what you want to do. If you really want to proceed use the --cluster-fix-with-unreachable-masters option.`,
  );
}
