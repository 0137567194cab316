import { addressOf } from '../address';
import { busPortOf } from '../server/config';
import type { RedisNode } from '../server/node';
import { randomId } from '../simulation/random';
import { note, report, type Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import { closeLinksWith, closeOutboundLink } from './links';
import type { GossipEntry, Header } from './messages';
import {
  addPeer,
  bindSlots,
  createPeer,
  reindex,
  setMasterOf,
  type BusAddress,
} from './node-table';
import { closeSlotsOpenWith } from './open-slots';
import { sendToPeerMachine } from './opinion';
import { replicateFrom } from '../replication/replica';
import { slotsOf } from './slot-map';
import { findPeer, inHandshake, myself, replicasOf, UNKNOWN_MASTER } from './view';
import type { NodeId, Peer } from './view';

export const BAN_SECONDS = 60;

/** Copies into the node's own row what its settings say about it. */
export function describeMyself({ cluster, config, port }: RedisNode): void {
  const me = myself(cluster);
  me.host = config['cluster-announce-ip'] || me.host;
  me.port = config['cluster-announce-port'] || port;
  me.busPort = config['cluster-announce-bus-port'] || busPortOf(config);
  me.hostname = config['cluster-announce-hostname'];
  me.humanName = config['cluster-announce-human-nodename'];
  me.noFailover = config['cluster-replica-no-failover'];
}

const sameAddress = (a: BusAddress, b: BusAddress): boolean =>
  a.port === b.port && a.busPort === b.busPort && a.host === b.host;

/** The new row has a made-up ID until the first PONG. Only CLUSTER MEET's side says MEET. */
export function startHandshake(
  sim: Sim,
  node: RedisNode,
  at: BusAddress,
  byCommand: boolean,
): void {
  const { cluster, random } = node;
  if (cluster.peers.some((peer) => inHandshake(peer) && sameAddress(peer, at))) return;
  const peer = createPeer(random, randomId(random), at);
  if (byCommand) peer.greeting = 'MEET';
  addPeer(cluster, peer);
  report(sim, { type: 'handshakeStarted', node: node.address, address: addressOf(at), byCommand });
  sendToPeerMachine(sim, node, peer, { type: 'meet', delayMs: handshakeTimeoutMs(node) });
}

export const handshakeTimeoutMs = ({ config }: RedisNode): number =>
  Math.max(config['cluster-node-timeout'], 1000);

/** False if it turns out to be a node that is known already. */
export function finishHandshake(sim: Sim, node: RedisNode, peer: Peer, header: Header): boolean {
  const known = findPeer(node.cluster, header.sender);
  if (known) {
    if (known !== myself(node.cluster)) updateAddress(sim, node, known, header);
    removePeer(sim, node, peer);
    return false;
  }
  sim.cause = peer.opinion.last?.cause;
  peer.id = header.sender;
  peer.masterId = header.masterId === undefined ? undefined : UNKNOWN_MASTER;
  reindex(node.cluster);
  report(sim, { type: 'peerAdded', node: node.address, peer: peer.id, gossipedBy: undefined });
  sendToPeerMachine(sim, node, peer, { type: 'identified' });
  return true;
}

export function addGossipedPeer(sim: Sim, node: RedisNode, entry: GossipEntry, by: Peer): void {
  if (isBanned(sim, node, entry.id) || entry.opinion === 'handshake') return;
  const peer = createPeer(node.random, entry.id, entry);
  if (!entry.isMaster) peer.masterId = UNKNOWN_MASTER;
  addPeer(node.cluster, peer);
  note(sim, { type: 'peerAdded', node: node.address, peer: peer.id, gossipedBy: by.id });
  sendToPeerMachine(sim, node, peer, { type: 'introduced', as: entry.opinion });
}

export function updateAddress(sim: Sim, node: RedisNode, peer: Peer, at: BusAddress): void {
  if (sameAddress(peer, at)) return;
  moveTo(sim, node, peer, at);
  const address = addressOf(at);
  report(sim, { type: 'peerAddressChanged', node: node.address, peer: peer.id, address });
  if (myself(node.cluster).masterId === peer.id) replicateFrom(sim, node, address);
}

/** Another node answers there now. Nobody pings a node with no address, so it never fails. */
export function loseAddress(sim: Sim, node: RedisNode, peer: Peer, answeredAs: NodeId): void {
  moveTo(sim, node, peer, { host: '', port: 0, busPort: 0 });
  report(sim, { type: 'peerAddressLost', node: node.address, peer: peer.id, answeredAs });
}

function moveTo(sim: Sim, node: RedisNode, peer: Peer, { host, port, busPort }: BusAddress): void {
  Object.assign(peer, { host, port, busPort });
  closeOutboundLink(sim, node, peer);
}

export function isBanned(sim: Sim, node: RedisNode, id: NodeId): boolean {
  return (node.cluster.blacklist.get(id) ?? -1) >= nowSeconds(sim.world);
}

export function forgetPeer(
  sim: Sim,
  node: RedisNode,
  peer: Peer,
  ban: { banSeconds: number; byCommand: boolean },
): void {
  node.cluster.blacklist.set(peer.id, nowSeconds(sim.world) + ban.banSeconds);
  report(sim, { type: 'peerForgotten', node: node.address, peer: peer.id, ...ban });
  removePeer(sim, node, peer);
}

export function removePeer(sim: Sim, node: RedisNode, peer: Peer): void {
  const { cluster } = node;
  closeSlotsOpenWith(sim, node, peer.id);
  bindSlots(cluster, slotsOf(cluster.slots, peer.id), undefined);
  closeLinksWith(sim, node, peer);
  setMasterOf(cluster, peer, undefined);
  for (const replica of replicasOf(cluster, peer)) replica.masterId = UNKNOWN_MASTER;
  for (const other of cluster.peers) other.failureReports?.delete(peer.id);
  cluster.peers.splice(cluster.peers.indexOf(peer), 1);
  reindex(cluster);
}
