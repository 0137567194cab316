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
  type Peer,
} from '../../engine/cluster/view';
import { isPaused, isReplica, isStopped, type RedisNode } from '../../engine/server/node';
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
  readonly keys?: number;
}

export const addressOfId = (world: World, id: string | undefined): Address | undefined =>
  world.identities.get(id ?? '');

export function picturesOf(state: RunState, roster: Roster, viewAs?: string): NodePicture[] {
  const { world } = state;
  const cache = slotCacheOf(state, viewAs);
  if (cache) return [...roster.nodes].map(([address, node]) => cachedPicture(address, node, cache));
  const viewer = world.nodes.get(viewAs ?? '');
  const judges = viewer ? [viewer] : [...world.nodes.values()].filter((node) => !isStopped(node));
  // A cut-off minority suspects everyone else, which says more about it than about them.
  const ignored = new Set(viewer ? [] : cutOffMinorities(world));
  return [...world.nodes.values()].map((node) => {
    const view = (viewer ?? node).cluster;
    const peer = findPeer(view, myself(node.cluster).id);
    const isKnownFully = !viewer || viewer === node;
    const process = isStopped(node) ? 'stopped' : isPaused(node) ? 'paused' : 'running';
    const isRunning = isKnownFully && process !== 'stopped';
    const { opinion, timer } = judge(world, node, judges, ignored);
    return {
      label: roster.nodes.get(node.address)?.label ?? node.name,
      shard: roster.nodes.get(node.address)?.shard,
      address: node.address,
      ...roleOf(world, view, peer),
      process: isKnownFully ? process : 'running',
      opinion,
      isDown: isRunning && !isClusterOk(view) && view.slots.length > 0,
      election: isRunning ? electionOf(node) : undefined,
      timer: (isRunning ? ownTimerOf(node) : undefined) ?? timer,
      keys: isKnownFully ? node.keyspace.size : undefined,
    };
  });
}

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

/** What the judges think of a node, and the oldest ping to it that is still unanswered. */
function judge(
  world: World,
  node: RedisNode,
  judges: readonly RedisNode[],
  ignored: ReadonlySet<Address>,
): Pick<NodePicture, 'opinion' | 'timer'> {
  const { id } = myself(node.cluster);
  let [of, suspects, failed, pingMs] = [0, 0, 0, Infinity];
  for (const other of judges) {
    const peer = other === node ? undefined : findPeer(other.cluster, id);
    if (!peer) continue;
    of++;
    if (ignored.has(other.address) && !ignored.has(node.address)) continue;
    if (peer.opinion.value === 'fail') failed++;
    if (peer.opinion.value === 'pfail') suspects++;
    if (!isPaused(other)) pingMs = Math.min(pingMs, peer.pingSentMs ?? Infinity);
  }
  if (failed > 0 || suspects > 0) {
    const flag = failed > 0 ? 'FAIL' : 'PFAIL';
    return { opinion: { flag, count: failed || suspects, of }, timer: undefined };
  }
  const startUs = pingMs * 1000;
  const isLate = world.nowUs - startUs > 150_000;
  const timer = isLate ? { startUs, dueUs: startUs + nodeTimeoutUs(world) } : undefined;
  return { opinion: undefined, timer };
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
