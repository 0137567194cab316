import type { Address } from '../../engine/address';
import { assignSlots, EMPTY_SLOT_MAP, slotsOf, type SlotMap } from '../../engine/cluster/slot-map';
import type { SlotRange } from '../../engine/cluster/slot-ranges';
import { myself } from '../../engine/cluster/view';
import { isStopped, type RedisNode } from '../../engine/server/node';
import type { World } from '../../engine/world';
import type { RunState } from '../../run/state';
import { addressOfId } from './picture';

export interface HeldRange extends SlotRange {
  readonly owner: Address;
}

export interface OpenSlot {
  readonly slot: number;
  readonly from: Address | undefined;
  readonly to: Address | undefined;
}

let remembered: { inputs: unknown[]; map: SlotMap } | undefined;

/** No node has this map: it is each master's own claim, with the higher epoch winning. */
function winningClaims(world: World): SlotMap {
  const views = [...world.nodes.values()].map(({ cluster }) => cluster);
  const inputs = views.flatMap((view) => [view.slots, myself(view).configEpoch]);
  const isSame = (known: unknown[]): boolean =>
    known.length === inputs.length && known.every((input, index) => input === inputs[index]);
  if (remembered && isSame(remembered.inputs)) return remembered.map;
  let map = EMPTY_SLOT_MAP;
  for (const view of views.sort((a, b) => myself(a).configEpoch - myself(b).configEpoch)) {
    const claimed = slotsOf(view.slots, myself(view).id);
    if (claimed.length > 0) map = assignSlots(map, claimed, myself(view).id);
  }
  remembered = { inputs, map };
  return map;
}

/** Who owns which slots, as a node believes or, by default, as the cluster will come to agree. */
export function heldRanges({ world }: RunState, viewAs?: string): readonly HeldRange[] {
  const map = world.nodes.get(viewAs ?? '')?.cluster.slots ?? winningClaims(world);
  return map.map((range) => ({ ...range, owner: addressOfId(world, range.owner) ?? range.owner }));
}

/** A client knows of none. */
export function openSlots(world: World, viewAs?: string): OpenSlot[] {
  const isAsked = (node: RedisNode): boolean =>
    viewAs === undefined ? !isStopped(node) : node.address === viewAs;
  const open = new Map<number, OpenSlot>();
  for (const { address, cluster } of [...world.nodes.values()].filter(isAsked)) {
    for (const [slot, { context }] of cluster.openSlots) {
      const [source, target] = [context.source, context.target].map((id) => addressOfId(world, id));
      if (!open.has(slot)) open.set(slot, { slot, from: source ?? address, to: target ?? address });
    }
  }
  return [...open.values()];
}
