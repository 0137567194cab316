import type { ElectionStall, Fact, FactOf, VoteDenial } from '../facts';
import { notice, OFFERING_HISTORY, warning, type LogLine } from './log-line';

function denialEnding(denial: VoteDenial): string {
  switch (denial.reason) {
    case 'staleEpoch':
      return `reqEpoch (${denial.requestEpoch}) < curEpoch(${denial.currentEpoch})`;
    case 'alreadyVoted':
      return `already voted for epoch ${denial.currentEpoch}`;
    case 'isMaster':
      return 'it is a master node';
    case 'unknownMaster':
      return "I don't know its master";
    case 'masterIsUp':
      return 'its master is up';
    case 'votedRecently':
      return `can't vote about this master before ${denial.remainingMs} milliseconds`;
    case 'staleSlots':
      return `slot ${denial.slot} epoch (${denial.slotEpoch}) > reqEpoch (${denial.requestEpoch})`;
  }
}

const STALLS: Record<ElectionStall['reason'], string> = {
  staleData:
    "Disconnected from master for longer than allowed. Please check the 'cluster-replica-validity-factor' configuration option.",
  waitingDelay: 'Waiting the delay before I can start a new failover.',
  waitingVotes: 'Waiting for votes, but majority still not reached.',
  expired: 'Failover attempt expired.',
};

const CLEARED = {
  replica: 'replica is reachable again.',
  slotlessMaster: 'master without slots is reachable again.',
  slotOwner: ' is reachable again and nobody is serving its slots after some time.',
};

const ACCEPTED = {
  default: 'Manual failover user request accepted.',
  force: 'Forced failover user request accepted.',
  takeover: 'Taking over the master (user request).',
};

function electionLines(fact: Fact): LogLine[] | undefined {
  switch (fact.type) {
    case 'electionScheduled':
      return notice(
        `Start of election delayed for ${fact.delayMs} milliseconds (rank #${fact.rank}, offset ${fact.offset}).`,
      );
    case 'rankWorsened':
      return notice(
        `Replica rank updated to #${fact.rank}, added ${fact.addedMs} milliseconds of delay.`,
      );
    case 'electionStarted':
      return notice(`Starting a failover election for epoch ${fact.epoch}.`);
    case 'voteGranted':
      return notice(`Failover auth granted to ${fact.candidate} () for epoch ${fact.epoch}`);
    case 'voteDenied': {
      const name = fact.denial.reason === 'votedRecently' ? '' : '()';
      return warning(
        `Failover auth denied to ${fact.candidate} ${name}: ${denialEnding(fact.denial)}`,
      );
    }
    case 'electionStalled': {
      const { stall } = fact;
      const votes =
        'votes' in stall
          ? [`Needed quorum: ${stall.quorum}. Number of votes received so far: ${stall.votes}`]
          : [];
      return notice(`Currently unable to failover: ${STALLS[stall.reason]}`, ...votes);
    }
    case 'electionWon':
      return notice(
        "Failover election won: I'm the new master.",
        `configEpoch set to ${fact.epoch} after successful failover`,
      );
    case 'manualFailoverAccepted':
      return notice(ACCEPTED[fact.mode]);
    case 'writesPaused':
      return notice(`Manual failover requested by replica ${fact.replica} ().`);
    case 'pausedOffsetHeard':
      return notice(
        `Received replication offset for paused master manual failover: ${fact.offset}`,
      );
    case 'caughtUpForFailover':
      return notice('All master replication stream processed, manual failover can start.');
    case 'manualFailoverTimedOut':
      return warning('Manual failover timed out.');
    default:
      return undefined;
  }
}

function followingLines({ master, reason, wasMaster }: FactOf<'following'>): LogLine[] {
  const why = {
    command: [],
    lostLastSlot: [
      `Configuration change detected. Reconfiguring myself as a replica of ${master} ()`,
    ],
    masterIsReplica: [
      `I'm a sub-replica! Reconfiguring myself as a replica of grandmaster ${master} ()`,
    ],
    orphanedMaster: [`Migrating to orphaned master ${master}`],
  }[reason];
  return notice(...why, ...(wasMaster ? [OFFERING_HISTORY] : []));
}

function demotionLines(fact: FactOf<'peerDemoted'>): LogLine[] {
  const { peer, master, shardId, newShardId, slotCount, configEpoch } = fact;
  if (newShardId === undefined) {
    return notice(
      `A failover occurred in shard ${shardId}; node ${peer} () lost ${slotCount} slot(s) to node ${master} () with a config epoch of ${configEpoch}`,
    );
  }
  return notice(
    `Node ${peer} () is no longer master of shard ${shardId}; removed all ${slotCount} slot(s) it used to own`,
    ...(newShardId ? [`Node ${peer} () is now part of shard ${newShardId}`] : []),
  );
}

function epochLines(fact: FactOf<'epochBumped'>): LogLine[] {
  if (fact.reason === 'collision') {
    return notice(
      `WARNING: configEpoch collision with node ${fact.peer} (). configEpoch set to ${fact.configEpoch}`,
    );
  }
  const imported =
    fact.reason === 'import' ? [`configEpoch updated after importing slot ${fact.slot}`] : [];
  return notice(`New configEpoch set to ${fact.configEpoch}`, ...imported);
}

export function clusterLogLines(fact: Fact): LogLine[] | undefined {
  switch (fact.type) {
    case 'peerFailed':
      return notice(`Marking node ${fact.peer} () as failing (quorum reached).`);
    case 'failHeard':
      return notice(`FAIL message received from ${fact.from} () about ${fact.peer} ()`);
    case 'failCleared':
      return notice(`Clear FAIL state for node ${fact.peer} ():${CLEARED[fact.as]}`);
    case 'clusterUp':
      return notice('Cluster state changed: ok');
    case 'clusterDown':
      return warning('Cluster state changed: fail');
    case 'ownAddressLearnt':
      return notice(`IP address for this node updated to ${fact.host}`);
    case 'peerAddressChanged':
      return notice(`Address updated for node ${fact.peer} (), now ${fact.address}`);
    case 'reset':
      return fact.hard
        ? notice(
            'configEpoch set to 0 via CLUSTER RESET HARD',
            `Node hard reset, now I'm ${fact.nodeId}`,
          )
        : [];
    case 'epochSet':
      return notice(`configEpoch set to ${fact.configEpoch} via CLUSTER SET-CONFIG-EPOCH`);
    case 'epochBumped':
      return epochLines(fact);
    case 'following':
      return followingLines(fact);
    case 'peerDemoted':
      return demotionLines(fact);
    default:
      return electionLines(fact);
  }
}
