import { addressOf } from '../../engine/address';
import { sleep, type Program } from '../program';
import { checkCluster } from './check';
import { findNode, loadCluster, mastersOf, SECOND_US, waitForJoin, type Cluster } from './cluster';
import { demand, inspectEmptyNode, meetCommand, openNode, parseTarget } from './node';
import type { ManagedNode } from './node';
import type { Options } from './options';
import { say, stop, Stopped } from './output';

export function* addNode(options: Options): Program {
  const newcomer = yield* parseTarget(options.args.slice(0, 1));
  const entry = yield* parseTarget(options.args.slice(1));
  const label = addressOf(newcomer);
  yield* say(`>>> Adding node ${label} to cluster ${addressOf(entry)}`);
  const cluster = yield* loadCluster(entry, options);
  if (!(yield* checkCluster(cluster))) throw new Stopped();
  const master = options.switches.has('--cluster-slave') ? yield* chooseMaster(cluster) : undefined;
  const node =
    (yield* openNode(newcomer, options)) ??
    (yield* stop(`[ERR] Sorry, can't connect to node ${label}`));
  yield* inspectEmptyNode(node);
  if (!master) {
    // The lab has no functions, so there is never anything to copy.
    yield* say(`>>> Getting functions from cluster
>>> Send FUNCTION LIST to ${label} to verify there is no functions in it
>>> Send FUNCTION RESTORE to ${label}`);
  }
  yield* say(`>>> Send CLUSTER MEET to node ${label} to make it join the cluster.`);
  yield* demand(node, ...meetCommand(cluster.entry));
  if (master) {
    yield* sleep(SECOND_US);
    yield* waitForJoin([...cluster.nodes, node]);
    yield* say(`>>> Configure node as replica of ${master.label}.`);
    yield* demand(node, 'CLUSTER', 'REPLICATE', master.id);
  }
  yield* say('[OK] New node added correctly.');
}

function* chooseMaster(cluster: Cluster): Program<ManagedNode> {
  const id = cluster.options.settings.get('--cluster-master-id');
  if (id !== undefined)
    return findNode(cluster, id) ?? (yield* stop(`[ERR] No such master ID ${id}`));
  const master = withFewestReplicas(cluster);
  yield* say(`Automatically selected master ${master.label}`);
  return master;
}

const withFewestReplicas = (cluster: Cluster): ManagedNode =>
  mastersOf(cluster).toSorted((a, b) => a.replicas - b.replicas)[0] ?? cluster.entry;

export function* deleteNode(options: Options): Program {
  const entry = yield* parseTarget(options.args.slice(0, 1));
  const id = options.args[1] ?? '';
  yield* say(`>>> Removing node ${id} from cluster ${addressOf(entry)}`);
  const cluster = yield* loadCluster(entry, options);
  const leaver = findNode(cluster, id) ?? (yield* stop(`[ERR] No such node ID ${id}`));
  if (leaver.slots.length > 0) {
    yield* stop(`[ERR] Node ${leaver.label} is not empty! Reshard data away and try again.`);
  }
  yield* say('>>> Sending CLUSTER FORGET messages to the cluster...');
  for (const node of cluster.nodes.filter((other) => other !== leaver)) {
    if (node.masterId === leaver.id) {
      // As in the real one, this can be the very master that is leaving.
      const master = withFewestReplicas(cluster);
      yield* say(`>>> ${node.label} as replica of ${master.label}`);
      yield* demand(node, 'CLUSTER', 'REPLICATE', master.id);
    }
    yield* demand(node, 'CLUSTER', 'FORGET', id);
  }
  yield* say('>>> Sending CLUSTER RESET SOFT to the deleted node.');
  yield* demand(leaver, 'CLUSTER', 'RESET', 'SOFT');
}
