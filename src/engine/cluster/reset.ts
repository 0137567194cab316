import type { RedisNode } from '../server/node';
import { randomId } from '../simulation/random';
import { report, type Sim } from '../simulation/sim';
import { removePeer } from './membership';
import { bindSlots, reindex } from './node-table';
import { closeOpenSlots } from './open-slots';
import { sendToRole } from './role';
import { toSlotSet } from './slot-ranges';
import { myself } from './view';

/** The node forgets the cluster. Nobody is told, so the cluster doesn't forget the node. */
export function resetCluster(sim: Sim, node: RedisNode, hard: boolean): void {
  const { cluster } = node;
  const me = myself(cluster);
  const nodeId = hard ? randomId(node.random) : me.id;
  report(sim, { type: 'reset', node: node.address, hard, nodeId });
  sendToRole(sim, node, { type: 'reset' });
  closeOpenSlots(sim, node);
  bindSlots(cluster, toSlotSet(cluster.slots), undefined);
  for (const peer of cluster.peers.slice(1)) removePeer(sim, node, peer);
  cluster.blacklist.clear();
  if (!hard) return;
  cluster.currentEpoch = cluster.lastVoteEpoch = me.configEpoch = 0;
  me.id = nodeId;
  me.shardId = randomId(node.random);
  reindex(cluster);
  sim.world.identities.set(nodeId, node.address);
}
