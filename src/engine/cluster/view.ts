import type { Chart } from '../simulation/chart';
import type { ConnectionId } from '../simulation/packets';
import type { ClusterStateValue } from './cluster-state-machine';
import type { ElectionContext, ElectionValue } from './election-machine';
import type { ManualFailoverContext } from './manual-failover-machine';
import type { ManualFailoverValue } from './manual-failover-phase';
import type { BusBody } from './messages';
import type { OpenSlotContext, OpenSlotValue } from './open-slot-machine';
import type { RoleValue } from './role-machine';
import { slotsByOwner, type SlotMap } from './slot-map';
import type { SlotSet } from './slot-ranges';

/** 40 hex digits. */
export type NodeId = string;
export type Opinion = 'handshake' | 'ok' | 'pfail' | 'fail';

/** The master of a replica that has only been heard of through gossip. */
export const UNKNOWN_MASTER: NodeId = '';

/** One row of a node's own table of nodes. Times are simulated milliseconds. */
export interface Peer {
  id: NodeId;
  /** Empty, with both ports 0, once another node has answered at its address (`noaddr`). */
  host: string;
  port: number;
  busPort: number;
  hostname: string;
  humanName: string;
  shardId: string;
  /** Undefined for a master. */
  masterId: NodeId | undefined;
  noFailover: boolean;
  configEpoch: number;
  offset: number;
  opinion: Chart<Opinion | 'unknown'>;
  /** The link that this node opened to it. An attempt that is still pending counts. */
  link: ConnectionId | undefined;
  linkOpenedMs: number;
  /** What the link says first once it connects. Undefined while it is connected. */
  greeting: 'PING' | 'MEET' | undefined;
  /** Of the ping that is outstanding. */
  pingSentMs: number | undefined;
  pongReceivedMs: number | undefined;
  dataReceivedMs: number | undefined;
  /** When each master last reported it as failing. */
  failureReports: Map<NodeId, number> | undefined;
  /** When this node last voted to replace it. */
  votedMs: number | undefined;
  /** A master that has had replicas, or was meant to, and so may be sent a spare one. */
  wantsReplicas: boolean;
  orphanedMs: number | undefined;
}

/** All that one node believes about the cluster. It changes only by messages and commands. */
export interface ClusterView {
  /** The first is the node itself. */
  peers: [Peer, ...Peer[]];
  /** Positions in `peers`. Immutable. */
  peerIndex: ReadonlyMap<NodeId, number>;
  /** Links that other nodes opened, with each one's node once it has spoken. */
  inboundLinks: Map<ConnectionId, NodeId | undefined>;
  currentEpoch: number;
  lastVoteEpoch: number;
  slots: SlotMap;
  /** Slots whose owner on record has stopped claiming them. */
  disowned: SlotSet;
  /** Only the slots that are migrating or importing. */
  openSlots: Map<number, Chart<OpenSlotValue, OpenSlotContext>>;
  /** Forgotten nodes, and the second at which each ban ends. */
  blacklist: Map<NodeId, number>;
  role: Chart<RoleValue>;
  election: Chart<ElectionValue, ElectionContext>;
  manualFailover: Chart<ManualFailoverValue, ManualFailoverContext>;
  state: Chart<ClusterStateValue>;
  /** A flag, role or slot has changed, so `state` is judged again when this event ends. */
  stateIsStale: boolean;
  /** False while no peer is in PFAIL, which spares each heartbeat a search of the table. */
  maySuspect: boolean;
  /** The last reason logged for a stalled election, which is repeated only every 10 s. */
  lastStall: { readonly reason: string; readonly atSeconds: number } | undefined;
  messagesSent: Partial<Record<BusBody['type'], number>>;
  messagesReceived: Partial<Record<BusBody['type'], number>>;
  linksOverLimit: number;
}

export const myself = (view: ClusterView): Peer => view.peers[0];

export function findPeer(view: ClusterView, id: NodeId | undefined): Peer | undefined {
  const index = id === undefined ? undefined : view.peerIndex.get(id);
  return index === undefined ? undefined : view.peers[index];
}

export const isMaster = (peer: Peer): boolean => peer.masterId === undefined;
export const hasAddress = (peer: Peer): boolean => peer.port !== 0;
export const isFailed = (peer: Peer): boolean => peer.opinion.value === 'fail';
export const inHandshake = (peer: Peer): boolean => peer.opinion.value === 'handshake';
export const isFailing = (peer: Peer): boolean => isFailed(peer) || peer.opinion.value === 'pfail';

export const myMaster = (view: ClusterView): Peer | undefined =>
  findPeer(view, myself(view).masterId);

/** The master whose slots and epoch a node speaks for: its own if it has one, or else itself. */
export const shardMaster = (view: ClusterView, peer: Peer): Peer =>
  findPeer(view, peer.masterId) ?? peer;

export const replicasOf = (view: ClusterView, master: Peer): Peer[] =>
  view.peers.filter((peer) => peer.masterId === master.id);

export const ownsSlots = (view: ClusterView, peer: Peer): boolean =>
  slotsByOwner(view.slots).has(peer.id);

/** Masters that own at least one slot, failed ones included. */
export const clusterSize = (view: ClusterView): number => slotsByOwner(view.slots).size;
export const quorum = (view: ClusterView): number => Math.floor(clusterSize(view) / 2) + 1;

export const isClusterOk = (view: ClusterView): boolean => view.state.value === 'ok';

export const migratingTo = (view: ClusterView, slot: number): NodeId | undefined =>
  view.openSlots.get(slot)?.context.target;
export const importingFrom = (view: ClusterView, slot: number): NodeId | undefined =>
  view.openSlots.get(slot)?.context.source;
