import { addressOf, splitAddress, type Address } from '../../engine/address';
import type { Bytes } from '../../engine/bytes';
import { NO_SLOTS, type SlotSet } from '../../engine/cluster/slot-ranges';
import type { Reply } from '../../engine/reply';
import type { ConnectionId } from '../../engine/simulation/packets';
import { parseClusterNodes, type NodeLine, type OpenSlot } from '../cluster-nodes';
import { connect, request, resolve, type Program } from '../program';
import { leadingInteger } from '../redis-cli/options';
import { passwordOf, type Options } from './options';
import { say, stop, Stopped } from './output';

export interface Target {
  readonly host: Bytes;
  readonly port: number;
}

/** A node as the manager knows it: read once, and then kept up to date only by its own changes. */
export interface ManagedNode extends Target {
  /** `host:port` as it was typed or listed. */
  readonly label: string;
  readonly address: Address;
  readonly connection: ConnectionId;
  id: string;
  busPort: number;
  isReplica: boolean;
  masterId: string | undefined;
  slots: SlotSet;
  openSlots: readonly OpenSlot[];
  replicas: number;
}

type Words = readonly (Bytes | number)[];

const BAD_ADDRESS =
  '[ERR] Invalid arguments: you need to pass either a valid address (ie. 120.0.0.1:7000) or space separated IP and port (ie. 120.0.0.1 7000)';

/** From `HOST:PORT`, which may go on with `@BUS-PORT`. */
export function splitTarget(word: Bytes): Target | undefined {
  const [, host, port = ''] = /^([^@]*):([^:@]*)(@|$)/.exec(word) ?? [];
  return host === undefined ? undefined : { host, port: leadingInteger(port) };
}

/** From one word, `HOST:PORT`, or from two. */
export function* parseTarget(words: readonly Bytes[]): Program<Target> {
  const target = words.length > 2 ? undefined : splitTarget(words.join(':'));
  return target?.port ? target : yield* stop(BAD_ADDRESS, 'stderr');
}

/** Undefined, after saying why, if the node can't be reached. */
export function* openNode(target: Target, options: Options): Program<ManagedNode | undefined> {
  const label = addressOf(target);
  const address = yield* resolve(target.host, target.port);
  const connection = address === undefined ? undefined : yield* connect(address);
  if (address === undefined || connection === undefined) {
    const reason = address === undefined ? 'Name or service not known' : 'Connection refused';
    yield* say(`Could not connect to Redis at ${label}: ${reason}`, 'stderr');
    return undefined;
  }
  const node: ManagedNode = {
    host: target.host,
    port: target.port,
    label,
    address,
    connection,
    id: '',
    busPort: 0,
    isReplica: false,
    masterId: undefined,
    slots: NO_SLOTS,
    openSlots: [],
    replicas: 0,
  };
  const [user, password] = [options.settings.get('--user'), passwordOf(options)];
  if (password !== undefined) yield* demand(node, 'AUTH', ...(user ? [user] : []), password);
  return node;
}

/** Undefined once the node has closed the connection: the manager never reconnects. */
export const send = (node: ManagedNode, ...words: Words): Program<Reply | undefined> =>
  request(node.connection, words.map(String));

export const describeRefusal = (node: ManagedNode, error: Bytes): string =>
  `Node ${node.label} replied with error:\n${error}`;

/** Sends a command without which the manager can't go on. */
export function* demand(node: ManagedNode, ...words: Words): Program<Reply> {
  const reply = yield* send(node, ...words);
  if (!reply) throw new Stopped();
  return reply.type === 'error' ? yield* stop(describeRefusal(node, reply.text)) : reply;
}

export const textOf = (reply: Reply | undefined): Bytes =>
  reply && 'text' in reply ? reply.text : '';

export function* demandCount(node: ManagedNode, ...words: Words): Program<number> {
  const reply = yield* demand(node, ...words);
  return reply.type === 'integer' ? Number(reply.value) : 0;
}

export const countKeysIn = (node: ManagedNode, slot: number): Program<number> =>
  demandCount(node, 'CLUSTER', 'COUNTKEYSINSLOT', slot);

/** Every node that this one lists, itself included. Empty if it doesn't answer. */
export function* listNodes(node: ManagedNode): Program<NodeLine[]> {
  return parseClusterNodes(textOf(yield* send(node, 'CLUSTER', 'NODES')));
}

/** Takes a node's role, slots and marks from its own line. Returns its peers, if it answers. */
export function* readOwnLine(node: ManagedNode): Program<NodeLine[] | undefined> {
  const lines = yield* listNodes(node);
  const own = lines.find(({ flags }) => flags.includes('myself'));
  if (!own) return undefined;
  node.id = own.id;
  node.busPort = own.busPort ?? 0;
  node.isReplica ||= own.flags.includes('slave');
  node.masterId = own.masterId ?? node.masterId;
  node.slots = own.slots;
  node.openSlots = own.openSlots;
  return lines.filter((line) => line !== own);
}

/** Reads a node that was named on the command line, and returns its peers. */
export function* inspectNode(node: ManagedNode): Program<NodeLine[]> {
  if (!textOf(yield* demand(node, 'INFO')).includes('cluster_enabled:1')) {
    yield* stop(`[ERR] Node ${node.label} is not configured as a cluster node.`);
  }
  const peers = yield* readOwnLine(node);
  if (!peers) throw new Stopped();
  return peers;
}

export function* inspectEmptyNode(node: ManagedNode): Program {
  const peers = yield* inspectNode(node);
  if (peers.length > 0 || textOf(yield* demand(node, 'INFO')).includes('db0:')) {
    yield* stop(
      `[ERR] Node ${node.label} is not empty. Either the node already knows other nodes (check with CLUSTER NODES) or contains some key in database 0.`,
    );
  }
}

/** MEET takes an IP address, never a host name. */
export const meetCommand = ({ address, port, busPort }: ManagedNode): Words => [
  'CLUSTER',
  'MEET',
  splitAddress(address).host,
  port,
  busPort,
];
