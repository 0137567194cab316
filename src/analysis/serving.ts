import type { Address } from '../engine/address';
import { slotsOf } from '../engine/cluster/slot-map';
import { countSlots, toSlotSet } from '../engine/cluster/slot-ranges';
import { isClusterOk, myself } from '../engine/cluster/view';
import { lacksReplicas } from '../engine/server/admission';
import { processOf, type RedisNode } from '../engine/server/node';
import type { World } from '../engine/world';

export const runningNodes = (world: World, lost: readonly Address[] = []): RedisNode[] =>
  [...world.nodes.values()].filter(
    (node) => processOf(node) === 'running' && !lost.includes(node.address),
  );

/** How many slots have a master, among these nodes, that would accept a write. */
export function servedSlots(nodes: readonly RedisNode[]): number {
  const serving = nodes.filter((node) => isClusterOk(node.cluster) && !lacksReplicas(node));
  const ranges = serving.flatMap(({ cluster }) => slotsOf(cluster.slots, myself(cluster).id));
  return countSlots(toSlotSet(ranges));
}
