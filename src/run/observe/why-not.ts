import { findDownReason } from '../../engine/cluster/cluster-state';
import { failureWindowMs, opinionAgeMs } from '../../engine/cluster/opinion';
import { slotsByOwner } from '../../engine/cluster/slot-map';
import {
  findPeer,
  isClusterOk,
  isFailed,
  myMaster,
  myself,
  ownsSlots,
  quorum,
  type NodeId,
} from '../../engine/cluster/view';
import type { RedisNode } from '../../engine/server/node';
import { nodeWithId, nowMs, type World } from '../../engine/world';
import { remainingMsOf, ownersKnownTo, type Obstacle, type StateBlock } from './why-not/obstacle';
import { findPromotionBlocks } from './why-not/promotion';
import {
  bringBack,
  byManager,
  canReach,
  isRunning,
  onNode,
  waitFor,
  type WayOut,
} from './why-not/ways-out';

export type { Obstacle };

/**
 * What keeps a replica from being promoted, then what keeps nodes at `cluster_state:fail`, each
 * with its ways out. It is empty for a healthy cluster.
 */
export function whyNot(world: World): Obstacle[] {
  const running = [...world.nodes.values()].filter(isRunning);
  const owners = new Set(running.flatMap(({ cluster }) => [...slotsByOwner(cluster.slots).keys()]));
  return [
    ...[...owners].flatMap((master) => shardObstacles(world, running, master)),
    ...stateObstacles(world, running),
  ];
}

function shardObstacles(world: World, running: RedisNode[], master: NodeId): Obstacle[] {
  const process = nodeWithId(world, master);
  const own = process && myself(process.cluster);
  const isReplaced = running.some(({ cluster }) => {
    const heir = myself(cluster);
    const isNewer = heir.shardId === own?.shardId && heir.configEpoch > own.configEpoch;
    return isNewer && ownsSlots(cluster, heir);
  });
  if (isReplaced) return [];
  const replicas = running.filter(({ cluster }) => myMaster(cluster)?.id === master);
  if (replicas.length === 0) return process ? orphanObstacles(world, running, master, process) : [];
  return replicas.flatMap((replica) => {
    const peer = myMaster(replica.cluster);
    const blocks = peer ? findPromotionBlocks(world, replica, peer) : [];
    return blocks.map((block) => ({ ...block, replica: replica.address, master }));
  });
}

function orphanObstacles(
  world: World,
  running: RedisNode[],
  master: NodeId,
  process: RedisNode,
): Obstacle[] {
  const others = running.filter((node) => node !== process && findPeer(node.cluster, master));
  const voters = ownersKnownTo(world, process).filter((owner) => canReach(world, process, owner));
  const stranded = others.find((node) => !canReach(world, node, process));
  if (stranded && (!isRunning(process) || voters.length < quorum(process.cluster))) {
    const waysOut = [...bringBack(world, stranded, [process]), byManager('abandonSlots', stranded)];
    return [{ reason: 'noReplica', master, waysOut }];
  }
  const waitsMs = others.flatMap((node) => {
    const peer = findPeer(node.cluster, master);
    if (!peer || !isFailed(peer) || !canReach(world, node, process)) return [];
    return Math.max(0, failureWindowMs(node) - opinionAgeMs(peer, nowMs(world)));
  });
  if (waitsMs.length === 0) return [];
  const remainingMs = Math.max(...waitsMs);
  const waysOut = [waitFor(remainingMs + failureWindowMs(process) / 2)];
  return [{ reason: 'failLingers', master, remainingMs, waysOut }];
}

/** Nodes that are down for the same reason are told together. */
function stateObstacles(world: World, running: RedisNode[]): Obstacle[] {
  const groups = new Map<string, Obstacle & { nodes: string[] }>();
  for (const node of running.filter(({ cluster }) => !isClusterOk(cluster))) {
    const { waysOut, ...block } = findStateBlock(world, node);
    const key = JSON.stringify({ ...block, remainingMs: undefined });
    const group = groups.get(key) ?? { ...block, nodes: [] as string[], waysOut };
    group.nodes.push(node.address);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function findStateBlock(world: World, node: RedisNode): StateBlock & { waysOut: WayOut[] } {
  const { state, slots, peers } = node.cluster;
  if (slots.length === 0) {
    return { reason: 'noSlots', waysOut: peers.length > 1 ? [onNode('addSlots', node)] : [] };
  }
  const down = findDownReason(node);
  if (!down) {
    const remainingMs = remainingMsOf(world, state);
    const reason = state.value === 'booting' ? 'writableDelay' : 'rejoinDelay';
    return { reason, remainingMs, waysOut: [waitFor(remainingMs + 200)] };
  }
  const revival = bringBack(world, node, ownersKnownTo(world, node));
  if (down.reason === 'minority') {
    const patience = waitFor(failureWindowMs(node));
    return { ...down, waysOut: revival.length > 0 ? revival : [patience] };
  }
  const partially = byManager('servePartially', node);
  if (down.failed.length > 0) {
    return { reason: 'failedOwner', failed: down.failed, waysOut: [...revival, partially] };
  }
  const waysOut = [byManager('coverSlots', node), partially];
  return { reason: 'uncoveredSlots', unassigned: down.unassigned, waysOut };
}
