import { group, sort } from 'd3-array';
import type { NodeLine } from '../clients/cluster-nodes';
import { addressOf } from '../engine/address';
import { toSlotSet, type SlotSet } from '../engine/cluster/slot-ranges';

/** A cluster as CLUSTER NODES lists it, without its handshakes. */
export type Topology = readonly NodeLine[];

export const isMasterLine = ({ flags }: NodeLine): boolean => flags.includes('master');
export const isFailingLine = ({ flags }: NodeLine): boolean =>
  flags.includes('fail') || flags.includes('fail?');
export const hasNoAddress = ({ port, flags }: NodeLine): boolean =>
  port === 0 || flags.includes('noaddr');

/** Whether the twin runs a process for it. */
export const isLive = (node: NodeLine): boolean => !isFailingLine(node) && !hasNoAddress(node);

/** Its address, or the start of its ID if it has none. */
export const labelOf = (node: NodeLine): string =>
  hasNoAddress(node) ? node.id.slice(0, 8) : addressOf(node);

export const slotOwners = (nodes: Topology): NodeLine[] =>
  sort(
    nodes.filter(({ slots }) => slots.length > 0),
    ({ slots }) => slots[0]?.first,
  );

export const assignedSlots = (nodes: Topology): SlotSet =>
  toSlotSet(nodes.flatMap(({ slots }) => slots));

export const replicaLinesOf = (nodes: Topology, master: NodeLine): NodeLine[] =>
  nodes.filter(({ masterId }) => masterId === master.id);

export const openSlotsOf = (nodes: Topology): number[] =>
  [...new Set(nodes.flatMap(({ openSlots }) => openSlots.map(({ slot }) => slot)))].sort(
    (a, b) => a - b,
  );

/** The live nodes of each host. */
export const nodesByHost = (nodes: Topology): Map<string, NodeLine[]> =>
  group(nodes.filter(isLive), ({ host }) => host);

/** Its shard's place in slot order. Undefined if neither it nor its master owns a slot. */
export function shardOf(nodes: Topology, { id, masterId }: NodeLine): number | undefined {
  const index = slotOwners(nodes).findIndex((owner) => owner.id === (masterId ?? id));
  return index < 0 ? undefined : index;
}

/** Shard by shard, each master before its replicas, and the nodes without slots last. */
export const inShardOrder = (nodes: Topology): NodeLine[] =>
  sort(
    nodes,
    (node) => shardOf(nodes, node) ?? nodes.length,
    (node) => Number(!isMasterLine(node)),
  );
