import type { RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { createPeer, reindex } from './node-table';
import { markSlot } from './open-slots';
import { sendToPeerMachine } from './opinion';
import { sendToRole } from './role';
import type { SlotMap } from './slot-map';
import {
  findPeer,
  inHandshake,
  isMaster,
  myself,
  replicasOf,
  shardMaster,
  UNKNOWN_MASTER,
  type ClusterView,
  type NodeId,
  type Peer,
} from './view';

export type SavedPeer = Pick<
  Peer,
  | 'id'
  | 'host'
  | 'port'
  | 'busPort'
  | 'hostname'
  | 'humanName'
  | 'shardId'
  | 'masterId'
  | 'noFailover'
  | 'configEpoch'
> & { opinion: 'ok' | 'pfail' | 'fail' };

/** A node's nodes.conf, as data. Immutable. */
export interface SavedCluster {
  /** The first is the node itself. */
  readonly peers: readonly SavedPeer[];
  readonly slots: SlotMap;
  readonly openSlots: readonly { slot: number; type: 'migrating' | 'importing'; peer: NodeId }[];
  readonly currentEpoch: number;
  readonly lastVoteEpoch: number;
}

/** Redis rewrites the file on every change, so it is enough to take it when the process ends. */
export function saveCluster(view: ClusterView): SavedCluster {
  const peers = view.peers
    .filter((peer) => !inHandshake(peer))
    .map((peer): SavedPeer => {
      const { id, host, port, busPort, hostname, humanName, shardId, masterId, noFailover } = peer;
      const { configEpoch } = shardMaster(view, peer);
      const opinion = peer.opinion.value as SavedPeer['opinion'];
      return {
        id,
        host,
        port,
        busPort,
        hostname,
        humanName,
        shardId,
        masterId,
        noFailover,
        configEpoch,
        opinion,
      };
    });
  const openSlots = [...view.openSlots].map(([slot, { context }]) =>
    context.target
      ? ({ slot, type: 'migrating', peer: context.target } as const)
      : ({ slot, type: 'importing', peer: context.source ?? '' } as const),
  );
  const { slots, currentEpoch, lastVoteEpoch } = view;
  return Object.freeze({ peers, slots, openSlots, currentEpoch, lastVoteEpoch });
}

/** Fills a new view. The clocks of failure detection all start again from now. */
export function loadCluster(sim: Sim, node: RedisNode, saved: SavedCluster): void {
  const { cluster } = node;
  const atMs = nowMs(sim.world);
  for (const [index, { opinion, ...fields }] of saved.peers.entries()) {
    const peer = Object.assign(
      index === 0 ? myself(cluster) : createPeer(node.random, fields.id, fields),
      fields,
    );
    // The file shows a replica with its master's epoch, which is not the replica's to keep.
    if (!isMaster(peer)) peer.configEpoch = 0;
    if (index === 0) continue;
    cluster.peers.push(peer);
    peer.pongReceivedMs = atMs;
    if (opinion !== 'ok') peer.pingSentMs = atMs;
    sendToPeerMachine(sim, node, peer, { type: 'introduced', as: opinion });
  }
  reindex(cluster);
  for (const peer of cluster.peers) {
    if (!isMaster(peer) && !findPeer(cluster, peer.masterId)) peer.masterId = UNKNOWN_MASTER;
    peer.wantsReplicas = replicasOf(cluster, peer).length > 0;
  }
  cluster.slots = saved.slots;
  cluster.currentEpoch = Math.max(
    saved.currentEpoch,
    ...saved.peers.map((peer) => peer.configEpoch),
  );
  cluster.lastVoteEpoch = saved.lastVoteEpoch;
}

/** The part of loading that acts on others, and so comes once the node has started. */
export function resumeDuties(sim: Sim, node: RedisNode, saved: SavedCluster): void {
  const { cluster } = node;
  const master = findPeer(cluster, myself(cluster).masterId);
  if (master) return sendToRole(sim, node, { type: 'follow' }, master);
  myself(cluster).masterId = undefined;
  for (const { slot, type, peer } of saved.openSlots) markSlot(sim, node, slot, { type, peer });
}
