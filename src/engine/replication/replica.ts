import type { Address } from '../address';
import { extras } from '../extras';
import type { LinkOccasion } from '../facts';
import type { Keyspace } from '../keyspace/keyspace';
import { applyFromMaster } from '../server/execute';
import type { RedisNode } from '../server/node';
import { rdbOf, replaceKeyspace } from '../server/persistence';
import { stepChart, withCause } from '../simulation/chart';
import { close, connect } from '../simulation/network';
import type { Payload } from '../simulation/packets';
import { causeOfSilence } from '../simulation/silence';
import { note, report, type Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import { dropReplicas } from './master';
import {
  masterLinkMachine,
  type MasterLinkAction,
  type MasterLinkEvent,
} from './master-link-machine';
import type { ReplicationMessage, StreamChunk } from './state';
import { branchHistory, flushStream, relay, sendReplication, startBacklog } from './stream';

const masterOf = ({ replication }: RedisNode): Address =>
  replication.masterLink.context.master ?? '';

function sendToMasterLink(
  sim: Sim,
  node: RedisNode,
  event: MasterLinkEvent,
  occasion: LinkOccasion = 'reconnect',
): void {
  const { replication } = node;
  const formerMaster = masterOf(node);
  const owner = { node: node.address, chart: 'masterLink' } as const;
  const [chart, actions] = stepChart(sim, masterLinkMachine, replication.masterLink, event, owner);
  replication.masterLink = event.type === 'follow' ? withCause(chart, sim.cause) : chart;
  const about = { node: node.address, master: masterOf(node) };
  const perform: Record<MasterLinkAction, () => void> = {
    openLink() {
      note(sim, { type: 'masterLinkOpening', ...about, occasion });
      replication.lastHeardSeconds = nowSeconds(sim.world);
      replication.masterConnection = connect(sim, node.address, about.master, 'client');
    },
    closeLink() {
      if (replication.masterConnection !== undefined)
        close(sim, replication.masterConnection, node.address);
      replication.masterConnection = undefined;
    },
    sendPsync() {
      const { replId, offset } = replication;
      report(sim, { type: 'syncRequested', ...about, replId, offset });
      sendReplication(sim, node, replication.masterConnection, { type: 'PSYNC', replId, offset });
    },
    sendAck: () => sendAck(sim, node, false),
    noteLinkLost() {
      replication.linkDownSinceSeconds = nowSeconds(sim.world);
      note(sim, { type: 'masterLinkLost', node: node.address, master: formerMaster });
    },
  };
  for (const action of actions) perform[action as MasterLinkAction]();
}

function sendAck(sim: Sim, node: RedisNode, notable: boolean): void {
  const { masterConnection, offset } = node.replication;
  sendReplication(sim, node, masterConnection, { type: 'ACK', offset }, notable);
}

/** The node keeps its data and history, and offers them to the new master. */
export function replicateFrom(sim: Sim, node: RedisNode, master: Address): void {
  flushStream(sim, node);
  sendToMasterLink(sim, node, { type: 'follow', master }, 'newMaster');
}

export function stopReplicating(sim: Sim, node: RedisNode): void {
  const { replication } = node;
  sendToMasterLink(sim, node, { type: 'detach' });
  branchHistory(sim, node);
  dropReplicas(sim, node);
  replication.selectedDb = false;
  replication.linkDownSinceSeconds = undefined;
  replication.aloneSinceSeconds = nowSeconds(sim.world);
}

export function hearFromMaster(sim: Sim, node: RedisNode, payload: Payload): void {
  const { replication } = node;
  if (payload.type === 'replication') {
    replication.lastHeardSeconds = nowSeconds(sim.world);
    return hearMessage(sim, node, payload.message);
  }
  if (payload.type === 'connected') return sendToMasterLink(sim, node, { type: 'linkUp' });
  if (payload.type === 'refused') {
    note(sim, { type: 'masterLinkRefused', node: node.address, master: masterOf(node) });
  }
  sendToMasterLink(sim, node, { type: 'linkDown' });
}

function hearMessage(sim: Sim, node: RedisNode, message: ReplicationMessage): void {
  const about = { node: node.address, master: masterOf(node) };
  switch (message.type) {
    case 'NOMASTERLINK':
      note(sim, { type: 'syncPostponed', ...about });
      return sendToMasterLink(sim, node, { type: 'linkDown' });
    case 'CONTINUE':
      return resume(sim, node, message.replId);
    case 'FULLRESYNC':
      report(sim, {
        type: 'fullSyncStarted',
        ...about,
        replId: message.replId,
        offset: message.offset,
      });
      return sendToMasterLink(sim, node, { type: 'FULLRESYNC' });
    case 'snapshot':
      return loadSnapshot(sim, node, message);
    case 'stream':
      return applyChunk(sim, node, message.chunk);
  }
}

function resume(sim: Sim, node: RedisNode, replId: string): void {
  const { replication } = node;
  const newReplId = replId === replication.replId ? undefined : replId;
  report(sim, { type: 'partialSyncDone', node: node.address, master: masterOf(node), newReplId });
  if (newReplId) {
    replication.previous = { replId: replication.replId, offset: replication.offset };
    replication.replId = newReplId;
    dropReplicas(sim, node);
  }
  if (!replication.backlog) startBacklog(node);
  sendToMasterLink(sim, node, { type: 'CONTINUE' });
}

/** Whatever the replica held is thrown away, however much more it was. */
function loadSnapshot(
  sim: Sim,
  node: RedisNode,
  { keyspace, replId, offset }: { keyspace: Keyspace; replId: string; offset: number },
): void {
  const sizes = { keys: keyspace.size, keysBefore: node.keyspace.size };
  report(sim, { type: 'fullSyncDone', node: node.address, master: masterOf(node), ...sizes });
  dropReplicas(sim, node);
  Object.assign(node.replication, { replId, offset, previous: undefined });
  startBacklog(node);
  replaceKeyspace(sim, node, keyspace);
  // By default the snapshot is written to disk and loaded from there, so a restart finds it.
  if (node.config['repl-diskless-load'] === 'disabled') node.disk.rdb = rdbOf(node);
  sendToMasterLink(sim, node, { type: 'snapshotLoaded' });
}

const STREAM_COMMANDS = new Set(['PING', 'SELECT', 'MULTI', 'EXEC', 'REPLCONF']);

function applyChunk(sim: Sim, node: RedisNode, chunk: StreamChunk): void {
  for (const { command, bytes, writeId } of chunk.entries) {
    const [name = ''] = command;
    if (name === 'REPLCONF') sendAck(sim, node, sim.notable);
    else if (!STREAM_COMMANDS.has(name)) applyFromMaster(sim, node, command, writeId);
    node.replication.offset += bytes;
  }
  relay(sim, node, chunk);
  extras?.advanceManualFailover(sim, node);
}

/** The replica's share of the replication timer, once a second. */
export function tendMasterLink(sim: Sim, node: RedisNode): void {
  const { masterLink, lastHeardSeconds } = node.replication;
  const { value } = masterLink;
  if (value === 'none') return;
  if (value === 'connect') {
    sim.cause = masterLink.last?.cause;
    return sendToMasterLink(sim, node, { type: 'retry' }, 'retry');
  }
  if (nowSeconds(sim.world) - lastHeardSeconds > node.config['repl-timeout']) {
    const during =
      value === 'connected' ? 'streaming' : value === 'sync' ? 'syncing' : 'connecting';
    const cause = causeOfSilence(sim.world, node.address, masterOf(node), 'client');
    report(sim, { type: 'masterLinkTimedOut', node: node.address, during }, cause);
    sendToMasterLink(sim, node, { type: 'linkDown' });
    // A refused attempt waits for the next second, but one that timed out doesn't.
    return sendToMasterLink(sim, node, { type: 'retry' }, 'timeout');
  }
  if (value === 'connected') sendAck(sim, node, false);
}
