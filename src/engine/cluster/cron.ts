import { extras } from '../extras';
import { isReplica, type RedisNode } from '../server/node';
import { randomBelow } from '../simulation/random';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { runElection } from './election';
import { closeOutboundLink, openLink, sendBufferBytes } from './links';
import { removePeer } from './membership';
import { suspect } from './opinion';
import { considerReplicaMigration } from './replica-migration';
import { sendHeartbeat } from './send';
import { hasAddress, inHandshake, isClusterOk, type Peer } from './view';

const TICKS_PER_RANDOM_PING = 10;
const RANDOM_PING_DRAWS = 5;

/** The cluster's share of each 100 ms tick. */
export function clusterTick(sim: Sim, node: RedisNode): void {
  const { cluster } = node;
  reconnect(sim, node);
  if (node.ticks % TICKS_PER_RANDOM_PING === 0) pingAtRandom(sim, node);
  watchPeers(sim, node);
  extras?.advanceManualFailover(sim, node);
  if (isReplica(node)) runElection(sim, node);
  if (isReplica(node)) considerReplicaMigration(sim, node);
  if (!isClusterOk(cluster)) cluster.stateIsStale = true;
}

function reconnect(sim: Sim, node: RedisNode): void {
  const { cluster, config } = node;
  const limitBytes = config['cluster-link-sendbuf-limit'];
  for (let index = cluster.peers.length - 1; index > 0; index--) {
    const peer = cluster.peers[index] as Peer;
    if (peer.link !== undefined) {
      if (limitBytes === 0 || sendBufferBytes(sim.world, node, peer.link) <= limitBytes) continue;
      closeOutboundLink(sim, node, peer);
      cluster.linksOverLimit++;
    }
    const isMyself = hasAddress(peer) && !openLink(sim, node, peer);
    if (isMyself && inHandshake(peer)) removePeer(sim, node, peer);
  }
}

function pingAtRandom(sim: Sim, node: RedisNode): void {
  const { peers } = node.cluster;
  let stalest: Peer | undefined;
  for (let draw = 0; draw < RANDOM_PING_DRAWS; draw++) {
    const peer = peers[randomBelow(node.random, peers.length)] as Peer;
    if (peer.link === undefined || peer.pingSentMs !== undefined || inHandshake(peer)) continue;
    if (!stalest || (peer.pongReceivedMs ?? -1) < (stalest.pongReceivedMs ?? -1)) stalest = peer;
  }
  if (stalest) sendHeartbeat(sim, node, stalest, 'PING');
}

function watchPeers(sim: Sim, node: RedisNode): void {
  const { cluster, config } = node;
  const atMs = nowMs(sim.world);
  const timeoutMs = config['cluster-node-timeout'];
  const pingIntervalMs = config['cluster-ping-interval'] || timeoutMs / 2;
  for (let index = 1; index < cluster.peers.length; index++) {
    const peer = cluster.peers[index] as Peer;
    const { pingSentMs, pongReceivedMs } = peer;
    if (pingSentMs === undefined) {
      const isDue = pongReceivedMs === undefined || atMs - pongReceivedMs > pingIntervalMs;
      if (isDue && !inHandshake(peer)) sendHeartbeat(sim, node, peer, 'PING');
      continue;
    }
    if (inHandshake(peer) || !hasAddress(peer)) continue;
    // Any message shows that the peer lives, even while its PONG is stuck behind other traffic.
    const silentMs = atMs - Math.max(pingSentMs, peer.dataReceivedMs ?? pingSentMs);
    if (silentMs > timeoutMs / 2 && atMs - peer.linkOpenedMs > timeoutMs) {
      closeOutboundLink(sim, node, peer);
    }
    if (silentMs > timeoutMs && peer.opinion.value === 'ok') suspect(sim, node, peer);
  }
}
