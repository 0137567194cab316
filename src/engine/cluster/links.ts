import { addressOf, type Address } from '../address';
import { BUS_PORT_OFFSET, busPortOf } from '../server/config';
import type { RedisNode } from '../server/node';
import { close, connect, stalledFrom } from '../simulation/network';
import type { ConnectionId } from '../simulation/packets';
import type { Sim } from '../simulation/sim';
import { nowMs, type World } from '../world';
import { busMessageBytes } from './messages';
import { sendHeartbeat } from './send';
import { findPeer, type Peer } from './view';

/** Linux lets a socket's own buffer grow to this, and only the rest queues up inside Redis. */
const SOCKET_BUFFER_BYTES = 4 * 1024 * 1024;

/** The process that listens on a peer's bus port, or else an address at which none does. */
function busListener(world: World, { host, busPort }: Peer): Address {
  const listens = (node: RedisNode | undefined): boolean =>
    node?.host === host && busPortOf(node.config) === busPort;
  const usual = world.nodes.get(addressOf({ host, port: busPort - BUS_PORT_OFFSET }));
  const listener = listens(usual) ? usual : [...world.nodes.values()].find(listens);
  return listener?.address ?? `${host}@${busPort}`;
}

/** False if the peer's address is the node's own. */
export function openLink(sim: Sim, node: RedisNode, peer: Peer): boolean {
  const listener = busListener(sim.world, peer);
  if (listener === node.address) return false;
  peer.link = connect(sim, node.address, listener, 'bus');
  peer.linkOpenedMs = nowMs(sim.world);
  peer.greeting ??= 'PING';
  return true;
}

export const peerOnLink = (node: RedisNode, link: ConnectionId): Peer | undefined =>
  node.cluster.peers.find((peer) => peer.link === link);

export function onLinkConnected(sim: Sim, node: RedisNode, peer: Peer): void {
  const type = peer.greeting ?? 'PING';
  peer.greeting = undefined;
  if (type === 'MEET') sim.cause = peer.opinion.last?.cause;
  sendHeartbeat(sim, node, peer, type, type === 'MEET');
}

export function closeOutboundLink(sim: Sim, node: RedisNode, peer: Peer): void {
  if (peer.link !== undefined) close(sim, peer.link, node.address);
  peer.link = undefined;
}

export function closeInboundLink(sim: Sim, node: RedisNode, link: ConnectionId): void {
  close(sim, link, node.address);
  node.cluster.inboundLinks.delete(link);
}

function closeInboundLinksFrom(sim: Sim, node: RedisNode, peer: Peer): void {
  for (const [link, id] of node.cluster.inboundLinks) {
    if (id === peer.id) closeInboundLink(sim, node, link);
  }
}

export function closeLinksWith(sim: Sim, node: RedisNode, peer: Peer): void {
  closeOutboundLink(sim, node, peer);
  closeInboundLinksFrom(sim, node, peer);
}

/** A peer has one inbound link at a time, so its new one replaces any that lingers. */
export function nameInboundLink(sim: Sim, node: RedisNode, link: ConnectionId, peer: Peer): void {
  const { cluster } = node;
  const id = cluster.inboundLinks.get(link);
  if (id === peer.id || findPeer(cluster, id)) return;
  closeInboundLinksFrom(sim, node, peer);
  cluster.inboundLinks.set(link, peer.id);
}

export function sendBufferBytes(world: World, node: RedisNode, link: ConnectionId): number {
  const bytes = stalledFrom(world, link, node.address).reduce(
    (sum, { payload }) => sum + (payload.type === 'bus' ? busMessageBytes(payload.message) : 0),
    0,
  );
  return Math.max(0, bytes - SOCKET_BUFFER_BYTES);
}
