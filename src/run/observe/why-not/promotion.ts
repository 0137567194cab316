import { dataAge } from '../../../engine/cluster/election';
import { electionPhase } from '../../../engine/cluster/election-machine';
import { failureWitnesses } from '../../../engine/cluster/opinion';
import {
  clusterSize,
  hasAddress,
  isFailed,
  isFailing,
  quorum,
  type Peer,
} from '../../../engine/cluster/view';
import type { RedisNode } from '../../../engine/server/node';
import { nodeWithId, nowMs, type World } from '../../../engine/world';
import { remainingMsOf, ownersKnownTo, type PromotionBlock } from './obstacle';
import { bringBack, canReach, isRunning, onNode, waitFor, type WayOut } from './ways-out';

type Block = PromotionBlock & { waysOut: WayOut[] };

// From an election's start until the winner is known everywhere.
const ELECTION_MS = 2000;

/** Every lasting condition that keeps a replica from power, or else what it is waiting for. */
export function findPromotionBlocks(world: World, replica: RedisNode, master: Peer): Block[] {
  const { cluster, config } = replica;
  const process = nodeWithId(world, master.id);
  const isInTouch = process !== undefined && canReach(world, replica, process);
  if (!hasAddress(master)) return [{ reason: 'addressLost', waysOut: [onNode('force', replica)] }];
  const owners = ownersKnownTo(world, replica);
  const others = owners.filter((owner) => owner !== process);
  const reports = others.filter(
    (owner) => isRunning(owner) && !(process && canReach(world, owner, process)),
  ).length;
  const needed = quorum(cluster);
  const revival = bringBack(world, replica, process ? [process] : []);
  if (process && isRunning(process) && !isFailed(master) && reports < needed) {
    return isInTouch ? [] : [{ reason: 'masterIsUp', reports, quorum: needed, waysOut: revival }];
  }

  const reachable = owners.filter((owner) => canReach(world, replica, owner)).length;
  const byHand = onNode(reachable < needed ? 'takeover' : 'force', replica);
  const blocks: Block[] = [];
  if (reachable < needed) {
    const waysOut = [...bringBack(world, replica, owners), byHand];
    const size = clusterSize(cluster);
    blocks.push({ reason: 'noMajority', reachable, quorum: needed, size, waysOut });
  }
  if (config['cluster-replica-no-failover']) {
    const waysOut = [...revival, onNode('allowFailover', replica), byHand];
    blocks.push({ reason: 'noFailover', waysOut });
  }
  const { isTooOld, dataAgeMs, limitMs } = dataAge(world, replica);
  if (isTooOld) {
    const waysOut = [...revival, byHand, onNode('ignoreDataAge', replica)];
    blocks.push(
      dataAgeMs === undefined
        ? { reason: 'neverSynced', waysOut }
        : { reason: 'staleReplica', dataAgeMs, limitMs, waysOut },
    );
  }
  if (blocks.length > 0) return blocks;
  return [isFailed(master) ? electionWait(world, replica) : detectionWait(world, replica, master)];
}

function detectionWait(world: World, replica: RedisNode, master: Peer): Block {
  const nodeTimeoutMs = replica.config['cluster-node-timeout'];
  // The next ping, and then the next report, are each at most half a timeout away.
  if (!isFailing(master)) {
    const waysOut = [waitFor(2 * nodeTimeoutMs + ELECTION_MS), onNode('force', replica)];
    return { reason: 'waitingForTimeout', nodeTimeoutMs, waysOut };
  }
  return {
    reason: 'waitingForReports',
    reports: failureWitnesses(replica, master, nowMs(world)).length,
    quorum: quorum(replica.cluster),
    waysOut: [waitFor(nodeTimeoutMs + ELECTION_MS)],
  };
}

function electionWait(world: World, replica: RedisNode): Block {
  const { election } = replica.cluster;
  const { rank, epoch, votes } = election.context;
  const remainingMs = remainingMsOf(world, election);
  const phase = electionPhase(election.value);
  if (phase === 'idle' || phase === 'delaying' || phase === 'due') {
    const delayMs = phase === 'delaying' ? remainingMs : 0;
    const waysOut = [waitFor(delayMs + ELECTION_MS)];
    return { reason: 'waitingForDelay', rank, remainingMs: delayMs, waysOut };
  }
  const retry = [waitFor(remainingMs + ELECTION_MS + rank * 1000), onNode('takeover', replica)];
  const tally = { epoch, votes, quorum: quorum(replica.cluster) };
  const rivals = [...world.nodes.values()]
    .map(({ cluster }) => cluster.election)
    .filter((other) => other !== election && other.context.epoch === epoch);
  if (phase !== 'won' && rivals.some(({ context }) => context.votes > 0)) {
    return { reason: 'splitVote', ...tally, waysOut: retry };
  }
  if (phase === 'collectingVotes') return { reason: 'waitingForVotes', ...tally, waysOut: retry };
  return { reason: 'waitingForRetry', remainingMs, waysOut: retry };
}
