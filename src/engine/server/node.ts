import type { Address } from '../address';
import type { Bytes } from '../bytes';
import type { SavedCluster } from '../cluster/nodes-conf';
import type { ClusterView } from '../cluster/view';
import type { FactId } from '../facts';
import type { Keyspace } from '../keyspace/keyspace';
import type { Replication } from '../replication/state';
import type { Reply } from '../reply';
import type { Chart } from '../simulation/chart';
import type { Command, ConnectionId, Endpoint } from '../simulation/packets';
import type { Random } from '../simulation/random';
import type { ScheduledEvent } from '../simulation/scheduler';
import type { Config } from './config';
import type { MigrateValue } from './migrate-machine';
import type { Migration } from './migrate';
import type { ProcessValue } from './process-machine';

/** A server's record of one client connection. */
export interface Client {
  readonly id: ConnectionId;
  readonly endpoint: Endpoint;
  asking: boolean;
  readonly: boolean;
  /** From MULTI on. `spoiled` makes EXEC answer EXECABORT. */
  transaction: { queued: Command[]; spoiled: boolean } | undefined;
  watch: { keys: Set<Bytes>; touched: boolean } | undefined;
  channels: Set<Bytes>;
  patterns: Set<Bytes>;
  shardChannels: Set<Bytes>;
  name: Bytes;
  /** The replication offset after its last write, which WAIT compares. */
  writeOffset: number;
  blocked: Blocked | undefined;
  /** Received, and not yet executed because the client is blocked. */
  pending: Command[];
  /** Sent when the event ends, together with the replication stream. */
  outbox: Reply[];
  /** Of its latest request, for a reply that comes later. */
  notable: boolean;
  cause: FactId | undefined;
}

export type Blocked = { readonly command: Command } & (
  | { readonly on: 'replicas'; readonly wanted: number; readonly deadlineMs: number | undefined }
  /** BLPOP and the like. The lowest `turn` has waited longest. */
  | {
      readonly on: 'keys';
      readonly keys: readonly Bytes[];
      readonly deadlineMs: number | undefined;
      readonly turn: number;
    }
  | { readonly on: 'migrate' | 'shutdown' }
  /** The command hasn't run, and is tried again when writes resume. */
  | { readonly on: 'writePause' }
);

export interface Snapshot {
  readonly keyspace: Keyspace;
  /** Lets a restart resume replication where the snapshot stands. An AOF has none. */
  readonly history: { readonly replId: string; readonly offset: number } | undefined;
}

/** What survives a kill. */
export interface Disk {
  nodesConf: SavedCluster | undefined;
  rdb: Snapshot | undefined;
  aof: Snapshot | undefined;
}

/** Counters since the process started. */
export interface Stats {
  commands: number;
  connections: number;
  /** By the error's first word, such as MOVED. */
  errors: Map<string, number>;
  expiredKeys: number;
  evictedKeys: number;
  keyspaceHits: number;
  keyspaceMisses: number;
}

/** One simulated redis-server. While it is stopped, its memory stays as it was, for observers. */
export interface RedisNode {
  readonly address: Address;
  readonly host: string;
  readonly port: number;
  /** As a container would be named: `redis-node-1`. */
  readonly name: string;
  /** What it starts with, each time. */
  startConfig: Config;
  /** Whether CONFIG REWRITE has somewhere to write. */
  hasConfigFile: boolean;
  disk: Disk;
  random: Random;
  process: Chart<ProcessValue>;
  /** Of a shutdown that is under way. */
  savesOnExit: boolean;

  pid: number;
  startedMs: number;
  config: Config;
  /** The period of its timer: 100 ms, and a little for the work of each round. */
  tickUs: number;
  ticks: number;
  /** What arrived or fell due while it was paused, or blocked in MIGRATE. */
  inbox: ScheduledEvent[];
  cluster: ClusterView;
  replication: Replication;
  keyspace: Keyspace;
  clients: Map<ConnectionId, Client>;
  migrate: Chart<MigrateValue>;
  migration: Migration | undefined;
  /** By target, the connections that MIGRATE keeps for its next call. */
  migrateLinks: Map<Address, { readonly link: ConnectionId; readonly usedSeconds: number }>;
  /** Lua scripts by SHA-1. */
  scripts: Map<string, Bytes>;
  /** The state of Lua's `math.random`, once a script has used it. */
  luaRandom: number | undefined;
  changesSinceSave: number;
  lastSaveSeconds: number;
  stats: Stats;
}

export const isStopped = (node: RedisNode): boolean => node.process.value === 'stopped';
export const isPaused = (node: RedisNode): boolean => node.process.value === 'paused';
export const processOf = (node: RedisNode): 'running' | 'paused' | 'stopped' =>
  isStopped(node) ? 'stopped' : isPaused(node) ? 'paused' : 'running';
export const isReplica = (node: RedisNode): boolean => node.cluster.role.value !== 'master';
