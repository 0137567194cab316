import { isReplica, type RedisNode } from '../server/node';
import { stepChart, type TimerEvent } from '../simulation/chart';
import { note, type Sim } from '../simulation/sim';
import {
  clusterStateMachine,
  type ClusterStateAction,
  type ClusterStateEvent,
} from './cluster-state-machine';
import { SLOT_COUNT } from './key-slot';
import { slotsByOwner } from './slot-map';
import { countSlots } from './slot-ranges';
import { clusterSize, findPeer, isFailed, isFailing, quorum, type NodeId } from './view';

type DownReason =
  | { reason: 'minority'; reachable: number; quorum: number; size: number }
  | { reason: 'uncovered'; failed: readonly NodeId[]; unassigned: number };

/** Why the node's own view says that the cluster can't serve, if it does. */
export function findDownReason({ cluster, config }: RedisNode): DownReason | undefined {
  const failed: NodeId[] = [];
  let reachable = 0;
  for (const id of slotsByOwner(cluster.slots).keys()) {
    const owner = findPeer(cluster, id);
    if (owner && isFailed(owner)) failed.push(id);
    if (owner && !isFailing(owner)) reachable++;
  }
  if (reachable < quorum(cluster)) {
    return { reason: 'minority', reachable, quorum: quorum(cluster), size: clusterSize(cluster) };
  }
  const unassigned = SLOT_COUNT - countSlots(cluster.slots);
  const isCovered = failed.length === 0 && unassigned === 0;
  if (isCovered || !config['cluster-require-full-coverage']) return undefined;
  return { reason: 'uncovered', failed, unassigned };
}

const rejoinDelayMs = ({ config }: RedisNode): number =>
  Math.min(Math.max(config['cluster-node-timeout'], 500), 5000);

export function judgeClusterState(sim: Sim, node: RedisNode): void {
  node.cluster.stateIsStale = false;
  const type = findDownReason(node)?.reason ?? 'healthy';
  const { value } = node.cluster.state;
  const settled = { healthy: 'ok', uncovered: 'down', minority: 'minority' }[type];
  if (value === settled) return;
  sendToClusterState(sim, node, { type, isReplica: isReplica(node), delayMs: rejoinDelayMs(node) });
}

export function sendToClusterState(
  sim: Sim,
  node: RedisNode,
  event: ClusterStateEvent | TimerEvent,
): void {
  const { cluster, address } = node;
  // After a delay, coming up has the same cause as the wait had.
  sim.cause ??= cluster.state.last?.cause;
  const owner = { node: address, chart: 'clusterState' } as const;
  const [chart, actions] = stepChart(sim, clusterStateMachine, cluster.state, event, owner);
  cluster.state = chart;
  for (const action of actions as ClusterStateAction[]) {
    const down = action === 'noteDown' && findDownReason(node);
    note(
      sim,
      down ? { type: 'clusterDown', node: address, ...down } : { type: 'clusterUp', node: address },
    );
  }
}
