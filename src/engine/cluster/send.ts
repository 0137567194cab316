import type { RedisNode } from '../server/node';
import { send } from '../simulation/network';
import type { ConnectionId } from '../simulation/packets';
import type { Sim } from '../simulation/sim';
import { nowMs, nowSeconds } from '../world';
import { chooseGossip } from './gossip';
import { manualFailoverPhase } from './manual-failover-phase';
import type { BusBody, Header, Heartbeat } from './messages';
import { slotsOf } from './slot-map';
import { inHandshake, myself, shardMaster, type ClusterView, type Peer } from './view';

const NONE_FORGOTTEN: Heartbeat['forgotten'] = Object.freeze([]);

function headerOf({ cluster, config, replication, host }: RedisNode): Header {
  const me = myself(cluster);
  const master = shardMaster(cluster, me);
  return {
    sender: me.id,
    masterId: me.masterId,
    host: config['cluster-announce-ip'] || host,
    port: me.port,
    busPort: me.busPort,
    currentEpoch: cluster.currentEpoch,
    configEpoch: master.configEpoch,
    offset: replication.offset,
    slots: slotsOf(cluster.slots, master.id),
    noFailover: me.noFailover,
    paused: manualFailoverPhase(cluster.manualFailover.value) === 'pausingWrites',
  };
}

/** With no link, the message is dropped for good. */
export function sendOnLink(
  sim: Sim,
  node: RedisNode,
  link: ConnectionId | undefined,
  body: BusBody,
  notable = true,
): void {
  if (link === undefined) return;
  const { messagesSent } = node.cluster;
  messagesSent[body.type] = (messagesSent[body.type] ?? 0) + 1;
  send(
    sim,
    link,
    node.address,
    { type: 'bus', message: { header: headerOf(node), body } },
    notable,
  );
}

/** Every other node that has finished its handshake. */
export const members = (view: ClusterView): Peer[] =>
  view.peers.filter((peer, index) => index > 0 && !inHandshake(peer));

export function broadcast(sim: Sim, node: RedisNode, body: BusBody): void {
  for (const peer of members(node.cluster)) sendOnLink(sim, node, peer.link, body);
}

export function heartbeatFor(
  sim: Sim,
  node: RedisNode,
  type: Heartbeat['type'],
  receiver: Peer | undefined,
): Heartbeat {
  const { shardId, hostname, humanName } = myself(node.cluster);
  const forgotten = runningBans(node.cluster, nowSeconds(sim.world));
  return { type, gossip: chooseGossip(node, receiver), shardId, hostname, humanName, forgotten };
}

function runningBans({ blacklist }: ClusterView, seconds: number): Heartbeat['forgotten'] {
  if (blacklist.size === 0) return NONE_FORGOTTEN;
  const bans = [...blacklist].map(([id, endSeconds]) => ({ id, ttlSeconds: endSeconds - seconds }));
  return bans.filter(({ ttlSeconds }) => ttlSeconds > 0);
}

export function sendHeartbeat(
  sim: Sim,
  node: RedisNode,
  peer: Peer,
  type: Heartbeat['type'],
  notable = false,
): void {
  if (peer.link === undefined) return;
  // An unanswered ping keeps its time, or reconnecting would put off suspicion for ever.
  if (type === 'PING') peer.pingSentMs ??= nowMs(sim.world);
  sendOnLink(sim, node, peer.link, heartbeatFor(sim, node, type, peer), notable);
}

/** An unasked PONG spreads the sender's header without waiting for the next heartbeats. */
export function announce(sim: Sim, node: RedisNode, peers: readonly Peer[], notable = true): void {
  for (const peer of peers) sendHeartbeat(sim, node, peer, 'PONG', notable);
}
