import { isReplica, type RedisNode } from '../server/node';
import { report, type Sim } from '../simulation/sim';
import type { Header } from './messages';
import { isMaster, myself, type ClusterView, type Peer } from './view';

export function takeNextEpoch(view: ClusterView): number {
  return (myself(view).configEpoch = ++view.currentEpoch);
}

export function setConfigEpoch(sim: Sim, node: RedisNode, configEpoch: number): void {
  const { cluster } = node;
  myself(cluster).configEpoch = configEpoch;
  cluster.currentEpoch = Math.max(cluster.currentEpoch, configEpoch);
  report(sim, { type: 'epochSet', node: node.address, configEpoch });
}

/** Equal epochs can't settle a dispute over a slot, so the master with the smaller ID moves on. */
export function resolveEpochCollision(
  sim: Sim,
  node: RedisNode,
  sender: Peer,
  header: Header,
): void {
  const me = myself(node.cluster);
  if (header.configEpoch !== me.configEpoch || sender.configEpoch !== me.configEpoch) return;
  if (isReplica(node) || !isMaster(sender) || sender.id < me.id) return;
  const configEpoch = takeNextEpoch(node.cluster);
  report(sim, {
    type: 'epochBumped',
    node: node.address,
    configEpoch,
    reason: 'collision',
    peer: sender.id,
  });
}
