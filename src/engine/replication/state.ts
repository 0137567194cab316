import type { Address } from '../address';
import type { Keyspace } from '../keyspace/keyspace';
import type { Chain } from '../simulation/chain';
import type { Chart } from '../simulation/chart';
import type { Command, ConnectionId } from '../simulation/packets';
import type { MasterLinkContext, MasterLinkValue } from './master-link-machine';
import type { ReplicaSyncValue } from './replica-sync-machine';

/** One command of the replication stream. */
export interface StreamEntry {
  readonly command: Command;
  /** Its length as RESP, which is what offsets count. */
  readonly bytes: number;
  /** 0 for the stream's own commands, such as PING. */
  readonly writeId: number;
}

export interface StreamChunk {
  readonly entries: readonly StreamEntry[];
  readonly endOffset: number;
}

export type ReplicationMessage =
  /** `offset` is how much of that history the replica has. */
  | { readonly type: 'PSYNC'; readonly replId: string; readonly offset: number }
  | { readonly type: 'CONTINUE'; readonly replId: string }
  | { readonly type: 'FULLRESYNC'; readonly replId: string; readonly offset: number }
  | { readonly type: 'NOMASTERLINK' | 'keepalive' }
  | {
      readonly type: 'snapshot';
      readonly keyspace: Keyspace;
      readonly replId: string;
      readonly offset: number;
    }
  | { readonly type: 'stream'; readonly chunk: StreamChunk }
  | { readonly type: 'ACK'; readonly offset: number };

/** A master's record of one replica. */
export interface AttachedReplica {
  readonly address: Address;
  sync: Chart<ReplicaSyncValue>;
  attachedSeconds: number;
  ackedOffset: number;
  ackedSeconds: number;
  overSoftLimitSinceSeconds: number | undefined;
}

export interface Backlog {
  chunks: Chain<StreamChunk>;
  /** The offset just before the oldest byte that `chunks` holds. */
  startOffset: number;
}

export interface Replication {
  replId: string;
  /** The history before the last promotion, and the offset up to which it is shared. */
  previous: { readonly replId: string; readonly offset: number } | undefined;
  offset: number;
  backlog: Backlog | undefined;
  /** Executed in this event, and not yet sent. */
  unsent: StreamEntry[];
  /** Whether the stream has named its database since the last full sync or promotion. */
  selectedDb: boolean;
  wantsAcks: boolean;
  replicas: Map<ConnectionId, AttachedReplica>;
  /** For min-replicas-to-write. It is recounted each second, not for each write. */
  goodReplicas: number;
  aloneSinceSeconds: number;
  syncCounts: { full: number; partialOk: number; partialError: number };

  masterLink: Chart<MasterLinkValue, MasterLinkContext>;
  masterConnection: ConnectionId | undefined;
  lastHeardSeconds: number;
  /** Undefined if the link has never been up, which bars the replica from elections. */
  linkDownSinceSeconds: number | undefined;
}
