import type { FullSyncReason } from '../facts';
import { snapshot } from '../keyspace/keyspace';
import { isReplica, type Client, type RedisNode } from '../server/node';
import { saveRdb } from '../server/persistence';
import { writesArePaused } from '../server/write-pause';
import { createChart, stepChart } from '../simulation/chart';
import { clone } from '../simulation/clone';
import { close } from '../simulation/network';
import type { ConnectionId } from '../simulation/packets';
import { randomId } from '../simulation/random';
import { causeOfSilence } from '../simulation/silence';
import { note, report, type Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import {
  replicaSyncMachine,
  type ReplicaSyncAction,
  type ReplicaSyncEvent,
} from './replica-sync-machine';
import type { AttachedReplica } from './state';
import {
  backlogStart,
  feed,
  flushStream,
  sendReplication,
  startBacklog,
  streamSince,
} from './stream';

interface Position {
  readonly replId: string;
  readonly offset: number;
}

function findFullSyncReason(node: RedisNode, asked: Position): FullSyncReason | undefined {
  const { replId, previous, offset } = node.replication;
  const shared =
    asked.replId === replId
      ? offset
      : asked.replId === previous?.replId
        ? previous.offset
        : undefined;
  if (shared === undefined) return asked.offset === 0 ? 'noHistory' : 'otherHistory';
  if (asked.offset > shared) return 'aheadOfMaster';
  return asked.offset < backlogStart(node) ? 'beyondBacklog' : undefined;
}

/** The connection stops being a client's and becomes a replica's. */
export function hearPsync(sim: Sim, node: RedisNode, client: Client, asked: Position): void {
  const { replication } = node;
  if (isReplica(node) && replication.masterLink.value !== 'connected') {
    return sendReplication(sim, node, client.id, { type: 'NOMASTERLINK' }, false);
  }
  const seconds = nowSeconds(sim.world);
  node.clients.delete(client.id);
  const replica: AttachedReplica = {
    address: client.endpoint,
    sync: createChart('asking', {}),
    attachedSeconds: seconds,
    ackedOffset: 0,
    ackedSeconds: seconds,
    overSoftLimitSinceSeconds: undefined,
  };
  replication.replicas.set(client.id, clone(replica));
  const reason = findFullSyncReason(node, asked);
  if (reason) prepareFullSync(sim, node, client.endpoint, asked, reason);
  sendToReplicaSync(sim, node, client.id, { type: 'PSYNC', canResume: !reason }, asked.offset);
  if (reason && syncDelaySeconds(node) === 0) fork(sim, node);
}

function prepareFullSync(
  sim: Sim,
  node: RedisNode,
  replica: string,
  asked: Position,
  reason: FullSyncReason,
): void {
  const { replication } = node;
  const { replId, previous } = replication;
  const isDelayed = syncDelaySeconds(node) > 0;
  const own = { replId, previousId: previous?.replId, sharedOffset: previous?.offset ?? 0 };
  report(sim, {
    type: 'fullSyncNeeded',
    node: node.address,
    replica,
    reason,
    isDelayed,
    asked,
    own,
  });
  replication.syncCounts.full++;
  replication.syncCounts.partialError++;
  if (replication.backlog) return;
  forgetHistory(node);
  startBacklog(node);
}

/** Without a backlog the offset doesn't count writes, so the old IDs no longer describe the data. */
function forgetHistory({ replication, random }: RedisNode): void {
  replication.replId = randomId(random);
  replication.previous = undefined;
}

const syncDelaySeconds = ({ config }: RedisNode): number =>
  config['repl-diskless-sync'] ? config['repl-diskless-sync-delay'] : 0;

function fork(sim: Sim, node: RedisNode): void {
  flushStream(sim, node);
  for (const id of node.replication.replicas.keys())
    sendToReplicaSync(sim, node, id, { type: 'fork' });
  if (!node.config['repl-diskless-sync']) saveRdb(sim, node, true);
}

function sendToReplicaSync(
  sim: Sim,
  node: RedisNode,
  id: ConnectionId,
  event: ReplicaSyncEvent,
  fromOffset = 0,
): void {
  const { replication } = node;
  const replica = replication.replicas.get(id);
  if (!replica) return;
  sim.cause = replica.sync.last?.cause ?? sim.cause;
  const owner = { node: node.address, chart: 'replicaSync', key: id } as const;
  const [chart, actions] = stepChart(sim, replicaSyncMachine, replica.sync, event, owner);
  replica.sync = chart;
  const { replId, offset } = replication;
  const about = { node: node.address, replica: replica.address };
  const perform: Record<ReplicaSyncAction, () => void> = {
    sendBacklog() {
      replication.syncCounts.partialOk++;
      report(sim, {
        type: 'partialSyncAccepted',
        ...about,
        offset: fromOffset,
        bytes: offset - fromOffset,
      });
      sendReplication(sim, node, id, { type: 'CONTINUE', replId });
      if (offset === fromOffset) return;
      sendReplication(sim, node, id, { type: 'stream', chunk: streamSince(node, fromOffset) });
    },
    sendSnapshot() {
      const diskless = node.config['repl-diskless-sync'];
      replication.selectedDb = false;
      report(sim, { type: 'snapshotSent', ...about, keys: node.keyspace.size, offset, diskless });
      sendReplication(sim, node, id, { type: 'FULLRESYNC', replId, offset });
      sendReplication(sim, node, id, {
        type: 'snapshot',
        keyspace: snapshot(node),
        replId,
        offset,
      });
    },
    noteOnline: () => note(sim, { type: 'replicaOnline', ...about }),
  };
  for (const action of actions) perform[action as ReplicaSyncAction]();
  countGoodReplicas(sim, node);
}

export function hearAck(sim: Sim, node: RedisNode, id: ConnectionId, offset: number): void {
  const replica = node.replication.replicas.get(id);
  if (!replica) return;
  replica.ackedOffset = Math.max(replica.ackedOffset, offset);
  replica.ackedSeconds = nowSeconds(sim.world);
  if (replica.sync.value !== 'online') sendToReplicaSync(sim, node, id, { type: 'ACK' });
}

export const onlineReplicas = ({ replication }: RedisNode): AttachedReplica[] =>
  [...replication.replicas.values()].filter(({ sync }) => sync.value === 'online');

export const replicasThatHave = (node: RedisNode, offset: number): number =>
  onlineReplicas(node).filter(({ ackedOffset }) => ackedOffset >= offset).length;

/** The request goes out when the event ends, once however many clients wait. */
export function askForAcks({ replication }: RedisNode): void {
  replication.wantsAcks = true;
}

export function countGoodReplicas(sim: Sim, node: RedisNode): void {
  const oldestSeconds = nowSeconds(sim.world) - node.config['min-replicas-max-lag'];
  const good = onlineReplicas(node).filter(({ ackedSeconds }) => ackedSeconds >= oldestSeconds);
  node.replication.goodReplicas = good.length;
}

export function dropReplica(sim: Sim, node: RedisNode, id: ConnectionId, timedOut = false): void {
  const { replication } = node;
  const replica = replication.replicas.get(id);
  if (!replica) return;
  close(sim, id, node.address);
  replication.replicas.delete(id);
  replication.aloneSinceSeconds = nowSeconds(sim.world);
  countGoodReplicas(sim, node);
  note(sim, { type: 'replicaLost', node: node.address, replica: replica.address, timedOut });
}

/** Makes them ask again, and so learn that the history has changed. */
export function dropReplicas(sim: Sim, node: RedisNode): void {
  for (const id of [...node.replication.replicas.keys()]) dropReplica(sim, node, id);
}

/** What a silent replica hasn't acknowledged is still queued for it. */
function isOverOutputLimit(node: RedisNode, replica: AttachedReplica, seconds: number): boolean {
  const { hardBytes, softBytes, softSeconds } = node.config['client-output-buffer-limit'].slave;
  const queuedBytes =
    seconds - replica.ackedSeconds > 1 ? node.replication.offset - replica.ackedOffset : 0;
  const isOverSoft = softBytes > 0 && queuedBytes >= softBytes;
  replica.overSoftLimitSinceSeconds = isOverSoft
    ? (replica.overSoftLimitSinceSeconds ?? seconds)
    : undefined;
  if (hardBytes > 0 && queuedBytes >= hardBytes) return true;
  return seconds - (replica.overSoftLimitSinceSeconds ?? seconds) > softSeconds;
}

/** The master's share of the replication timer, once a second. `round` counts its firings. */
export function tendReplicas(sim: Sim, node: RedisNode, round: number): void {
  const { replication, config } = node;
  const seconds = nowSeconds(sim.world);
  if (replication.replicas.size === 0) return freeIdleBacklog(sim, node);
  if (round % config['repl-ping-replica-period'] === 0 && !writesArePaused(node))
    feed(node, ['PING']);
  const waitedSeconds: number[] = [];
  for (const [id, replica] of replication.replicas) {
    if (replica.sync.value === 'wait_bgsave') {
      waitedSeconds.push(seconds - replica.attachedSeconds);
      replica.ackedSeconds = seconds;
      sendReplication(sim, node, id, { type: 'keepalive' }, false);
    } else if (seconds - replica.ackedSeconds > config['repl-timeout']) {
      sim.cause = causeOfSilence(sim.world, node.address, replica.address, 'client');
      dropReplica(sim, node, id, true);
    } else if (isOverOutputLimit(node, replica, seconds)) {
      dropReplica(sim, node, id);
    }
  }
  const enough = config['repl-diskless-sync-max-replicas'] || Infinity;
  if (
    waitedSeconds.length >= enough ||
    waitedSeconds.some((waited) => waited >= syncDelaySeconds(node))
  ) {
    fork(sim, node);
  }
  countGoodReplicas(sim, node);
}

function freeIdleBacklog(sim: Sim, node: RedisNode): void {
  const { replication, config } = node;
  const ttlSeconds = config['repl-backlog-ttl'];
  if (!replication.backlog || ttlSeconds === 0 || isReplica(node)) return;
  if (nowSeconds(sim.world) - replication.aloneSinceSeconds <= ttlSeconds) return;
  replication.backlog = undefined;
  forgetHistory(node);
  note(sim, { type: 'backlogFreed', node: node.address, ttlSeconds });
}
