import type { Address } from './address';
import type { Bytes } from './bytes';
import type { SlotSet } from './cluster/slot-ranges';
import type { NodeId } from './cluster/view';
import type { Keyspace } from './keyspace/keyspace';
import type { Reply } from './reply';
import type { Command, ConnectionId, Endpoint } from './simulation/packets';

export type FactId = number;

/** Something that happened, with the numbers behind it. Logs, narration and goals all read these. */
export type Fact = FactBody & {
  /** Consecutive from 1. */
  readonly id: FactId;
  readonly cause: FactId | undefined;
  readonly step: number;
  readonly atUs: number;
};

export type FactOf<Type extends Fact['type']> = Extract<Fact, { type: Type }>;

export type FactBody = LabFact | ((NodeFact | LossFact) & { node: Address });

export type NodeFact =
  | ProcessFact
  | MembershipFact
  | FailureFact
  | ElectionFact
  | SlotFact
  | ReplicationFact
  | ClientFact;

/** What the learner or the script did. Every chain of causes ends at one of these, or at a timer. */
export type LabFact =
  | { type: 'lineStarted'; line: number }
  | { type: 'partitioned'; side: readonly Address[] }
  | { type: 'linkCut'; between: readonly [Address, Address]; busOnly: boolean }
  | { type: 'healed' }
  | {
      type: 'latencyChanged';
      between: readonly [Address, Address] | undefined;
      latencyUs: number;
      jitterUs: number;
    };

export type ProcessFact =
  | {
      type: 'started';
      nodeId: NodeId;
      pid: number;
      isRestart: boolean;
      hadNodesConf: boolean;
      asReplica: boolean;
      loadedFrom: 'aof' | 'rdb' | undefined;
      keys: number;
    }
  | { type: 'killed' }
  | { type: 'paused' }
  | { type: 'resumed' }
  | { type: 'shutdownRequested'; bySignal: boolean; waitsForReplicas: boolean }
  | { type: 'shutDown'; saved: boolean }
  | { type: 'wiped'; data: boolean; nodesConf: boolean }
  | { type: 'saved'; background: boolean; keys: number };

export type MembershipFact =
  | { type: 'handshakeStarted'; address: Address; byCommand: boolean }
  | { type: 'handshakeExpired'; address: Address; timeoutMs: number }
  | { type: 'peerAdded'; peer: NodeId; gossipedBy: NodeId | undefined }
  | { type: 'ownAddressLearnt'; host: string }
  | { type: 'peerAddressChanged'; peer: NodeId; address: Address }
  | { type: 'peerAddressLost'; peer: NodeId; answeredAs: NodeId }
  | { type: 'peerForgotten'; peer: NodeId; byCommand: boolean; banSeconds: number }
  | { type: 'reset'; hard: boolean; nodeId: NodeId };

export type FailureFact =
  | { type: 'peerSuspected'; peer: NodeId; pingAgeMs: number; nodeTimeoutMs: number }
  | { type: 'suspicionCleared'; peer: NodeId }
  /** Only when a reporter is new; a refreshed report is not news. */
  | { type: 'failureReported'; peer: NodeId; reporter: NodeId; reports: number; quorum: number }
  | {
      type: 'peerFailed';
      peer: NodeId;
      /** The node itself is among them if it is a master. */
      reporters: readonly NodeId[];
      quorum: number;
      size: number;
      windowMs: number;
    }
  | { type: 'failHeard'; peer: NodeId; from: NodeId }
  | { type: 'failCleared'; peer: NodeId; as: 'replica' | 'slotlessMaster' | 'slotOwner' }
  | { type: 'clusterUp' }
  | { type: 'clusterDown'; reason: 'minority'; reachable: number; quorum: number; size: number }
  | { type: 'clusterDown'; reason: 'uncovered'; failed: readonly NodeId[]; unassigned: number };

export type VoteDenial =
  | { reason: 'staleEpoch'; requestEpoch: number; currentEpoch: number }
  | { reason: 'alreadyVoted'; currentEpoch: number }
  | { reason: 'isMaster' }
  | { reason: 'unknownMaster' }
  | { reason: 'masterIsUp'; master: NodeId }
  | { reason: 'votedRecently'; master: NodeId; remainingMs: number }
  | { reason: 'staleSlots'; slot: number; slotEpoch: number; requestEpoch: number };

export type ElectionStall =
  /** No age: the replica's link has never been up. */
  | { reason: 'staleData'; dataAgeMs: number | undefined; limitMs: number }
  | { reason: 'waitingDelay' }
  | { reason: 'waitingVotes' | 'expired'; votes: number; quorum: number };

export type ManualFailoverMode = 'default' | 'force' | 'takeover';

export type ElectionFact =
  | { type: 'electionScheduled'; master: NodeId; delayMs: number; rank: number; offset: number }
  | { type: 'rankWorsened'; rank: number; addedMs: number }
  | { type: 'electionStarted'; master: NodeId; epoch: number; quorum: number; manual: boolean }
  | { type: 'voteGranted'; candidate: NodeId; epoch: number }
  | { type: 'voteDenied'; candidate: NodeId; denial: VoteDenial }
  | { type: 'voteReceived'; voter: NodeId; epoch: number; votes: number; quorum: number }
  | { type: 'electionExpired'; votes: number; quorum: number; retryInMs: number }
  | { type: 'electionStalled'; stall: ElectionStall }
  | { type: 'electionWon'; epoch: number; votes: number; quorum: number }
  /** After a won election or a TAKEOVER. */
  | { type: 'promoted'; oldMaster: NodeId; configEpoch: number; slots: SlotSet; offset: number }
  | { type: 'manualFailoverAccepted'; mode: ManualFailoverMode }
  | { type: 'writesPaused'; replica: NodeId; offset: number }
  | { type: 'pausedOffsetHeard'; offset: number }
  | { type: 'caughtUpForFailover'; offset: number }
  | { type: 'manualFailoverTimedOut' };

export type FollowReason = 'command' | 'lostLastSlot' | 'masterIsReplica' | 'orphanedMaster';

export type SlotFact =
  | { type: 'epochBumped'; configEpoch: number; reason: 'takeover' | 'command' }
  | { type: 'epochBumped'; configEpoch: number; reason: 'import'; slot: number }
  | { type: 'epochBumped'; configEpoch: number; reason: 'collision'; peer: NodeId }
  | { type: 'epochSet'; configEpoch: number }
  /** This node's map changed because of a claim that it heard. */
  | {
      type: 'slotsRebound';
      slots: SlotSet;
      owner: NodeId;
      configEpoch: number;
      previous: readonly { owner: NodeId; configEpoch: number }[];
    }
  /** By ADDSLOTS, DELSLOTS, FLUSHSLOTS or SETSLOT NODE. */
  | { type: 'slotsAssigned'; slots: SlotSet; owner: NodeId | undefined }
  | { type: 'updateSent'; to: NodeId; owner: NodeId; configEpoch: number; staleEpoch: number }
  | { type: 'following'; master: NodeId; wasMaster: boolean; reason: FollowReason }
  | {
      type: 'peerDemoted';
      peer: NodeId;
      master: NodeId;
      shardId: string;
      /** Undefined when it stayed in its shard, which is a failover. */
      newShardId: string | undefined;
      slotCount: number;
      configEpoch: number;
    }
  | { type: 'dirtyKeysDeleted'; slots: SlotSet; keys: number }
  | { type: 'slotOpened'; slot: number; as: 'migrating' | 'importing'; peer: NodeId }
  | { type: 'slotClosed'; slot: number }
  | { type: 'keysMigrated'; target: Address; keys: readonly Bytes[]; blockedUs: number }
  | { type: 'migrateFailed'; target: Address; during: 'connecting' | 'writing' | 'reading' };

export type FullSyncReason = 'noHistory' | 'otherHistory' | 'aheadOfMaster' | 'beyondBacklog';

export type LinkOccasion = 'newMaster' | 'reconnect' | 'retry' | 'timeout';

export type ReplicationFact =
  | { type: 'masterLinkOpening'; master: Address; occasion: LinkOccasion }
  | { type: 'masterLinkRefused'; master: Address }
  | { type: 'masterLinkTimedOut'; during: 'connecting' | 'syncing' | 'streaming' }
  | { type: 'masterLinkLost'; master: Address }
  | { type: 'syncRequested'; master: Address; replId: string; offset: number }
  | { type: 'syncPostponed'; master: Address }
  | { type: 'partialSyncAccepted'; replica: Address; offset: number; bytes: number }
  | {
      type: 'fullSyncNeeded';
      replica: Address;
      reason: FullSyncReason;
      /** The master waits a while for more replicas that could share the snapshot. */
      isDelayed: boolean;
      asked: { replId: string; offset: number };
      own: { replId: string; previousId: string | undefined; sharedOffset: number };
    }
  | { type: 'snapshotSent'; replica: Address; keys: number; offset: number; diskless: boolean }
  | { type: 'replicaOnline'; replica: Address }
  | { type: 'replicaLost'; replica: Address; timedOut: boolean }
  | { type: 'partialSyncDone'; master: Address; newReplId: string | undefined }
  | { type: 'fullSyncStarted'; master: Address; replId: string; offset: number }
  | { type: 'fullSyncDone'; master: Address; keys: number; keysBefore: number }
  | { type: 'replicationIdChanged'; previousId: string; replId: string; offset: number }
  | { type: 'backlogFreed'; ttlSeconds: number };

export type ClientFact =
  /** Only for notable requests: what a learner typed, not bulk traffic. */
  {
    type: 'commandAnswered';
    client: Endpoint;
    connection: ConnectionId;
    command: Command;
    keys: readonly Bytes[];
    reply: Reply;
    asking: boolean;
    /** Of the write that it made, if it made one. */
    writeId: number | undefined;
  };

export type LossReason =
  | 'failover'
  | 'forcedFailover'
  | 'takeover'
  | 'staleMaster'
  | 'restartedEmpty'
  | 'oldSnapshot'
  | 'dirtySlots'
  | 'reset';

/** No node knows of it: an observer reports it, with the first writes of each loss. */
export interface LossFact {
  type: 'writesLost';
  reason: LossReason;
  successor: Address | undefined;
  count: number;
}

/** Too frequent to keep as facts, so observers fold them as they come. */
export type KeyChange = { readonly node: Address } & (
  | {
      /** Executed for a client, whose reply follows. */
      readonly type: 'client';
      readonly writeId: number;
      readonly command: Command;
      /** Each changed key, with the write that had made its entry if it had one. */
      readonly overwrote: ReadonlyMap<Bytes, number | undefined>;
      readonly client: Endpoint;
      readonly connection: ConnectionId;
    }
  /** Applied by a replica. */
  | { readonly type: 'stream'; readonly writeId: number }
  /** The whole keyspace was replaced, by a restart, a full sync or a reset. */
  | { readonly type: 'replaced'; readonly before: Keyspace }
);
