import type { Address } from '../../engine/address';
import { myself } from '../../engine/cluster/view';
import type { RedisNode } from '../../engine/server/node';
import { nodeWithId, type World } from '../../engine/world';

/** How a node is shown anywhere: its short name, and the shard that gives it its colour. */
export interface NodeRef {
  readonly label: string;
  readonly shard: number | undefined;
}

export interface Shard {
  readonly id: string;
  /** For `shardColor`. It also orders the shards on the stage. */
  readonly index: number;
  /** In the order they were added, whatever their roles are now. */
  readonly members: readonly Address[];
}

export interface Roster {
  /** Each label is also what a command calls that node. */
  readonly nodes: ReadonlyMap<Address, NodeRef>;
  readonly shards: readonly Shard[];
}

export const EMPTY_ROSTER: Roster = { nodes: new Map(), shards: [] };

/** A shard keeps the index that it had before, and an unchanged roster is the same object. */
export function updateRoster(before: Roster, world: World): Roster {
  const groups = new Map<string, Address[]>();
  const portCounts = new Map<number, number>();
  for (const node of world.nodes.values()) {
    const id = shardIdOf(world, node);
    groups.set(id, [...(groups.get(id) ?? []), node.address]);
    portCounts.set(node.port, (portCounts.get(node.port) ?? 0) + 1);
  }
  const kept = before.shards.filter(({ id }) => groups.has(id));
  const isSame = ({ id, members }: Shard): boolean => `${groups.get(id)}` === `${members}`;
  if (groups.size === before.shards.length && before.shards.every(isSame)) return before;

  const taken = new Set(kept.map(({ index }) => index));
  let free = 0;
  const shards = [...groups].map(([id, members]) => {
    while (taken.has(free)) free++;
    return { id, members, index: kept.find((shard) => shard.id === id)?.index ?? free++ };
  });
  const nodes = new Map<Address, NodeRef>();
  for (const { address, port, name } of world.nodes.values()) {
    const shard = shards.find(({ members }) => members.includes(address))?.index;
    nodes.set(address, { label: portCounts.get(port) === 1 ? String(port) : name, shard });
  }
  return { nodes, shards: shards.sort((a, b) => a.index - b.index) };
}

/** A replica takes its master's shard ID only when it next hears from it, so ask the master. */
function shardIdOf(world: World, node: RedisNode): string {
  // A replica can follow another replica, and for a moment two can follow each other.
  const chain = new Set([node]);
  let top = node;
  for (top of chain) {
    const master = nodeWithId(world, myself(top.cluster).masterId);
    if (master) chain.add(master);
  }
  return myself(top.cluster).shardId;
}
