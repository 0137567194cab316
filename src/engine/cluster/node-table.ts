import { createChart } from '../simulation/chart';
import { cloneArray, cloneWith } from '../simulation/clone';
import { randomId, type Random } from '../simulation/random';
import { NO_ELECTION } from './election-machine';
import { assignSlots, EMPTY_SLOT_MAP } from './slot-map';
import { NO_SLOTS, subtractSlots, type SlotSet } from './slot-ranges';
import { findPeer, isMaster, ownsSlots, replicasOf } from './view';
import type { ClusterView, NodeId, Peer } from './view';

export type BusAddress = Pick<Peer, 'host' | 'port' | 'busPort'>;

const NOT_YET_KNOWN: Peer['opinion'] = createChart('unknown', {});

export function createPeer(random: Random, id: NodeId, { host, port, busPort }: BusAddress): Peer {
  return {
    // Each tick reads these of every peer, so they lie together, in one line of the CPU's cache.
    link: undefined,
    pingSentMs: undefined,
    pongReceivedMs: undefined,
    masterId: undefined,
    opinion: NOT_YET_KNOWN,
    id,
    host,
    port,
    busPort,
    hostname: '',
    humanName: '',
    shardId: randomId(random),
    noFailover: false,
    configEpoch: 0,
    offset: 0,
    linkOpenedMs: 0,
    greeting: 'PING',
    dataReceivedMs: undefined,
    failureReports: undefined,
    votedMs: undefined,
    wantsReplicas: false,
    orphanedMs: undefined,
  };
}

/** Most objects of a large cluster are peers. In `createPeer`'s order, both have one layout. */
function clonePeer(peer: Peer): Peer {
  return {
    link: peer.link,
    pingSentMs: peer.pingSentMs,
    pongReceivedMs: peer.pongReceivedMs,
    masterId: peer.masterId,
    opinion: peer.opinion,
    id: peer.id,
    host: peer.host,
    port: peer.port,
    busPort: peer.busPort,
    hostname: peer.hostname,
    humanName: peer.humanName,
    shardId: peer.shardId,
    noFailover: peer.noFailover,
    configEpoch: peer.configEpoch,
    offset: peer.offset,
    linkOpenedMs: peer.linkOpenedMs,
    greeting: peer.greeting,
    dataReceivedMs: peer.dataReceivedMs,
    failureReports: peer.failureReports && new Map(peer.failureReports),
    votedMs: peer.votedMs,
    wantsReplicas: peer.wantsReplicas,
    orphanedMs: peer.orphanedMs,
  };
}

export const cloneView = (view: ClusterView): ClusterView =>
  cloneWith(view, {
    peers: cloneArray(view.peers, clonePeer),
    inboundLinks: new Map(view.inboundLinks),
    slots: view.slots,
    disowned: view.disowned,
  });

/** The view of a node that knows only itself. It learns its own IP from the first peer to call. */
export function createView(random: Random): ClusterView {
  const me = createPeer(random, randomId(random), { host: '', port: 0, busPort: 0 });
  me.opinion = createChart('ok', {});
  return cloneView({
    peers: [me],
    peerIndex: Object.freeze(new Map([[me.id, 0]])),
    inboundLinks: new Map(),
    currentEpoch: 0,
    lastVoteEpoch: 0,
    slots: EMPTY_SLOT_MAP,
    disowned: NO_SLOTS,
    openSlots: new Map(),
    blacklist: new Map(),
    role: createChart('master', {}),
    election: createChart('idle', NO_ELECTION),
    manualFailover: createChart('idle', {}),
    state: createChart('off', {}),
    stateIsStale: false,
    maySuspect: false,
    lastStall: undefined,
    messagesSent: {},
    messagesReceived: {},
    linksOverLimit: 0,
  });
}

/** Call after any change to which peers there are, or to an ID. */
export function reindex(view: ClusterView): void {
  const index = new Map<NodeId, number>();
  view.peers.forEach(({ id }, position) => index.set(id, position));
  view.peerIndex = Object.freeze(index);
}

export function addPeer(view: ClusterView, peer: Peer): void {
  view.peers.push(peer);
  reindex(view);
}

/** Records whom a node follows, or with undefined that it is a master. */
export function setMasterOf(view: ClusterView, peer: Peer, masterId: NodeId | undefined): void {
  if (peer.masterId === masterId) return;
  const former = findPeer(view, peer.masterId);
  peer.masterId = masterId;
  // A promoted replica has lost its partner, and so deserves a spare.
  peer.wantsReplicas = masterId === undefined && former !== undefined;
  if (former && replicasOf(view, former).length === 0) former.wantsReplicas = false;
  const master = findPeer(view, masterId);
  if (master) master.wantsReplicas = true;
  view.stateIsStale = true;
}

/** With no owner, the slots become unassigned. */
export function bindSlots(view: ClusterView, slots: SlotSet, owner: Peer | undefined): void {
  if (slots.length === 0) return;
  if (owner && !ownsSlots(view, owner) && !view.peers.every(isMaster)) owner.wantsReplicas = true;
  view.slots = assignSlots(view.slots, slots, owner?.id);
  view.disowned = subtractSlots(view.disowned, slots);
  view.stateIsStale = true;
}
