import { addressOf } from '../address';
import { extras } from '../extras';
import type { FollowReason } from '../facts';
import { createKeyspace } from '../keyspace/keyspace';
import { replicateFrom, stopReplicating } from '../replication/replica';
import { releaseBlockedClients } from '../server/blocking';
import { isReplica, type RedisNode } from '../server/node';
import { replaceKeyspace } from '../server/persistence';
import { stepChart } from '../simulation/chart';
import { note, report, type Sim } from '../simulation/sim';
import { judgeClusterState } from './cluster-state';
import type { Header } from './messages';
import { bindSlots, setMasterOf } from './node-table';
import { closeOpenSlots } from './open-slots';
import { roleMachine, type RoleAction, type RoleEvent } from './role-machine';
import { announce, members } from './send';
import { slotsOf } from './slot-map';
import { ALL_SLOTS, countSlots } from './slot-ranges';
import { findPeer, isMaster, myMaster, myself, ownsSlots, UNKNOWN_MASTER, type Peer } from './view';

/** `master` is the one to follow, or the one to replace. */
export function sendToRole(sim: Sim, node: RedisNode, event: RoleEvent, master?: Peer): void {
  const { cluster } = node;
  const owner = { node: node.address, chart: 'role' } as const;
  const [chart, actions] = stepChart(sim, roleMachine, cluster.role, event, owner);
  cluster.role = chart;
  setMasterOf(cluster, myself(cluster), isReplica(node) ? master?.id : undefined);
  for (const action of actions) perform(sim, node, action as RoleAction, master);
  extras?.sendToManualFailover(sim, node, { type: 'roleChanged' });
}

function perform(sim: Sim, node: RedisNode, action: RoleAction, master: Peer | undefined): void {
  switch (action) {
    case 'closeOpenSlots':
      return closeOpenSlots(sim, node);
    case 'releaseBlockedClients':
      return releaseBlockedClients(sim, node);
    case 'startReplicating':
      return master && joinShard(sim, node, master);
    case 'stopReplicating':
      return stopReplicating(sim, node);
    case 'takeMastersSlots':
      return master && takeSlotsOf(sim, node, master);
    case 'dropData':
      return replaceKeyspace(sim, node, createKeyspace());
  }
}

function joinShard(sim: Sim, node: RedisNode, master: Peer): void {
  myself(node.cluster).shardId = master.shardId;
  // Redis ends every shard subscription here, even one whose slot stays in the shard.
  extras?.unsubscribeSlots(sim, node, ALL_SLOTS);
  replicateFrom(sim, node, addressOf(master));
}

function takeSlotsOf(sim: Sim, node: RedisNode, oldMaster: Peer): void {
  const { cluster, replication } = node;
  const me = myself(cluster);
  const slots = slotsOf(cluster.slots, oldMaster.id);
  bindSlots(cluster, slots, me);
  report(sim, {
    type: 'promoted',
    node: node.address,
    oldMaster: oldMaster.id,
    configEpoch: me.configEpoch,
    slots,
    offset: replication.offset,
  });
}

export function followMaster(sim: Sim, node: RedisNode, master: Peer, reason: FollowReason): void {
  const wasMaster = !isReplica(node);
  report(sim, { type: 'following', node: node.address, master: master.id, wasMaster, reason });
  sendToRole(sim, node, { type: 'follow' }, master);
}

export function replaceMaster(sim: Sim, node: RedisNode): void {
  sendToRole(sim, node, { type: 'promote' }, myMaster(node.cluster));
  judgeClusterState(sim, node);
  announce(sim, node, members(node.cluster));
}

/**
 * A replica whose master has become a replica moves up to that node's master. Redis checks this
 * only on hearing a changed claim, so in a quiet cluster the chain stays.
 */
export function leaveDemotedMaster(sim: Sim, node: RedisNode): void {
  const { cluster } = node;
  const master = myMaster(cluster);
  if (!master || isMaster(master) || ownsSlots(cluster, master)) return;
  const next = findPeer(cluster, master.masterId);
  if (next && isMaster(next)) followMaster(sim, node, next, 'masterIsReplica');
}

/** A heartbeat gives its sender another role or master than the one on record. */
export function hearRole(sim: Sim, node: RedisNode, sender: Peer, header: Header): void {
  const { cluster } = node;
  if (header.masterId === undefined) return setMasterOf(cluster, sender, undefined);
  const master = findPeer(cluster, header.masterId);
  if (isMaster(sender)) hearDemotion(sim, node, sender, master, header.configEpoch);
  setMasterOf(cluster, sender, master?.id ?? sender.masterId ?? UNKNOWN_MASTER);
}

function hearDemotion(
  sim: Sim,
  node: RedisNode,
  sender: Peer,
  master: Peer | undefined,
  configEpoch: number,
): void {
  const { cluster } = node;
  const slots = slotsOf(cluster.slots, sender.id);
  const successor = master?.shardId === sender.shardId ? master : undefined;
  // The message is from before the sender's own promotion, and overtaken on the other link.
  if (successor && sender.configEpoch > configEpoch) return;
  // Only its own election or command makes this node a master, never another's word.
  if (successor === myself(cluster) && isReplica(node)) return;
  bindSlots(cluster, slots, successor);
  if (successor) {
    setMasterOf(cluster, successor, undefined);
    successor.configEpoch = Math.max(successor.configEpoch, configEpoch);
  }
  note(sim, {
    type: 'peerDemoted',
    node: node.address,
    peer: sender.id,
    master: master?.id ?? UNKNOWN_MASTER,
    shardId: sender.shardId,
    newShardId: successor ? undefined : (master?.shardId ?? ''),
    slotCount: countSlots(slots),
    configEpoch,
  });
}
