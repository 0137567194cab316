import type { RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { followMaster } from './role';
import { hasAddress, isClusterOk, isFailed, isFailing, isMaster, myself, ownsSlots } from './view';
import type { ClusterView, NodeId, Peer } from './view';

/** Long enough for the replicas of a master that was just replaced to find its successor. */
const ORPHAN_GRACE_MS = 5000;

function liveReplicaCounts(view: ClusterView): Map<NodeId | undefined, number> {
  const counts = new Map<NodeId | undefined, number>();
  for (const peer of view.peers) {
    if (!isMaster(peer) && !isFailed(peer)) {
      counts.set(peer.masterId, (counts.get(peer.masterId) ?? 0) + 1);
    }
  }
  return counts;
}

function countSoundReplicas(view: ClusterView, masterId: NodeId | undefined): number {
  let count = 0;
  for (const peer of view.peers) if (peer.masterId === masterId && !isFailing(peer)) count++;
  return count;
}

/** A spare replica moves to a master that has none. All apply one rule, so only one of them goes. */
export function considerReplicaMigration(sim: Sim, node: RedisNode): void {
  const { cluster, config } = node;
  const me = myself(cluster);
  if (!config['cluster-allow-replica-migration'] || !isClusterOk(cluster)) return;
  if (countSoundReplicas(cluster, me.masterId) <= config['cluster-migration-barrier']) return;

  const counts = liveReplicaCounts(cluster);
  const masters = cluster.peers.filter(
    (peer) => isMaster(peer) && !isFailed(peer) && hasAddress(peer),
  );
  const most = Math.max(...masters.map(({ id }) => counts.get(id) ?? 0));
  if (most < 2 || counts.get(me.masterId) !== most) return;

  const atMs = nowMs(sim.world);
  let orphan: Peer | undefined;
  for (const master of masters) {
    const isOrphan = master.wantsReplicas && !counts.has(master.id) && ownsSlots(cluster, master);
    master.orphanedMs = isOrphan ? (master.orphanedMs ?? atMs) : undefined;
    if (isOrphan) orphan ??= master;
  }
  if (!orphan || atMs - (orphan.orphanedMs ?? atMs) <= ORPHAN_GRACE_MS) return;
  if (cluster.peers.some((peer) => peer.id < me.id && counts.get(peer.masterId) === most)) return;
  const orphanId = orphan.id;
  sim.cause = cluster.peers.find(({ masterId }) => masterId === orphanId)?.opinion.last?.cause;
  followMaster(sim, node, orphan, 'orphanedMaster');
}
