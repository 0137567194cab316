import type { Bytes } from '../bytes';
import type { RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { members, sendOnLink } from './send';
import { myself } from './view';

export function publishOnBus(
  sim: Sim,
  node: RedisNode,
  channel: Bytes,
  text: Bytes,
  sharded: boolean,
): void {
  const { shardId } = myself(node.cluster);
  const body = { type: sharded ? 'PUBLISHSHARD' : 'PUBLISH', channel, text } as const;
  for (const peer of members(node.cluster)) {
    if (!sharded || peer.shardId === shardId) sendOnLink(sim, node, peer.link, body, sim.notable);
  }
}
