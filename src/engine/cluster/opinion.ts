import { addressOf } from '../address';
import { isReplica, type RedisNode } from '../server/node';
import { stepChart, withCause, type TimerEvent } from '../simulation/chart';
import { note, report, type Sim } from '../simulation/sim';
import { causeOfSilence } from '../simulation/silence';
import { nowMs } from '../world';
import { handshakeTimeoutMs, removePeer } from './membership';
import { peerMachine, type PeerAction, type PeerEvent } from './peer-machine';
import { broadcast } from './send';
import { clusterSize, isFailing, isMaster, myself, ownsSlots, quorum } from './view';
import type { NodeId, Peer } from './view';

/** How long a failure report counts, and how long a slot owner stays failed once it answers. */
export const failureWindowMs = ({ config }: RedisNode): number =>
  2 * config['cluster-node-timeout'];

/** How long the node has held its present opinion of the peer. */
export const opinionAgeMs = (peer: Peer, atMs: number): number =>
  atMs - Math.floor((peer.opinion.last?.atUs ?? 0) / 1000);

export function liveReporters(node: RedisNode, peer: Peer, atMs: number): NodeId[] {
  return [...(peer.failureReports ?? [])]
    .filter(([, reportedMs]) => atMs - reportedMs <= failureWindowMs(node))
    .map(([reporter]) => reporter);
}

/** The masters that hold the peer to be failing, as far as this node knows, itself included. */
export function failureWitnesses(node: RedisNode, peer: Peer, atMs: number): NodeId[] {
  const own = !isReplica(node) && isFailing(peer) ? [myself(node.cluster).id] : [];
  return [...own, ...liveReporters(node, peer, atMs)];
}

export function sendToPeerMachine(
  sim: Sim,
  node: RedisNode,
  peer: Peer,
  event: PeerEvent | TimerEvent,
  /** Who said so, for a FAIL message. */
  teller: Peer = peer,
): void {
  const owner = { node: node.address, chart: 'peer', key: peer.id } as const;
  const [chart, actions] = stepChart(sim, peerMachine, peer.opinion, event, owner);
  peer.opinion = chart;
  if (chart.value === 'pfail') node.cluster.maySuspect = true;
  for (const action of actions) {
    perform(sim, node, peer, action as PeerAction, teller);
    node.cluster.stateIsStale = true;
  }
  if (actions.length > 0) peer.opinion = withCause(chart, sim.cause);
}

function perform(sim: Sim, node: RedisNode, peer: Peer, action: PeerAction, teller: Peer): void {
  const about = { node: node.address, peer: peer.id };
  const atMs = nowMs(sim.world);
  switch (action) {
    case 'dropHandshake': {
      const [address, timeoutMs] = [addressOf(peer), handshakeTimeoutMs(node)];
      report(sim, { type: 'handshakeExpired', node: node.address, address, timeoutMs });
      return removePeer(sim, node, peer);
    }
    case 'suspect': {
      const pingAgeMs = atMs - (peer.pingSentMs ?? atMs);
      const nodeTimeoutMs = node.config['cluster-node-timeout'];
      report(sim, { type: 'peerSuspected', ...about, pingAgeMs, nodeTimeoutMs });
      return;
    }
    case 'stopSuspecting':
      report(sim, { type: 'suspicionCleared', ...about });
      return;
    case 'broadcastFail':
      report(sim, {
        type: 'peerFailed',
        ...about,
        reporters: failureWitnesses(node, peer, atMs),
        quorum: quorum(node.cluster),
        size: clusterSize(node.cluster),
        windowMs: failureWindowMs(node),
      });
      return broadcast(sim, node, { type: 'FAIL', about: peer.id });
    case 'acceptFail':
      report(sim, { type: 'failHeard', ...about, from: teller.id });
      return;
    case 'clearFail': {
      const asMaster = ownsSlots(node.cluster, peer) ? 'slotOwner' : 'slotlessMaster';
      report(sim, { type: 'failCleared', ...about, as: isMaster(peer) ? asMaster : 'replica' });
    }
  }
}

export function suspect(sim: Sim, node: RedisNode, peer: Peer): void {
  sim.cause = causeOfSilence(sim.world, node.address, sim.world.identities.get(peer.id), 'bus');
  sendToPeerMachine(sim, node, peer, { type: 'pingTimedOut' });
  // A lone master has nobody to agree with, and so no report will ever come.
  if (clusterSize(node.cluster) === 1 && !isReplica(node)) tally(sim, node, peer);
}

/** Reports are counted only as one arrives, not when the node's own suspicion begins. */
export function fileFailureReport(sim: Sim, node: RedisNode, peer: Peer, reporter: Peer): void {
  const atMs = nowMs(sim.world);
  const reports = (peer.failureReports ??= new Map<NodeId, number>());
  const isNews = atMs - (reports.get(reporter.id) ?? -Infinity) > failureWindowMs(node);
  reports.set(reporter.id, atMs);
  if (peer.opinion.value !== 'pfail') return;
  sim.cause = peer.opinion.last?.cause;
  if (isNews) {
    note(sim, {
      type: 'failureReported',
      node: node.address,
      peer: peer.id,
      reporter: reporter.id,
      reports: failureWitnesses(node, peer, atMs).length,
      quorum: quorum(node.cluster),
    });
  }
  tally(sim, node, peer);
}

/** The last report takes its map along, or every checkpoint would copy empty ones. */
export function withdrawFailureReport(peer: Peer, reporter: Peer): void {
  if (peer.failureReports?.delete(reporter.id) && peer.failureReports.size === 0) {
    peer.failureReports = undefined;
  }
}

function tally(sim: Sim, node: RedisNode, peer: Peer): void {
  const reports = failureWitnesses(node, peer, nowMs(sim.world)).length;
  sendToPeerMachine(sim, node, peer, { type: 'tally', reports, quorum: quorum(node.cluster) });
}

/** Only an answer on the node's own link shows that the peer is reachable. */
export function hearPong(sim: Sim, node: RedisNode, peer: Peer): void {
  const atMs = nowMs(sim.world);
  peer.pongReceivedMs = atMs;
  peer.pingSentMs = undefined;
  if (!isFailing(peer)) return;
  sim.cause = causeOfSilence(sim.world, node.address, sim.world.identities.get(peer.id), 'bus');
  sendToPeerMachine(sim, node, peer, {
    type: 'pong',
    ownsSlots: isMaster(peer) && ownsSlots(node.cluster, peer),
    failIsOld: opinionAgeMs(peer, atMs) > failureWindowMs(node),
  });
}
