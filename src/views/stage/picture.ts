import type { Address } from '../../engine/address';
import { electionPhase } from '../../engine/cluster/election-machine';
import { slotsByOwner, type SlotMap } from '../../engine/cluster/slot-map';
import {
  findPeer,
  isClusterOk,
  isFailed,
  myMaster,
  myself,
  ownsSlots,
  quorum,
  type ClusterView,
  type NodeId,
  type Peer,
} from '../../engine/cluster/view';
import {
  isPaused,
  isReplica,
  isStopped,
  processOf,
  type RedisNode,
} from '../../engine/server/node';
import type { Timer } from '../../engine/simulation/chart';
import type { World } from '../../engine/world';
import type { RunState } from '../../run/state';
import type { NodeRef, Roster } from '../nodes/roster';
import { nodeTimeoutUs } from '../playback/pace';
import { slotCacheOf } from './clients';

/** One node, as the observer sees it or as another node believes it to be. */
export interface NodePicture extends NodeRef {
  readonly address: Address;
  readonly role: 'master' | 'replica' | 'unknown';
  readonly master?: Address;
  readonly epoch?: number;
  readonly hasSlots: boolean;
  /** No node can tell these from a slow network, so from a node's view all are running. */
  readonly process: 'running' | 'stopped' | 'paused';
  /** The worst opinion held of it: by `count` of its `of` running peers, or by the viewer. */
  readonly opinion?: { flag: 'PFAIL' | 'FAIL'; count: number; of: number };
  readonly isDown: boolean;
  readonly election?: { votes: number; quorum: number } | 'waiting';
  readonly timer?: Pick<Timer, 'startUs' | 'dueUs'>;
}

interface Doubts {
  PFAIL: number;
  FAIL: number;
  pingMs: number;
}

const LATE_US = 150_000;

export const addressOfId = (world: World, id: string | undefined): Address | undefined =>
  world.identities.get(id ?? '');

export function picturesOf(state: RunState, roster: Roster, viewAs?: string): NodePicture[] {
  const { world } = state;
  const cache = slotCacheOf(state, viewAs);
  if (cache) return [...roster.nodes].map(([address, node]) => cachedPicture(address, node, cache));
  const viewer = world.nodes.get(viewAs ?? '');
  const judges = viewer ? [viewer] : [...world.nodes.values()].filter((node) => !isStopped(node));
  const doubts = collectDoubts(judges, world);
  return [...world.nodes.values()].map((node) => {
    const view = (viewer ?? node).cluster;
    const peer = findPeer(view, myself(node.cluster).id);
    const isKnownFully = !viewer || viewer === node;
    const process = processOf(node);
    const isRunning = isKnownFully && process !== 'stopped';
    const doubt = doubts.get(myself(node.cluster).id);
    return {
      label: roster.nodes.get(node.address)?.label ?? node.name,
      shard: roster.nodes.get(node.address)?.shard,
      address: node.address,
      ...roleOf(world, view, peer),
      process: isKnownFully ? process : 'running',
      opinion: opinionOf(node, doubt, judges),
      isDown: isRunning && !isClusterOk(view) && view.slots.length > 0,
      election: isRunning ? electionOf(node) : undefined,
      timer: (isRunning ? ownTimerOf(node) : undefined) ?? pingTimerOf(world, doubt),
    };
  });
}

/** Only the node itself knows. It is no part of the picture, which each write would then redraw. */
export const keyCountOf = (world: World, address: Address, viewAs = address): number | undefined =>
  viewAs === address ? world.nodes.get(address)?.keyspace.size : undefined;

/** A slot cache names masters, and says nothing else of them. */
function cachedPicture(address: Address, node: NodeRef, cache: SlotMap): NodePicture {
  const hasSlots = slotsByOwner(cache).has(address);
  return {
    ...node,
    address,
    role: hasSlots ? 'master' : 'unknown',
    hasSlots,
    process: 'running',
    isDown: false,
  };
}

export const isMostlyDown = (nodes: readonly NodePicture[]): boolean =>
  nodes.filter(({ isDown }) => isDown).length * 2 >
  nodes.filter(({ process }) => process === 'running').length;

function cutOffMinorities({ network, nodes }: World): Address[] {
  return network.faults.flatMap((fault) =>
    fault.type === 'partition' && fault.side.length * 2 < nodes.size ? fault.side : [],
  );
}

function roleOf(
  world: World,
  view: ClusterView,
  peer: Peer | undefined,
): Pick<NodePicture, 'role' | 'master' | 'epoch' | 'hasSlots'> {
  if (!peer) return { role: 'unknown', hasSlots: false };
  return {
    role: peer.masterId === undefined ? 'master' : 'replica',
    master: addressOfId(world, peer.masterId),
    epoch: peer.configEpoch,
    hasSlots: ownsSlots(view, peer),
  };
}

/** By node ID, and only for nodes that some judge doubts or is waiting to hear from. */
function collectDoubts(judges: readonly RedisNode[], world: World): Map<NodeId, Doubts> {
  // A cut-off minority suspects everyone else, which says more about it than about them.
  const minority = new Set(judges.length > 1 ? cutOffMinorities(world) : []);
  const doubts = new Map<NodeId, Doubts>();
  for (const judge of judges) {
    const isCutOff = minority.has(judge.address);
    for (const { id, opinion, pingSentMs } of judge.cluster.peers) {
      if (opinion.value === 'ok' && pingSentMs === undefined) continue;
      if (isCutOff && !minority.has(addressOfId(world, id) ?? '')) continue;
      const doubt = doubts.get(id) ?? { PFAIL: 0, FAIL: 0, pingMs: Infinity };
      if (opinion.value === 'pfail') doubt.PFAIL++;
      if (opinion.value === 'fail') doubt.FAIL++;
      if (!isPaused(judge)) doubt.pingMs = Math.min(doubt.pingMs, pingSentMs ?? Infinity);
      doubts.set(id, doubt);
    }
  }
  return doubts;
}

function opinionOf(
  node: RedisNode,
  doubts: Doubts | undefined,
  judges: readonly RedisNode[],
): NodePicture['opinion'] {
  const flag = doubts?.FAIL ? 'FAIL' : 'PFAIL';
  if (!doubts?.[flag]) return undefined;
  const { id } = myself(node.cluster);
  const peers = judges.filter((judge) => judge !== node && findPeer(judge.cluster, id));
  return { flag, count: doubts[flag], of: peers.length };
}

/** The node timeout, as it runs out on the oldest ping that is still unanswered. */
function pingTimerOf(world: World, doubts: Doubts | undefined): NodePicture['timer'] {
  const startUs = (doubts?.pingMs ?? Infinity) * 1000;
  const isLate = world.nowUs - startUs > LATE_US && !doubts?.PFAIL && !doubts?.FAIL;
  return isLate ? { startUs, dueUs: startUs + nodeTimeoutUs(world) } : undefined;
}

function electionOf(node: RedisNode): NodePicture['election'] {
  const { value, context } = node.cluster.election;
  const phase = isReplica(node) && electionPhase(value);
  if (phase === 'collectingVotes') return { votes: context.votes, quorum: quorum(node.cluster) };
  return phase === 'delaying' || phase === 'due' ? 'waiting' : undefined;
}

/** An election's retry clock runs on after it is won, when it no longer matters. */
function ownTimerOf(node: RedisNode): Timer | undefined {
  const { election, manualFailover } = node.cluster;
  const master = myMaster(node.cluster);
  const isStanding = master && isFailed(master) && electionPhase(election.value) !== 'won';
  const timers = [...(isStanding ? election.timers : []), ...manualFailover.timers];
  return timers.sort((a, b) => a.dueUs - b.dueUs)[0];
}
