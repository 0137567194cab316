import { judgeClusterState } from '../cluster/cluster-state';
import { clusterTick } from '../cluster/cron';
import { closeInboundLink, closeOutboundLink, onLinkConnected, peerOnLink } from '../cluster/links';
import { receiveBusMessage } from '../cluster/receive';
import { extras } from '../extras';
import { dropReplica, hearAck, hearPsync, tendReplicas } from '../replication/master';
import { hearFromMaster, tendMasterLink } from '../replication/replica';
import { flushStream } from '../replication/stream';
import { isOpen } from '../simulation/network';
import type { Packet } from '../simulation/packets';
import { schedule, type ScheduledEvent } from '../simulation/scheduler';
import type { Sim } from '../simulation/sim';
import { serveClient } from './blocking';
import { createClient, dropClient, flushReplies } from './clients';
import { isPaused, isReplica, isStopped, type RedisNode } from './node';
import { saveIfDue } from './persistence';
import { replicasHaveCaughtUp, sendToProcess } from './process';
import { fireTimer } from './timers';
import { writesArePaused } from './write-pause';

const TICKS_PER_SECOND = 10;

const isBlocked = (node: RedisNode): boolean => node.migrate.value !== 'idle';

/** Whether the process can attend to an event now. Blocked in MIGRATE, it hears only of that. */
function canHandle(node: RedisNode, { body }: ScheduledEvent): boolean {
  if (isPaused(node)) return false;
  if (!isBlocked(node)) return true;
  if (body.type === 'timer') return body.owner.chart === 'migrate';
  return body.type === 'packet' && body.packet.connection === node.migration?.outgoing?.link;
}

export function deliver(sim: Sim, node: RedisNode, event: ScheduledEvent): void {
  if (isStopped(node)) return;
  if (!canHandle(node, event)) return void node.inbox.push(event);
  handle(sim, node, event);
  if (node.inbox.length > 0 && !isBlocked(node)) catchUp(sim, node);
}

/**
 * Works through what piled up, as one round of a real event loop would: open connections first,
 * then timers, and then the connections still to be accepted, port by port. This is why a master
 * that wakes sends its old claim, and acknowledges a waiting write, before it hears of its successor.
 */
export function catchUp(sim: Sim, node: RedisNode): void {
  const { connections } = sim.world.network;
  const ports: (string | undefined)[] = [];
  const turns = new Map<number, number>();
  for (const { body } of node.inbox) {
    if (body.type !== 'packet' || body.packet.payload.type !== 'connect') continue;
    const port = connections.get(body.packet.connection)?.port;
    if (!ports.includes(port)) ports.push(port);
    turns.set(body.packet.connection, 2 + ports.indexOf(port));
  }
  const turnOf = ({ body }: ScheduledEvent): number =>
    body.type === 'packet' ? (turns.get(body.packet.connection) ?? 0) : 1;
  const waiting = node.inbox.sort((a, b) => turnOf(a) - turnOf(b));
  const wasBlocked = isBlocked(node);
  node.inbox = [];
  for (const event of waiting) {
    if (isStopped(node)) return;
    if (canHandle(node, event)) handle(sim, node, event);
    else node.inbox.push(event);
  }
  if (wasBlocked && !isBlocked(node) && node.inbox.length > 0) catchUp(sim, node);
}

function handle(sim: Sim, node: RedisNode, { body, sequence }: ScheduledEvent): void {
  sim.notable = body.type === 'packet' && body.packet.notable;
  if (body.type === 'packet') {
    sim.cause = body.packet.cause;
    receive(sim, node, body.packet);
  } else if (body.type === 'timer') {
    sim.cause = body.cause;
    fireTimer(sim, node, body.owner, sequence);
  } else if (body.type === 'tick' && body.pid === node.pid) {
    sim.cause = undefined;
    tick(sim, node);
    schedule(sim.world, sim.world.nowUs + node.tickUs, body);
  }
  finishEvent(sim, node);
}

function tick(sim: Sim, node: RedisNode): void {
  node.ticks++;
  if (!isReplica(node) && !writesArePaused(node)) extras?.expireKeys(sim, node);
  if (node.ticks % TICKS_PER_SECOND === 0) {
    saveIfDue(sim, node);
    extras?.closeIdleMigrateLinks(sim, node);
    tendMasterLink(sim, node);
    tendReplicas(sim, node, node.ticks / TICKS_PER_SECOND);
    sim.cause = undefined;
  }
  if (node.config['cluster-enabled']) clusterTick(sim, node);
}

/** What Redis does before it sleeps: the stream and the replies leave together. */
export function finishEvent(sim: Sim, node: RedisNode): void {
  if (node.process.value === 'draining' && replicasHaveCaughtUp(node)) {
    sendToProcess(sim, node, { type: 'replicasCaughtUp' });
  }
  if (isStopped(node) || isBlocked(node)) return;
  if (node.cluster.stateIsStale && node.config['cluster-enabled']) judgeClusterState(sim, node);
  if (node.clients.size === 0) return flushStream(sim, node);
  let hasKeyWaiters = false;
  for (const client of node.clients.values()) {
    serveClient(sim, node, client);
    if (isStopped(node) || isBlocked(node)) return;
    hasKeyWaiters ||= client.blocked?.on === 'keys';
  }
  if (hasKeyWaiters) extras?.serveKeyWaiters(sim, node);
  flushStream(sim, node);
  for (const client of node.clients.values()) flushReplies(sim, node, client);
}

function receive(sim: Sim, node: RedisNode, packet: Packet): void {
  const { connection: id, payload } = packet;
  // The node may have closed the connection while the packet waited for it.
  if (!isOpen(sim.world, id, node.address)) return;
  if (payload.type === 'bus') return receiveBusMessage(sim, node, id, payload.message);
  if (id === node.replication.masterConnection) return hearFromMaster(sim, node, payload);
  if (id === node.migration?.outgoing?.link) return extras?.hearFromTarget(sim, node, payload);
  if (sim.world.network.connections.get(id)?.port === 'bus')
    return receiveOnBusLink(sim, node, packet);
  if (!node.replication.replicas.has(id)) return receiveFromClient(sim, node, packet);
  if (payload.type === 'closed') return dropReplica(sim, node, id);
  if (payload.type === 'replication' && payload.message.type === 'ACK') {
    hearAck(sim, node, id, payload.message.offset);
  }
}

function receiveOnBusLink(sim: Sim, node: RedisNode, { connection: link, payload }: Packet): void {
  if (payload.type === 'connect') return void node.cluster.inboundLinks.set(link, undefined);
  const peer = peerOnLink(node, link);
  if (!peer) closeInboundLink(sim, node, link);
  else if (payload.type === 'connected') onLinkConnected(sim, node, peer);
  else closeOutboundLink(sim, node, peer);
}

function receiveFromClient(sim: Sim, node: RedisNode, packet: Packet): void {
  const { connection: id, payload } = packet;
  if (payload.type === 'connect') {
    node.stats.connections++;
    return void node.clients.set(id, createClient(id, packet.from));
  }
  const client = node.clients.get(id);
  if (!client) return;
  client.notable = packet.notable;
  client.cause = packet.cause;
  if (payload.type === 'commands') client.pending = client.pending.concat(payload.commands);
  else if (payload.type === 'closed') dropClient(sim, node, client);
  else if (payload.type === 'restore') {
    extras?.startMigration(sim, node, { client: id, keys: payload.keys, replace: payload.replace });
  } else if (payload.type === 'replication' && payload.message.type === 'PSYNC') {
    const { replId, offset } = payload.message;
    hearPsync(sim, node, client, { replId, offset });
  }
}
