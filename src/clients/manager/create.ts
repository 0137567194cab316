import { listSlots, splitSlots } from '../../engine/cluster/slot-ranges';
import { createRandom } from '../../engine/simulation/random';
import { randomBelow, sleep, type Program } from '../program';
import { checkCluster } from './check';
import { loadCluster, SECOND_US, waitForJoin } from './cluster';
import { demand, describeRefusal, inspectEmptyNode, meetCommand, openNode } from './node';
import { send, splitTarget, type ManagedNode } from './node';
import { numberSetting, type Options } from './options';
import { confirm, describeNode, say, stop, Stopped } from './output';
import { affinityScore, BESIDE_MASTER, interleaveHosts, spreadReplicas } from './placement';
import { takeReplicas, type Pairing } from './placement';

const FEWEST_MASTERS = 3;

export function* create(options: Options): Program {
  const nodes: ManagedNode[] = [];
  for (const word of options.args) {
    const target = splitTarget(word) ?? (yield* stop(`Invalid address format: ${word}`, 'stderr'));
    const node = yield* openNode(target, options);
    if (!node) throw new Stopped();
    yield* inspectEmptyNode(node);
    nodes.push(node);
  }
  yield* planShards(nodes, numberSetting(options, '--cluster-replicas', 0));
  yield* say(nodes.map(describePlanned).join('\n'));
  const question = "Can I set the above configuration? (type 'yes' to accept): ";
  const [first] = nodes;
  if (!first || !(options.switches.has('--cluster-yes') || (yield* confirm(question)))) return;
  yield* join(first, nodes);
  yield* checkCluster(yield* loadCluster(first, options));
}

const describePlanned = (node: ManagedNode): string =>
  node.masterId
    ? `S: ${node.id} ${node.label}\n   replicates ${node.masterId}`
    : describeNode(node);

function* planShards(nodes: readonly ManagedNode[], replicas: number): Program {
  const count = replicas < 0 ? 0 : Math.floor(nodes.length / (replicas + 1));
  if (count < FEWEST_MASTERS) {
    yield* stop(`*** ERROR: Invalid configuration for cluster creation.
*** Redis Cluster requires at least ${FEWEST_MASTERS} master nodes.
*** This is not possible with ${nodes.length} nodes and ${replicas} replicas per node.
*** At least ${FEWEST_MASTERS * (replicas + 1)} nodes are required.`);
  }
  yield* say(`>>> Performing hash slots allocation on ${nodes.length} nodes...`);
  const spare = interleaveHosts(nodes);
  const masters = spare.splice(0, count);
  for (const [index, range] of splitSlots(count).entries()) {
    yield* say(`Master[${index}] -> Slots ${range.first} - ${range.last}`);
    if (masters[index]) masters[index].slots = [range];
  }
  spare.push(...spare.splice(0, 1));
  const pairings = yield* announce(takeReplicas(masters, spare, replicas));
  while (spare.length > 0) {
    yield* say('Adding extra replicas...');
    pairings.push(...(yield* announce(takeReplicas(masters, spare, 1))));
  }
  if (affinityScore(pairings) > 0) yield* optimize(pairings, nodes.length);
  for (const { replica, master } of pairings) replica.masterId = master.id;
}

function* announce(pairings: Pairing<ManagedNode>[]): Program<Pairing<ManagedNode>[]> {
  for (const { replica, master } of pairings) {
    yield* say(`Adding replica ${replica.label} to ${master.label}`);
  }
  return pairings;
}

function* optimize(pairings: Pairing<ManagedNode>[], nodes: number): Program {
  yield* say('>>> Trying to optimize slaves allocation for anti-affinity');
  // One draw seeds the thousands that follow, which keeps them out of the program's journal.
  spreadReplicas(pairings, nodes, createRandom(yield* randomBelow(2 ** 30), 'anti-affinity'));
  const score = affinityScore(pairings);
  if (score === 0) return yield* say('[OK] Perfect anti-affinity obtained!');
  yield* say(
    score >= BESIDE_MASTER
      ? '[WARNING] Some slaves are in the same host as their master'
      : '[WARNING] Some slaves of the same master are in the same host',
  );
}

/** As in the real one, a refused ADDSLOTS or epoch goes unreported until the closing check. */
function* join(first: ManagedNode, nodes: readonly ManagedNode[]): Program {
  for (const node of nodes.filter(({ masterId }) => !masterId)) {
    yield* send(node, 'CLUSTER', 'ADDSLOTS', ...listSlots(node.slots));
  }
  yield* say('>>> Nodes configuration updated');
  yield* say('>>> Assign a different config epoch to each node');
  for (const [index, node] of nodes.entries()) {
    yield* send(node, 'CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
  }
  yield* say('>>> Sending CLUSTER MEET messages to join the cluster');
  for (const node of nodes.slice(1)) {
    const reply = yield* send(node, ...meetCommand(first));
    if (!reply) yield* stop('Failed to send CLUSTER MEET command.', 'stderr');
    else if (reply.type === 'error') yield* stop(describeRefusal(node, reply.text));
  }
  yield* sleep(SECOND_US);
  yield* waitForJoin(nodes);
  for (const node of nodes) {
    if (node.masterId) yield* demand(node, 'CLUSTER', 'REPLICATE', node.masterId);
  }
}
