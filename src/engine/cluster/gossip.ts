import type { RedisNode } from '../server/node';
import { randomBelow } from '../simulation/random';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { addGossipedPeer, updateAddress } from './membership';
import { fileFailureReport, liveReporters, withdrawFailureReport } from './opinion';
import { wantedGossipEntries, type GossipEntry } from './messages';
import { findPeer, hasAddress, isFailing, isMaster, myself, ownsSlots } from './view';
import type { Opinion, Peer } from './view';

const DRAWS_PER_ENTRY = 3;

function entryFor(peer: Peer): GossipEntry {
  const { id, host, port, busPort, pongReceivedMs } = peer;
  return {
    id,
    host,
    port,
    busPort,
    isMaster: isMaster(peer),
    opinion: peer.opinion.value as Opinion,
    pongReceivedSeconds:
      pongReceivedMs === undefined ? undefined : Math.floor(pongReceivedMs / 1000),
  };
}

/** A few nodes by chance, and then every suspected one, so that suspicion spreads fast. */
export function chooseGossip({ cluster, random }: RedisNode, receiver?: Peer): GossipEntry[] {
  const { peers } = cluster;
  const wanted = wantedGossipEntries(peers.length);
  const chosen: Peer[] = [];
  for (let draws = wanted * DRAWS_PER_ENTRY; draws > 0 && chosen.length < wanted; draws--) {
    const peer = peers[randomBelow(random, peers.length)] as Peer;
    const { value } = peer.opinion;
    if (peer === peers[0] || peer === receiver || chosen.includes(peer)) continue;
    if (value === 'pfail' || value === 'handshake' || !hasAddress(peer)) continue;
    if (peer.link !== undefined || ownsSlots(cluster, peer)) chosen.push(peer);
  }
  if (cluster.maySuspect) {
    const suspected = peers.filter((peer) => peer.opinion.value === 'pfail');
    cluster.maySuspect = suspected.length > 0;
    chosen.push(...suspected.filter(hasAddress));
  }
  return chosen.map(entryFor);
}

export function hearGossip(
  sim: Sim,
  node: RedisNode,
  sender: Peer,
  entries: readonly GossipEntry[],
): void {
  for (const entry of entries) {
    const peer = findPeer(node.cluster, entry.id);
    if (!peer) {
      addGossipedPeer(sim, node, entry, sender);
    } else if (peer === myself(node.cluster)) {
      continue;
    } else if (entry.opinion === 'ok') {
      if (isMaster(sender)) withdrawFailureReport(peer, sender);
      adoptPongTime(sim, node, peer, entry);
      // Somebody reaches it where this node can't: perhaps it has moved.
      if (isFailing(peer)) updateAddress(sim, node, peer, entry);
    } else if (isMaster(sender)) {
      fileFailureReport(sim, node, peer, sender);
    }
  }
}

/** Another node's fresh pong is as good as one's own, and saves a ping. */
function adoptPongTime(sim: Sim, node: RedisNode, peer: Peer, entry: GossipEntry): void {
  if (entry.pongReceivedSeconds === undefined || peer.pingSentMs !== undefined) return;
  const pongMs = entry.pongReceivedSeconds * 1000;
  if (peer.pongReceivedMs !== undefined && pongMs <= peer.pongReceivedMs) return;
  if (peer.failureReports?.size && liveReporters(node, peer, nowMs(sim.world)).length > 0) return;
  peer.pongReceivedMs = pongMs;
}
