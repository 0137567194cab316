import type { RedisNode } from '../server/node';
import { report, Sim } from '../simulation/sim';
import { takeNextEpoch } from './epochs';
import { myself } from './view';

/** Takes a new epoch without a vote. False if the node's own is the highest already. */
export function bumpEpoch(
  sim: Sim,
  node: RedisNode,
  why: { reason: 'takeover' | 'command' } | { reason: 'import'; slot: number },
): boolean {
  const { cluster } = node;
  const own = myself(cluster).configEpoch;
  const highest = Math.max(cluster.currentEpoch, ...cluster.peers.map((peer) => peer.configEpoch));
  if (own !== 0 && own === highest) return false;
  report(sim, {
    type: 'epochBumped',
    node: node.address,
    configEpoch: takeNextEpoch(cluster),
    ...why,
  });
  return true;
}
