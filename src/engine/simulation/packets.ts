import type { Address } from '../address';
import type { Bytes } from '../bytes';
import type { BusMessage } from '../cluster/messages';
import type { FactId } from '../facts';
import type { Entry } from '../keyspace/keyspace';
import type { ReplicationMessage } from '../replication/state';
import type { Reply } from '../reply';
import type { Random } from './random';

/** A node's address, or the name of a client program, such as `job/3` or `app/shop`. */
export type Endpoint = string;
export type ConnectionId = number;
export type Command = readonly Bytes[];

export interface MigratedKey {
  readonly key: Bytes;
  readonly entry: Entry;
}

export type Payload =
  /** TCP's own: SYN, its two answers, and FIN or RST. */
  | { readonly type: 'connect' | 'connected' | 'refused' | 'closed' }
  | { readonly type: 'bus'; readonly message: BusMessage }
  /** Several commands in one packet are a pipeline. */
  | { readonly type: 'commands'; readonly commands: readonly Command[] }
  | { readonly type: 'replies'; readonly replies: readonly Reply[] }
  /** MIGRATE's RESTORE-ASKING commands, with the values by reference instead of serialised. */
  | { readonly type: 'restore'; readonly keys: readonly MigratedKey[]; readonly replace: boolean }
  | { readonly type: 'replication'; readonly message: ReplicationMessage };

export interface Packet {
  readonly connection: ConnectionId;
  readonly from: Endpoint;
  readonly to: Endpoint;
  readonly payload: Payload;
  readonly sentUs: number;
  /** When it arrives, unless a cut stalls it. */
  readonly arrivesUs: number;
  readonly step: number;
  readonly cause: FactId | undefined;
  /** Part of the story: not a heartbeat, TCP's own, or bulk traffic. */
  readonly notable: boolean;
}

/** Immutable: a change replaces it. */
export interface Connection {
  readonly opener: Endpoint;
  readonly listener: Address;
  readonly port: 'client' | 'bus';
  readonly openAtOpener: boolean;
  /** False until the listener's kernel has accepted it, and again once it closes. */
  readonly openAtListener: boolean;
}

export type NetworkFault = { readonly sinceUs: number; readonly fact: FactId } & (
  | { readonly type: 'partition'; readonly side: readonly Address[] }
  | {
      readonly type: 'cut';
      readonly between: readonly [Address, Address];
      readonly busOnly: boolean;
    }
);

/** One way. Each packet takes `latencyUs` plus a uniform draw of up to `jitterUs`. */
export interface Latency {
  readonly latencyUs: number;
  readonly jitterUs: number;
}

export interface Network {
  connections: Map<ConnectionId, Connection>;
  lastConnectionId: ConnectionId;
  /** For each direction of a connection with packets in flight, when the last one arrives. */
  lastArrivalUs: Map<number, number>;
  /** For each direction that met a cut, what waits for TCP's next retransmission. */
  stalled: Map<number, { packets: Packet[]; retries: number }>;
  faults: NetworkFault[];
  /** The latest heal or change of latency. */
  lastChange: FactId | undefined;
  /** The node beside which a client sits, sharing its cuts. Any other client reaches every node. */
  places: Map<Endpoint, Address>;
  latency: Latency;
  /** By `linkName`, the links that differ from `latency`. */
  linkLatencies: Map<string, Latency>;
  random: Random;
}
