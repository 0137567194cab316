import type { Bytes } from '../bytes';
import { findEntry } from '../keyspace/keyspace';
import type { Client, RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { unixMs } from '../world';
import { keySlot } from './key-slot';
import { ownerOf } from './slot-map';
import { findPeer, importingFrom, isClusterOk, migratingTo, myself, type Peer } from './view';

export interface Request {
  readonly keys: readonly Bytes[];
  readonly isWrite: boolean;
  readonly isShardChannel: boolean;
  readonly impliesAsking: boolean;
  /** MIGRATE runs on either end of an open slot, whichever keys are there. */
  readonly isMigrate?: boolean;
}

const TRYAGAIN = 'TRYAGAIN Multiple keys request during rehashing of slot';

/** The host that a node gives clients for a peer. Undefined tells them to keep the one they have. */
export function preferredEndpoint({ config }: RedisNode, peer: Peer): string | undefined {
  switch (config['cluster-preferred-endpoint-type']) {
    case 'hostname':
      return peer.hostname || '?';
    case 'unknown-endpoint':
      return undefined;
    default:
      return peer.host;
  }
}

function findDownError({ cluster, config }: RedisNode, request: Request): string | undefined {
  if (isClusterOk(cluster)) return undefined;
  const isAllowed = request.isShardChannel
    ? config['cluster-allow-pubsubshard-when-down']
    : config['cluster-allow-reads-when-down'];
  if (!isAllowed) return 'CLUSTERDOWN The cluster is down';
  if (request.isWrite) return 'CLUSTERDOWN The cluster is down and only accepts read commands';
  return undefined;
}

function countMissing(sim: Sim, node: RedisNode, { keys, isShardChannel }: Request): number {
  if (isShardChannel) return 0;
  return keys.filter((key) => {
    const entry = findEntry(node.keyspace, key);
    return !entry || (entry.expiresAtMs ?? Infinity) < unixMs(sim.world);
  }).length;
}

/** The error that sends a request away, or undefined if this node serves it. */
export function findRedirect(
  sim: Sim,
  node: RedisNode,
  client: Client,
  request: Request,
): string | undefined {
  const { cluster, config } = node;
  const { keys } = request;
  if (keys[0] === undefined || !config['cluster-enabled']) return undefined;
  const slot = keySlot(keys[0]);
  const owner = findPeer(cluster, ownerOf(cluster.slots, slot));
  if (!owner) return 'CLUSTERDOWN Hash slot not served';
  if (keys.some((key, index) => index > 0 && keySlot(key) !== slot)) {
    return "CROSSSLOT Keys in request don't hash to the same slot";
  }
  const down = findDownError(node, request);
  if (down) return down;

  const me = myself(cluster);
  const redirect = (kind: string, to: Peer): string =>
    `${kind} ${slot} ${preferredEndpoint(node, to) ?? ''}:${to.port}`;
  const target = owner === me ? findPeer(cluster, migratingTo(cluster, slot)) : undefined;
  const isImporting = importingFrom(cluster, slot) !== undefined;
  if (request.isMigrate && (target || isImporting)) return undefined;
  if (target) {
    const missing = countMissing(sim, node, request);
    if (missing === 0) return undefined;
    if (missing < keys.length) return TRYAGAIN;
    // SETSLOT lets a node migrate a slot to itself.
    return target === me ? undefined : redirect('ASK', target);
  }
  if (isImporting && (client.asking || request.impliesAsking)) {
    return new Set(keys).size > 1 && countMissing(sim, node, request) > 0 ? TRYAGAIN : undefined;
  }
  const readsOnReplica = !request.isWrite && (client.readonly || request.isShardChannel);
  if (owner === me || (readsOnReplica && me.masterId === owner.id)) return undefined;
  return redirect('MOVED', owner);
}
