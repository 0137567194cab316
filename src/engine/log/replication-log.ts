import type { Fact, FactOf } from '../facts';
import { doneLoading, notice, warning, type LogLine } from './log-line';

const NO_ID = '0'.repeat(40);

const TIMEOUTS = {
  connecting: 'Timeout connecting to the MASTER...',
  syncing:
    "Timeout receiving bulk data from MASTER... If the problem persists try to set the 'repl-timeout' parameter in redis.conf to a larger value.",
  streaming: 'MASTER timeout: no data nor PING received...',
};

function connectingLine({ occasion, master }: FactOf<'masterLinkOpening'>): string {
  if (occasion === 'timeout') return `Reconnecting to MASTER ${master} after failure`;
  return `${occasion === 'reconnect' ? 'Reconnecting' : 'Connecting'} to MASTER ${master}`;
}

// PSYNC names the first byte that the replica lacks, which is one past its offset.
function fullSyncLine({ reason, replica, asked, own }: FactOf<'fullSyncNeeded'>): string {
  if (reason === 'noHistory' || reason === 'otherHistory') {
    return `Partial resynchronization not accepted: Replication ID mismatch (Replica asked for '${asked.replId}', my replication IDs are '${own.replId}' and '${own.previousId ?? NO_ID}')`;
  }
  if (reason === 'aheadOfMaster' && asked.replId !== own.replId) {
    return `Partial resynchronization not accepted: Requested offset for second ID was ${asked.offset + 1}, but I can reply up to ${own.sharedOffset + 1}`;
  }
  return `Unable to partial resync with replica ${replica} for lack of backlog (Replica request was: ${asked.offset + 1}).`;
}

function masterSideLines(fact: Fact): LogLine[] | undefined {
  switch (fact.type) {
    case 'partialSyncAccepted':
      return notice(
        `Replica ${fact.replica} asks for synchronization`,
        `Partial resynchronization request from ${fact.replica} accepted. Sending ${fact.bytes} bytes of backlog starting from offset ${fact.offset + 1}.`,
      );
    case 'fullSyncNeeded':
      return notice(
        `Replica ${fact.replica} asks for synchronization`,
        fullSyncLine(fact),
        ...(fact.isDelayed ? ['Delay next BGSAVE for diskless SYNC'] : []),
      );
    case 'snapshotSent':
      return fact.diskless
        ? notice(
            'Starting BGSAVE for SYNC with target: replicas sockets',
            'Background RDB transfer terminated with success',
            `Streamed RDB transfer with replica ${fact.replica} succeeded (socket). Waiting for REPLCONF ACK from replica to enable streaming`,
          )
        : notice('Starting BGSAVE for SYNC with target: disk');
    case 'replicaOnline':
      return notice(`Synchronization with replica ${fact.replica} succeeded`);
    case 'replicaLost':
      return [
        ...(fact.timedOut
          ? warning(`Disconnecting timedout replica (streaming sync): ${fact.replica}`)
          : []),
        ...notice(`Connection with replica ${fact.replica} lost.`),
      ];
    case 'replicationIdChanged':
      return notice(
        'Discarding previously cached master state.',
        `Setting secondary replication ID to ${fact.previousId}, valid up to offset: ${fact.offset + 1}. New replication ID is ${fact.replId}`,
      );
    case 'backlogFreed':
      return notice(
        `Replication backlog freed after ${fact.ttlSeconds} seconds without connected replicas.`,
      );
    default:
      return undefined;
  }
}

export function replicationLogLines(fact: Fact): LogLine[] | undefined {
  switch (fact.type) {
    case 'masterLinkOpening':
      return notice(connectingLine(fact), 'MASTER <-> REPLICA sync started');
    case 'masterLinkRefused':
      return warning('Error condition on socket for SYNC: Connection refused');
    case 'masterLinkTimedOut':
      return warning(TIMEOUTS[fact.during]);
    case 'masterLinkLost':
      return notice('Connection with master lost.', 'Caching the disconnected master state.');
    case 'syncRequested':
      return notice(
        'Non blocking connect for SYNC fired the event.',
        'Master replied to PING, replication can continue...',
        `Trying a partial resynchronization (request ${fact.replId}:${fact.offset + 1}).`,
      );
    case 'syncPostponed':
      return notice(
        "Master is currently unable to PSYNC but should be in the future: -NOMASTERLINK Can't SYNC while not connected with my master",
      );
    case 'partialSyncDone':
      return notice(
        'Successful partial resynchronization with master.',
        ...(fact.newReplId ? [`Master replication ID changed to ${fact.newReplId}`] : []),
        'MASTER <-> REPLICA sync: Master accepted a Partial Resynchronization.',
      );
    case 'fullSyncStarted':
      return notice(`Full resync from master: ${fact.replId}:${fact.offset}`);
    case 'fullSyncDone':
      return notice(
        'Discarding previously cached master state.',
        'MASTER <-> REPLICA sync: Flushing old data',
        'MASTER <-> REPLICA sync: Loading DB in memory',
        doneLoading(fact.keys),
        'MASTER <-> REPLICA sync: Finished with success',
      );
    default:
      return masterSideLines(fact);
  }
}
