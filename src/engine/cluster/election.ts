import type { ElectionStall } from '../facts';
import type { RedisNode } from '../server/node';
import { stepChart, withCause, type TimerEvent } from '../simulation/chart';
import { randomBelow } from '../simulation/random';
import { note, report, type Sim } from '../simulation/sim';
import { nowMs, nowSeconds, type World } from '../world';
import {
  electionMachine,
  electionPhase,
  type ElectionAction,
  type ElectionEvent,
} from './election-machine';
import { manualFailoverPhase } from './manual-failover-phase';
import type { Header } from './messages';
import { opinionAgeMs } from './opinion';
import { replaceMaster } from './role';
import { announce, broadcast, members } from './send';
import { isFailed, isMaster, myMaster, myself, ownsSlots, quorum, type Peer } from './view';

const FIXED_DELAY_MS = 500;
const RANDOM_DELAY_MS = 500;
const DELAY_PER_RANK_MS = 1000;
const STALL_LOG_GRACE_MS = 5000;
const STALL_LOG_PERIOD_SECONDS = 10;

const isManual = ({ cluster }: RedisNode): boolean =>
  manualFailoverPhase(cluster.manualFailover.value) === 'mayStand';

/** How old a replica's data is, and may be. No age means that its link has never been up. */
export function dataAge(
  world: World,
  { replication, config }: RedisNode,
): { dataAgeMs: number | undefined; limitMs: number; isTooOld: boolean } {
  const timeoutMs = config['cluster-node-timeout'];
  const factor = config['cluster-replica-validity-factor'];
  const limitMs = config['repl-ping-replica-period'] * 1000 + timeoutMs * factor;
  const { masterLink, lastHeardSeconds, linkDownSinceSeconds } = replication;
  const sinceSeconds = masterLink.value === 'connected' ? lastHeardSeconds : linkDownSinceSeconds;
  if (sinceSeconds === undefined) return { dataAgeMs: undefined, limitMs, isTooOld: factor > 0 };
  const silentMs = (nowSeconds(world) - sinceSeconds) * 1000;
  // Noticing the failure took a node timeout, which is not held against the replica.
  const dataAgeMs = silentMs > timeoutMs ? silentMs - timeoutMs : silentMs;
  return { dataAgeMs, limitMs, isTooOld: factor > 0 && dataAgeMs > limitMs };
}

function siblings({ cluster }: RedisNode): Peer[] {
  return members(cluster).filter(({ masterId }) => masterId === myself(cluster).masterId);
}

/** How many siblings last said that they had more of the master's stream. Dead ones count. */
function rankOf(node: RedisNode): number {
  const { offset } = node.replication;
  return siblings(node).filter((peer) => !peer.noFailover && peer.offset > offset).length;
}

/** A replica's next move towards replacing its master, if it has reason to. */
export function runElection(sim: Sim, node: RedisNode): void {
  const { cluster, config } = node;
  const master = myMaster(cluster);
  const manual = isManual(node);
  if (!master || !(manual || (isFailed(master) && !config['cluster-replica-no-failover']))) return;
  if (!ownsSlots(cluster, master)) return;

  const trigger = (manual ? cluster.manualFailover : master.opinion).last?.cause;
  const { isTooOld, ...age } = dataAge(sim.world, node);
  if (isTooOld && !manual) {
    sim.cause = trigger;
    return noteStall(sim, node, master, { reason: 'staleData', ...age });
  }
  if (cluster.election.value === 'idle') {
    sim.cause = trigger;
    stand(sim, node, master);
    if (!manual) return;
  }
  sim.cause ??= cluster.election.last?.cause;
  if (!manual) yieldToFresherSiblings(sim, node);
  const progress = { votes: cluster.election.context.votes, quorum: quorum(cluster) };
  switch (electionPhase(cluster.election.value)) {
    case 'delaying':
      return noteStall(sim, node, master, { reason: 'waitingDelay' });
    case 'due':
      // Whatever else this tick has found is not why the replica stands.
      sim.cause = cluster.election.last?.cause;
      return sendToElection(sim, node, { type: 'tick', nextEpoch: cluster.currentEpoch + 1 });
    case 'collectingVotes':
      sendToElection(sim, node, { type: 'tally', quorum: progress.quorum });
      if (electionPhase(cluster.election.value) === 'won') return;
      return noteStall(sim, node, master, { reason: 'waitingVotes', ...progress });
    default:
      return noteStall(sim, node, master, { reason: 'expired', ...progress });
  }
}

function stand(sim: Sim, node: RedisNode, master: Peer): void {
  const manual = isManual(node);
  const rank = manual ? 0 : rankOf(node);
  const delayMs = manual
    ? 0
    : FIXED_DELAY_MS + randomBelow(node.random, RANDOM_DELAY_MS) + rank * DELAY_PER_RANK_MS;
  const timeoutMs = Math.max(2 * node.config['cluster-node-timeout'], 2000);
  const { offset } = node.replication;
  report(sim, {
    type: 'electionScheduled',
    node: node.address,
    master: master.id,
    delayMs,
    rank,
    offset,
  });
  sendToElection(sim, node, { type: 'stand', delayMs, rank, timeoutMs });
  announce(sim, node, siblings(node));
}

/** Until it has asked for votes, a replica waits longer for each sibling that turns out fresher. */
function yieldToFresherSiblings(sim: Sim, node: RedisNode): void {
  const { value, context, timers, last } = node.cluster.election;
  const phase = electionPhase(value);
  const rank = rankOf(node);
  if ((phase !== 'delaying' && phase !== 'due') || rank <= context.rank) return;
  const addedMs = (rank - context.rank) * DELAY_PER_RANK_MS;
  const plannedUs = (phase === 'due' ? last?.atUs : timers[0]?.dueUs) ?? sim.world.nowUs;
  const delayMs = Math.max(0, (plannedUs - sim.world.nowUs) / 1000 + addedMs);
  report(sim, { type: 'rankWorsened', node: node.address, rank, addedMs });
  sendToElection(sim, node, { type: 'outranked', rank, delayMs });
}

export function hearVote(sim: Sim, node: RedisNode, voter: Peer, header: Header): void {
  if (!isMaster(voter) || !ownsSlots(node.cluster, voter)) return;
  sendToElection(sim, node, { type: 'vote', voterEpoch: header.currentEpoch }, voter);
  runElection(sim, node);
}

export function sendToElection(
  sim: Sim,
  node: RedisNode,
  event: ElectionEvent | TimerEvent,
  voter?: Peer,
): void {
  const { cluster } = node;
  const owner = { node: node.address, chart: 'election' } as const;
  const [chart, actions] = stepChart(sim, electionMachine, cluster.election, event, owner);
  cluster.election = chart;
  for (const action of actions) perform(sim, node, action as ElectionAction, voter);
}

function perform(sim: Sim, node: RedisNode, action: ElectionAction, voter: Peer | undefined): void {
  const { cluster } = node;
  const me = myself(cluster);
  const { epoch, votes, timeoutMs } = cluster.election.context;
  const common = { node: node.address, quorum: quorum(cluster) };
  switch (action) {
    case 'requestVotes': {
      const manual = cluster.manualFailover.value !== 'idle';
      cluster.currentEpoch = epoch;
      report(sim, { type: 'electionStarted', ...common, master: me.masterId ?? '', epoch, manual });
      cluster.election = withCause(cluster.election, sim.cause);
      return broadcast(sim, node, { type: 'FAILOVER_AUTH_REQUEST', manual });
    }
    case 'noteVote':
      report(sim, { type: 'voteReceived', ...common, voter: voter?.id ?? '', epoch, votes });
      return;
    case 'giveUp': {
      const master = myMaster(cluster);
      if (!master || !isFailed(master)) return;
      return note(sim, { type: 'electionExpired', ...common, votes, retryInMs: timeoutMs });
    }
    case 'takeOver':
      report(sim, { type: 'electionWon', ...common, epoch, votes });
      me.configEpoch = Math.max(me.configEpoch, epoch);
      return replaceMaster(sim, node);
  }
}

/** An ordinary failover passes through these too, so they are told only once it is overdue. */
function noteStall(sim: Sim, node: RedisNode, master: Peer, stall: ElectionStall): void {
  const { cluster, config } = node;
  const overdueMs = config['cluster-node-timeout'] + STALL_LOG_GRACE_MS;
  if (isFailed(master) && opinionAgeMs(master, nowMs(sim.world)) < overdueMs) return;
  const atSeconds = nowSeconds(sim.world);
  const { lastStall } = cluster;
  const isRepeat = lastStall?.reason === stall.reason;
  if (isRepeat && atSeconds - lastStall.atSeconds < STALL_LOG_PERIOD_SECONDS) return;
  cluster.lastStall = { reason: stall.reason, atSeconds };
  note(sim, { type: 'electionStalled', node: node.address, stall });
}
