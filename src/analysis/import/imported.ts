import type { Note } from '../input-error';
import type { Topology } from '../topology';

/** Directives that the lab simulates, by name. No other directive of a file is ever kept. */
export type Settings = Readonly<Record<string, string>>;

/** From CLUSTER NODES or nodes.conf. */
export interface ImportedCluster {
  readonly kind: 'cluster';
  readonly nodes: Topology;
  readonly currentEpoch: number;
  readonly lastVoteEpoch: number;
  readonly settings: Settings;
  readonly notes: readonly Note[];
}

export interface FreshNode {
  readonly name: string | undefined;
  readonly host: string;
  readonly port: number;
  readonly settings: Settings;
  /** Where the file describes it. */
  readonly line: number;
}

/** From a Compose file or a redis.conf: servers that haven't met yet. */
export interface ImportedServers {
  readonly kind: 'compose' | 'conf';
  readonly nodes: readonly FreshNode[];
  /** For each master, once they form a cluster. */
  readonly replicas: number;
  readonly notes: readonly Note[];
}

export type Imported = ImportedCluster | ImportedServers;
