import type { Bytes } from '../../engine/bytes';
import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { countSlots, listSlots } from '../../engine/cluster/slot-ranges';
import { ask, type Program } from '../program';
import { checkCluster } from './check';
import { findNode, mastersOf, type Cluster } from './cluster';
import { moveSlot, type Move } from './move-slot';
import type { ManagedNode } from './node';
import { leadingInteger } from '../redis-cli/options';
import { numberSetting } from './options';
import { confirm, describeNode, say, stop, Stopped } from './output';

export function* reshard(cluster: Cluster): Program {
  const { settings, switches } = cluster.options;
  if (!(yield* checkCluster(cluster))) {
    yield* stop('*** Please fix your cluster problems before resharding', 'stderr');
  }
  const count = numberSetting(cluster.options, '--cluster-slots', 0) || (yield* askCount());
  const targetId = settings.get('--cluster-to') ?? (yield* ask('What is the receiving node ID? '));
  const target = yield* namedMaster(cluster, targetId);
  const sources = yield* chooseSources(cluster, target);
  if (sources.length === 0) yield* stop('*** No source nodes given, operation aborted.', 'stderr');
  const plan = planMoves(sources, target, count);
  const summary = [
    `\nReady to move ${count} slots.`,
    '  Source nodes:',
    ...sources.map((source) => describeNode(source, '    ')),
    '  Destination node:',
    describeNode(target, '    '),
    '  Resharding plan:',
    ...plan.map(({ slot, source }) => `    Moving slot ${slot} from ${source.id}`),
  ];
  yield* say(summary.join('\n'));
  const question = 'Do you want to proceed with the proposed reshard plan (yes/no)? ';
  if (!switches.has('--cluster-yes') && !(yield* confirm(question))) throw new Stopped();
  for (const move of plan) {
    const failure = yield* moveSlot(cluster, move);
    if (failure?.reason) yield* say(`clusterManagerMoveSlot failed: ${failure.reason}`);
    if (failure) throw new Stopped();
  }
}

function* askCount(): Program<number> {
  for (;;) {
    const question = `How many slots do you want to move (from 1 to ${SLOT_COUNT})? `;
    const count = leadingInteger(yield* ask(question));
    if (count > 0 && count <= SLOT_COUNT) return count;
  }
}

/** Despite its words, it gives no chance to retry. */
function* namedMaster(cluster: Cluster, id: Bytes): Program<ManagedNode> {
  const node = findNode(cluster, id);
  if (node && !node.isReplica) return node;
  return yield* stop(`*** The specified node (${id}) is not known or not a master, please retry.`);
}

function* chooseSources(cluster: Cluster, target: ManagedNode): Program<ManagedNode[]> {
  const listed = cluster.options.settings.get('--cluster-from')?.split(',');
  if (!listed) {
    yield* say(`Please enter all the source node IDs.
  Type 'all' to use all the nodes as source nodes for the hash slots.
  Type 'done' once you entered all the source nodes IDs.`);
  }
  const sources: ManagedNode[] = [];
  for (;;) {
    const id = listed ? listed.shift() : yield* ask(`Source node #${sources.length + 1}: `);
    if (id === 'all') return mastersOf(cluster).filter((master) => master !== target);
    if (id === undefined || (id === 'done' && !listed)) return sources;
    if (id === '' && listed?.length === 0) return sources;
    const source = yield* namedMaster(cluster, id);
    if (source === target)
      yield* say('*** It is not possible to use the target node as source node.');
    else sources.push(source);
  }
}

/** Only the largest source's share is rounded up, so the plan can fall short of `count`. */
function planMoves(sources: readonly ManagedNode[], target: ManagedNode, count: number): Move[] {
  const total = sources.reduce((sum, { slots }) => sum + countSlots(slots), 0);
  const perSlot = Math.fround(Math.max(count, 0) / total);
  return sources
    .toSorted((a, b) => countSlots(b.slots) - countSlots(a.slots))
    .flatMap((source, rank) => {
      const share = Math.fround(perSlot * countSlots(source.slots));
      const lowest = listSlots(source.slots).slice(0, rank === 0 ? Math.ceil(share) : share);
      return lowest.map((slot) => ({ slot, source, target }));
    })
    .slice(0, Math.max(count, 0));
}
