import { runningNodes } from '../../analysis/serving';
import { toBytes, toText } from '../../engine/bytes';
import { ownerOf, slotsOf } from '../../engine/cluster/slot-map';
import { countSlots } from '../../engine/cluster/slot-ranges';
import {
  findPeer,
  importingFrom,
  inHandshake,
  isClusterOk,
  migratingTo,
  myself,
  type NodeId,
} from '../../engine/cluster/view';
import { allEntries, entriesInSlot, findEntry } from '../../engine/keyspace/keyspace';
import { isReplica, isStopped, processOf, type RedisNode } from '../../engine/server/node';
import { findSetting, formatSetting } from '../../engine/server/settings';
import { faultBetween } from '../../engine/simulation/network';
import { slotOwners } from '../../engine/slot-owners';
import { nodeWithId, unixMs, type World } from '../../engine/world';
import { findNode, refTo } from './node-values';
import { slotOf } from './pure-functions';
import { runOf, type Builtin } from './scope';
import type { STATE_FUNCTIONS } from './syntax';
import { asNumber, asText, matchesStars, type Fields, type Value } from './values';

const nodesOf = (world: World): RedisNode[] => [...world.nodes.values()];
const isUp = (node: RedisNode): boolean => !isStopped(node);
const idOf = (node: RedisNode): NodeId => myself(node.cluster).id;
const slotCount = (node: RedisNode): number => countSlots(slotsOf(node.cluster.slots, idOf(node)));

const trueOwner = (world: World, slot: number): RedisNode | undefined =>
  world.nodes.get(ownerOf(slotOwners(world), slot) ?? '');

const masterOf = (world: World, node: RedisNode): RedisNode | undefined =>
  nodeWithId(world, myself(node.cluster).masterId);

const liveMasters = (world: World): RedisNode[] =>
  nodesOf(world).filter((node) => isUp(node) && !isReplica(node));

const refsTo = (world: World, nodes: readonly (RedisNode | undefined)[]): Value =>
  nodes.flatMap((node) => refTo(world, node) ?? []);

const replicasOf = (world: World, master: RedisNode): RedisNode[] =>
  nodesOf(world).filter((node) => isUp(node) && masterOf(world, node) === master);

function valueOn(world: World, node: RedisNode | undefined, key: string): Value {
  const entry = node && findEntry(node.keyspace, toBytes(key));
  if (!entry || (entry.expiresAtMs ?? Infinity) < unixMs(world)) return null;
  const { value } = entry;
  switch (value.type) {
    case 'string':
      return toText(value.bytes);
    case 'list':
      return value.items.map(toText);
    case 'set':
      return [...value.members].map(toText);
    case 'zset':
      return new Map([...value.scores].map(([member, score]) => [toText(member), score]));
    case 'hash':
      return new Map([...value.fields].map(([field, text]) => [toText(field), toText(text)]));
  }
}

function keysLike(world: World, pattern: string, options: Fields): Value {
  const holders = options.has('on') ? [findNode(world, options.get('on'))] : liveMasters(world);
  const slot = options.has('slot') ? asNumber(options.get('slot')) : undefined;
  return holders
    .flatMap((node) => (node ? [node.keyspace] : []))
    .flatMap((keys) => [...(slot === undefined ? allEntries(keys) : entriesInSlot(keys, slot))])
    .map(([key]) => toText(key))
    .filter((key) => matchesStars(key, pattern));
}

type Reader<Subject> = (subject: Subject, world: World, other: Value | undefined) => Value;

const ofWorld =
  (read: (world: World, first: Value | undefined, options: Fields) => Value): Builtin =>
  ([first], scope, options) =>
    read(runOf(scope).world, first, options);

/** Nil for a node that doesn't exist, since a goal may be about one that the learner will start. */
const ofNode =
  (read: Reader<RedisNode>): Builtin =>
  ([name, other], scope) => {
    const { world } = runOf(scope);
    const node = findNode(world, name);
    return node ? read(node, world, other) : null;
  };

/** About the node that is named, or else about all that `everyNode` lists. */
const ofNodes = (everyNode: (world: World) => RedisNode[], read: Reader<RedisNode[]>): Builtin =>
  ofWorld((world, name) => {
    const named = name === undefined ? everyNode(world) : [findNode(world, name) ?? []].flat();
    return read(named, world, undefined);
  });

export const STATE_BUILTINS: Record<keyof typeof STATE_FUNCTIONS, Builtin> = {
  nodes: ofWorld((world) => refsTo(world, nodesOf(world))),
  masters: ofWorld((world) => refsTo(world, liveMasters(world).filter(slotCount))),
  replicas: ofNodes(nodesOf, (masters, world) =>
    refsTo(
      world,
      masters.flatMap((master) => replicasOf(world, master)),
    ),
  ),
  replicaOf: ofNode((node, world) => refTo(world, replicasOf(world, node)[0])),
  masterOf: ofNode((node, world) => refTo(world, masterOf(world, node))),
  owner: ofWorld((world, subject, options) => {
    const slot = typeof subject === 'number' ? subject : slotOf(subject);
    if (!options.has('seenBy')) return refTo(world, trueOwner(world, slot));
    const viewer = findNode(world, options.get('seenBy'));
    return refTo(world, viewer && nodeWithId(world, ownerOf(viewer.cluster.slots, slot)));
  }),
  role: ofNode((node) => (isReplica(node) ? 'replica' : 'master')),
  process: ofNode(processOf),
  id: ofNode(idOf),
  host: ofNode((node) => node.host),
  clusterOk: ofNodes(
    runningNodes,
    (nodes) => nodes.length > 0 && nodes.every((node) => isUp(node) && isClusterOk(node.cluster)),
  ),
  known: ofNode((node, world) =>
    refsTo(
      world,
      node.cluster.peers
        .filter((peer) => !inHandshake(peer))
        .map(({ id }) => nodeWithId(world, id)),
    ),
  ),
  opinion: ofNode((node, world, other) => {
    const peer = findNode(world, other);
    return (peer && findPeer(node.cluster, idOf(peer))?.opinion.value) ?? 'unknown';
  }),
  epoch: ofNode((node) => myself(node.cluster).configEpoch),
  offset: ofNode((node) => node.replication.offset),
  inSync: ofNode((node, world) => {
    const theirs = masterOf(world, node)?.replication;
    const { replId, offset } = node.replication;
    return isUp(node) && theirs?.replId === replId && theirs.offset === offset;
  }),
  slotCount: ofNode(slotCount),
  openSlots: ofNodes(runningNodes, (nodes) => [
    ...new Set(nodes.flatMap((node) => [...node.cluster.openSlots.keys()])),
  ]),
  migrating: ofNode((node, world, slot) =>
    refTo(world, nodeWithId(world, migratingTo(node.cluster, asNumber(slot)))),
  ),
  importing: ofNode((node, world, slot) =>
    refTo(world, nodeWithId(world, importingFrom(node.cluster, asNumber(slot)))),
  ),
  value: ofWorld((world, key, options) => {
    const on = options.has('on')
      ? findNode(world, options.get('on'))
      : trueOwner(world, slotOf(key));
    return valueOn(world, on && isUp(on) ? on : undefined, asText(key));
  }),
  keys: ofWorld((world, pattern, options) => keysLike(world, asText(pattern ?? '*'), options)),
  keyCount: ofNodes(liveMasters, (nodes) => nodes.reduce((sum, n) => sum + n.keyspace.size, 0)),
  config: ofNode((node, _, name) => {
    const setting = findSetting(asText(name));
    return setting === undefined ? null : formatSetting(node.config, setting);
  }),
  connected: ofNode((node, world, other) => {
    const peer = findNode(world, other);
    return peer !== undefined && !faultBetween(world, node.address, peer.address, 'bus');
  }),
};
