import { sendBufferBytes } from '../../cluster/links';
import type { BusBody } from '../../cluster/messages';
import { nodeLine } from '../../cluster/node-lines';
import { liveReporters } from '../../cluster/opinion';
import { preferredEndpoint } from '../../cluster/routing';
import { slotsOf } from '../../cluster/slot-map';
import { countSlots, type SlotSet } from '../../cluster/slot-ranges';
import {
  clusterSize,
  findPeer,
  inHandshake,
  isClusterOk,
  isFailed,
  isMaster,
  myself,
} from '../../cluster/view';
import { replicasOf, shardMaster, type ClusterView, type Peer } from '../../cluster/view';
import { array, bulk, integer, NIL, type Reply } from '../../reply';
import type { RedisNode } from '../../server/node';
import type { ConnectionId } from '../../simulation/packets';
import { nowMs, START_UNIX_MS } from '../../world';
import type { Call, CommandSpec } from '../command';
import { bulks, type Handler } from '../define';
import { parseNode, refuse, subcommand } from './arguments';

const MESSAGE_NAMES: Record<BusBody['type'], string> = {
  PING: 'ping',
  PONG: 'pong',
  MEET: 'meet',
  FAIL: 'fail',
  PUBLISH: 'publish',
  FAILOVER_AUTH_REQUEST: 'auth-req',
  FAILOVER_AUTH_ACK: 'auth-ack',
  UPDATE: 'update',
  MFSTART: 'mfstart',
  PUBLISHSHARD: 'publishshard',
};

function messageLines(counts: ClusterView['messagesSent'], direction: string): string[] {
  const lines = Object.entries(MESSAGE_NAMES).flatMap(([type, name]) => {
    const count = counts[type as BusBody['type']];
    return count ? `cluster_stats_messages_${name}_${direction}:${count}` : [];
  });
  const total = Object.values(counts).reduce((sum, count) => sum + count, 0);
  return [...lines, `cluster_stats_messages_${direction}:${total}`];
}

function info({ node: { cluster } }: Call): Reply {
  const slotsHeld = (opinion: string): number =>
    countSlots(
      cluster.slots.filter(({ owner }) => findPeer(cluster, owner)?.opinion.value === opinion),
    );
  const [assigned, pfail, fail] = [
    countSlots(cluster.slots),
    slotsHeld('pfail'),
    slotsHeld('fail'),
  ];
  // The size is worked out with the state, which a master leaves alone for its first two seconds.
  const isCounted = cluster.state.value !== 'booting' || cluster.role.value !== 'master';
  const lines = [
    `cluster_state:${isClusterOk(cluster) ? 'ok' : 'fail'}`,
    `cluster_slots_assigned:${assigned}`,
    `cluster_slots_ok:${assigned - pfail - fail}`,
    `cluster_slots_pfail:${pfail}`,
    `cluster_slots_fail:${fail}`,
    `cluster_known_nodes:${cluster.peers.length}`,
    `cluster_size:${isCounted ? clusterSize(cluster) : 0}`,
    `cluster_current_epoch:${cluster.currentEpoch}`,
    `cluster_my_epoch:${shardMaster(cluster, myself(cluster)).configEpoch}`,
    ...messageLines(cluster.messagesSent, 'sent'),
    ...messageLines(cluster.messagesReceived, 'received'),
    `total_cluster_links_buffer_limit_exceeded:${cluster.linksOverLimit}`,
  ];
  return bulk(lines.map((line) => `${line}\r\n`).join(''));
}

const offsetOf = (node: RedisNode, peer: Peer): number =>
  peer === myself(node.cluster) ? node.replication.offset : peer.offset;

/** A RESP2 map: names and values in turn. An undefined value leaves its name out too. */
function fields(values: Record<string, string | number | Reply | undefined>): Reply {
  const asReply = (value: string | number | Reply): Reply =>
    typeof value === 'string' ? bulk(value) : typeof value === 'number' ? integer(value) : value;
  return array(
    Object.entries(values).flatMap(([name, value]) =>
      value === undefined ? [] : [bulk(name), asReply(value)],
    ),
  );
}

function slotsEntry(node: RedisNode, peer: Peer): Reply {
  const preferred = node.config['cluster-preferred-endpoint-type'];
  const endpoint = preferredEndpoint(node, peer);
  const others = fields({
    ip: preferred === 'ip' ? undefined : peer.host,
    hostname: (preferred !== 'hostname' && peer.hostname) || undefined,
  });
  return array([
    endpoint === undefined ? NIL : bulk(endpoint),
    integer(peer.port),
    bulk(peer.id),
    others,
  ]);
}

function slots({ node }: Call): Reply {
  const { cluster } = node;
  const ranges = cluster.slots.flatMap(({ first, last, owner }) => {
    const master = findPeer(cluster, owner);
    if (!master) return [];
    // A replica at offset 0 hasn't synced yet, so clients shouldn't read from it.
    const replicas = replicasOf(cluster, master).filter(
      (peer) => !isFailed(peer) && offsetOf(node, peer) > 0,
    );
    return array([
      integer(first),
      integer(last),
      ...[master, ...replicas].map((peer) => slotsEntry(node, peer)),
    ]);
  });
  return array(ranges);
}

function shardsEntry(node: RedisNode, peer: Peer): Reply {
  const offset = offsetOf(node, peer);
  const isLoading = !isMaster(peer) && offset === 0;
  return fields({
    id: peer.id,
    port: peer.port || undefined,
    ip: peer.host,
    endpoint: preferredEndpoint(node, peer) ?? '',
    hostname: peer.hostname || undefined,
    role: isMaster(peer) ? 'master' : 'replica',
    'replication-offset': offset,
    health: isFailed(peer) ? 'fail' : isLoading ? 'loading' : 'online',
  });
}

function shards({ node }: Call): Reply {
  const { cluster } = node;
  const byShard = new Map<string, Peer[]>();
  for (const peer of cluster.peers) {
    if (!inHandshake(peer)) byShard.set(peer.shardId, [...(byShard.get(peer.shardId) ?? []), peer]);
  }
  const bounds = (ranges: SlotSet): Reply[] =>
    ranges.flatMap(({ first, last }) => [integer(first), integer(last)]);
  return array(
    [...byShard.values()].map((peers) =>
      fields({
        slots: array(peers.flatMap(({ id }) => bounds(slotsOf(cluster.slots, id)))),
        nodes: array(peers.map((peer) => shardsEntry(node, peer))),
      }),
    ),
  );
}

function links({ sim, node }: Call): Reply {
  const entry = (direction: string, peer: Peer, link: ConnectionId): Reply => {
    const queuedBytes = sendBufferBytes(sim.world, node, link);
    return fields({
      direction,
      node: peer.id,
      'create-time': START_UNIX_MS + peer.linkOpenedMs,
      events: queuedBytes > 0 ? 'rw' : 'r',
      'send-buffer-allocated': queuedBytes,
      'send-buffer-used': queuedBytes,
    });
  };
  const inbound = [...node.cluster.inboundLinks];
  return array(
    node.cluster.peers.flatMap((peer) => [
      ...(peer.link === undefined ? [] : [entry('to', peer, peer.link)]),
      ...inbound.filter(([, id]) => id === peer.id).map(([link]) => entry('from', peer, link)),
    ]),
  );
}

const replicas: Handler = ({ node }, id) => {
  const master = parseNode(node, id);
  if (!isMaster(master)) refuse('The specified node is not a master');
  return bulks(replicasOf(node.cluster, master).map((peer) => nodeLine(node.cluster, peer)));
};

export const viewCommands = (): CommandSpec[] => [
  subcommand('info', 2, '', info),
  subcommand('nodes', 2, '', ({ node: { cluster } }) =>
    bulk(cluster.peers.map((peer) => `${nodeLine(cluster, peer)}\n`).join('')),
  ),
  subcommand('slots', 2, '', slots),
  subcommand('shards', 2, '', shards),
  subcommand('links', 2, '', links),
  subcommand('replicas', 3, 'node-id', replicas),
  subcommand('slaves', 3, 'node-id', replicas),
  subcommand('myid', 2, '', ({ node }) => bulk(myself(node.cluster).id)),
  subcommand('myshardid', 2, '', ({ node }) => bulk(myself(node.cluster).shardId)),
  subcommand('count-failure-reports', 3, 'node-id', ({ sim, node }, id) =>
    integer(liveReporters(node, parseNode(node, id), nowMs(sim.world)).length),
  ),
];
