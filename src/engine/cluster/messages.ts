import type { Bytes } from '../bytes';
import type { SlotSet } from './slot-ranges';
import type { NodeId, Opinion } from './view';

/** What every bus message says about its sender. A replica gives its master's epoch and slots. */
export interface Header {
  readonly sender: NodeId;
  readonly masterId: NodeId | undefined;
  readonly host: string;
  readonly port: number;
  readonly busPort: number;
  readonly currentEpoch: number;
  readonly configEpoch: number;
  readonly offset: number;
  readonly slots: SlotSet;
  readonly noFailover: boolean;
  /** A master that has stopped writes for a manual failover: its offset is final. */
  readonly paused: boolean;
}

/** It has no slots and no epoch: ownership is never learnt by hearsay. */
export interface GossipEntry {
  readonly id: NodeId;
  readonly host: string;
  readonly port: number;
  readonly busPort: number;
  readonly isMaster: boolean;
  readonly opinion: Opinion;
  readonly pongReceivedSeconds: number | undefined;
}

export interface Heartbeat {
  readonly type: 'PING' | 'PONG' | 'MEET';
  readonly gossip: readonly GossipEntry[];
  readonly shardId: string;
  readonly hostname: string;
  readonly humanName: string;
  readonly forgotten: readonly { readonly id: NodeId; readonly ttlSeconds: number }[];
}

export type BusBody =
  | Heartbeat
  | { readonly type: 'FAIL'; readonly about: NodeId }
  | { readonly type: 'FAILOVER_AUTH_REQUEST'; readonly manual: boolean }
  | { readonly type: 'FAILOVER_AUTH_ACK' | 'MFSTART' }
  | {
      readonly type: 'UPDATE';
      readonly owner: NodeId;
      readonly configEpoch: number;
      readonly slots: SlotSet;
    }
  | { readonly type: 'PUBLISH' | 'PUBLISHSHARD'; readonly channel: Bytes; readonly text: Bytes };

export interface BusMessage {
  readonly header: Header;
  readonly body: BusBody;
}

export const HEADER_BYTES = 2256;
export const GOSSIP_ENTRY_BYTES = 104;
export const SHARD_ID_BYTES = 48;
const FORGOTTEN_NODE_BYTES = 56;

// An extension has 8 bytes of its own, and its text is terminated and padded to a multiple of 8.
const nameBytes = (name: string): number => (name ? 8 + Math.ceil((name.length + 1) / 8) * 8 : 0);

/** Its size on a real cluster bus. */
export function busMessageBytes({ body }: BusMessage): number {
  switch (body.type) {
    case 'PING':
    case 'PONG':
    case 'MEET':
      return (
        HEADER_BYTES +
        body.gossip.length * GOSSIP_ENTRY_BYTES +
        SHARD_ID_BYTES +
        body.forgotten.length * FORGOTTEN_NODE_BYTES +
        nameBytes(body.hostname) +
        nameBytes(body.humanName)
      );
    case 'FAIL':
      return HEADER_BYTES + 40;
    case 'UPDATE':
      return HEADER_BYTES + 2096;
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      return HEADER_BYTES + 8 + body.channel.length + body.text.length;
    default:
      return HEADER_BYTES;
  }
}

/** How many entries a heartbeat aims for, among this many known nodes. */
export const wantedGossipEntries = (nodes: number): number =>
  Math.max(0, Math.min(Math.max(3, Math.floor(nodes / 10)), nodes - 2));
