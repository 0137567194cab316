import { assignSlots, EMPTY_SLOT_MAP, slotsOf, type SlotMap } from './cluster/slot-map';
import { myself } from './cluster/view';
import { isReplica, type RedisNode } from './server/node';
import type { World } from './world';

const epochOf = ({ cluster }: RedisNode): number => myself(cluster).configEpoch;

/**
 * Who owns each slot, by address, as only an observer can tell: of the masters that claim it,
 * stopped ones included, the one with the highest epoch.
 */
export function slotOwners(world: World): SlotMap {
  return [...world.nodes.values()]
    .filter((node) => !isReplica(node))
    .sort((a, b) => epochOf(a) - epochOf(b))
    .reduce(
      (map, { cluster, address }) =>
        assignSlots(map, slotsOf(cluster.slots, myself(cluster).id), address),
      EMPTY_SLOT_MAP,
    );
}
