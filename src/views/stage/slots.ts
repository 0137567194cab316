import type { Address } from '../../engine/address';
import type { SlotMap } from '../../engine/cluster/slot-map';
import { myself } from '../../engine/cluster/view';
import { isStopped, type RedisNode } from '../../engine/server/node';
import { slotOwners } from '../../engine/slot-owners';
import type { World } from '../../engine/world';
import type { RunState } from '../../run/state';
import { slotCacheOf } from './clients';
import { addressOfId } from './picture';

export interface OpenSlot {
  readonly slot: number;
  readonly from: Address | undefined;
  readonly to: Address | undefined;
}

let remembered: { inputs: unknown[]; map: SlotMap } | undefined;

/** Claims rarely change, and merging a hundred of them is too slow for every frame. */
function winningClaims(world: World): SlotMap {
  const views = [...world.nodes.values()].map(({ cluster }) => cluster);
  const inputs = views.flatMap((view) => [view.slots, myself(view).configEpoch]);
  const isSame = (known: unknown[]): boolean =>
    known.length === inputs.length && known.every((input, index) => input === inputs[index]);
  if (remembered && isSame(remembered.inputs)) return remembered.map;
  remembered = { inputs, map: slotOwners(world) };
  return remembered.map;
}

/** Who owns which slots, by address, as a node or client believes or else as the observer can tell. */
export function heldRanges(state: RunState, viewAs?: string): SlotMap {
  const { world } = state;
  const believed = world.nodes.get(viewAs ?? '')?.cluster.slots;
  if (!believed) return slotCacheOf(state, viewAs) ?? winningClaims(world);
  return believed.map((range) => ({
    ...range,
    owner: addressOfId(world, range.owner) ?? range.owner,
  }));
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
