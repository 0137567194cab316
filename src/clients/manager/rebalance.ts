import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { countSlots, listSlots } from '../../engine/cluster/slot-ranges';
import { LabError } from '../../engine/lab-error';
import { print, type Program } from '../program';
import { checkCluster } from './check';
import { mastersOf, type Cluster } from './cluster';
import { moveSlot } from './move-slot';
import type { ManagedNode } from './node';
import { formatHundredths, say, stop } from './output';

interface Account {
  readonly node: ManagedNode;
  readonly goal: number;
  /** The slots that it has yet to give; negative for a master that is to receive. */
  surplus: number;
}

const toFloat = (text: string): number => Math.fround(Number.parseFloat(text) || 0);

export function* rebalance(cluster: Cluster): Program {
  const { settings, switches } = cluster.options;
  const weights = yield* readWeights(cluster);
  const masters = mastersOf(cluster).filter(
    ({ slots }) => slots.length > 0 || switches.has('--cluster-use-empty-masters'),
  );
  if (!(yield* checkCluster(cluster, { listing: false }))) {
    yield* stop('*** Please fix your cluster problems before rebalancing');
  }
  const weightOf = (node: ManagedNode): number => weights.get(node) ?? 1;
  const total = masters.reduce((sum, node) => Math.fround(sum + weightOf(node)), 0);
  if (!(total > 0 && total < Infinity) || masters.some((node) => weightOf(node) < 0)) {
    throw new LabError('manager.badWeights');
  }
  const accounts = masters.map((node) => {
    const goal = Math.floor(Math.fround(Math.fround(SLOT_COUNT / total) * weightOf(node)));
    return { node, goal, surplus: countSlots(node.slots) - goal };
  });
  const threshold = toFloat(settings.get('--cluster-threshold') ?? '2');
  if (threshold <= 0 || !accounts.some((account) => isOffBy(account, threshold))) {
    return yield* say(
      `*** No rebalancing needed! All nodes are within the ${formatHundredths(threshold)}% threshold.`,
    );
  }
  shareRemainder(accounts);
  accounts.sort((a, b) => a.surplus - b.surplus);
  yield* say(
    `>>> Rebalancing across ${masters.length} nodes. Total weight = ${formatHundredths(total)}`,
  );
  if (switches.has('--verbose')) {
    for (const { node, surplus } of accounts)
      yield* say(`${node.label} balance is ${surplus} slots`);
  }
  yield* settle(cluster, accounts);
}

/** The start of an ID is enough. */
function* readWeights({ nodes, options }: Cluster): Program<Map<ManagedNode, number>> {
  const weights = new Map<ManagedNode, number>();
  for (const word of options.weights ?? []) {
    const [name = '', weight = ''] = word.split('=');
    const node = nodes.find(({ id }) => id.startsWith(name.toLowerCase()));
    weights.set(node ?? (yield* stop(`*** No such master node ${name}`)), toFloat(weight));
  }
  return weights;
}

function isOffBy({ node, goal }: Account, percent: number): boolean {
  const held = countSlots(node.slots);
  return held === 0 ? goal > 1 : Math.abs(100 - (100 * goal) / held) > percent;
}

/** Goals are rounded down, and the slots left over go to the masters that aren't giving. */
function shareRemainder(accounts: readonly Account[]): void {
  const takers = accounts.filter(({ surplus }) => surplus <= 0);
  const remainder = accounts.reduce((sum, { surplus }) => sum + surplus, 0);
  for (let turn = 0; turn < remainder; turn++) {
    const taker = takers[turn % takers.length];
    if (taker) taker.surplus--;
  }
}

/** The largest surplus feeds the largest deficit. `accounts` is in order of surplus. */
function* settle(cluster: Cluster, accounts: readonly Account[]): Program {
  const simulate = cluster.options.switches.has('--cluster-simulate');
  for (const giver of accounts.toReversed()) {
    const source = giver.node;
    const slots = listSlots(source.slots);
    for (const taker of accounts) {
      const count = Math.min(giver.surplus, -taker.surplus);
      if (count <= 0) continue;
      const target = taker.node;
      yield* say(`Moving ${count} slots from ${source.label} to ${target.label}`);
      for (const slot of simulate ? [] : slots.splice(0, count)) {
        const failure = yield* moveSlot(cluster, { slot, source, target }, { quiet: true });
        if (failure) yield* stop(`*** clusterManagerMoveSlot: ${failure.reason ?? '(null)'}`);
        yield* print('#');
      }
      yield* say(simulate ? '#'.repeat(count) : '');
      giver.surplus -= count;
      taker.surplus += count;
    }
  }
}
