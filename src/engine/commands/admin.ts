import { splitAddress } from '../address';
import type { Bytes } from '../bytes';
import { askForAcks, onlineReplicas, replicasThatHave } from '../replication/master';
import { array, bulk, error, integer, OK, ReplyError, status, type Reply } from '../reply';
import { unblock } from '../server/blocking';
import { isReplica } from '../server/node';
import { saveRdb, writeAof } from '../server/persistence';
import { requestShutdown, sendToProcess } from '../server/process';
import { nowMs, START_UNIX_MS } from '../world';
import { parseChoice } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulks, commandsWith, type Handler } from './define';
import { parseInteger } from './int64';
import { notSimulatedError, syntaxError } from './refusals';

/** It reports how many replicas have the connection's writes. It undoes nothing. */
function wait(
  { sim, node, client, command, nested }: Call,
  count: Bytes,
  timeout: Bytes,
): Reply | undefined {
  if (isReplica(node)) {
    throw new ReplyError(
      'ERR WAIT cannot be used with replica instances. Please also note that since Redis 4.0 if a replica is configured to be writable (which is not the default) writes to replicas are just local and are not propagated.',
    );
  }
  const wanted = parseInteger(count);
  const timeoutMs = parseInteger(timeout, 'ERR timeout is not an integer or out of range');
  if (timeoutMs < 0) throw new ReplyError('ERR timeout is negative');
  const have = replicasThatHave(node, client.writeOffset);
  if (have >= wanted || nested) return integer(have);
  const deadlineMs = timeoutMs > 0 ? nowMs(sim.world) + timeoutMs : undefined;
  client.blocked = { on: 'replicas', wanted, deadlineMs, command };
  askForAcks(node);
  return undefined;
}

function role({ node }: Call): Reply {
  const { masterLink, offset } = node.replication;
  if (isReplica(node)) {
    const { host, port } = splitAddress(masterLink.context.master ?? '');
    const shownOffset = masterLink.value === 'connected' ? offset : -1;
    return array([
      bulk('slave'),
      bulk(host),
      integer(port),
      bulk(masterLink.value),
      integer(shownOffset),
    ]);
  }
  const replicas = onlineReplicas(node).map(({ address, ackedOffset }) => {
    const { host, port } = splitAddress(address);
    return bulks([host, String(port), String(ackedOffset)]);
  });
  return array([bulk('master'), integer(offset), array(replicas)]);
}

function shutdown({ sim, node, client, command, args }: Call): Reply | undefined {
  const options = new Set(
    args.map((word) => parseChoice(word, 'nosave', 'save', 'now', 'force', 'abort')),
  );
  const isAbort = options.has('abort');
  if ((isAbort && options.size > 1) || (options.has('save') && options.has('nosave')))
    throw syntaxError();
  if (!isAbort) {
    const save = options.has('save') || (options.has('nosave') ? false : undefined);
    client.blocked = { on: 'shutdown', command };
    requestShutdown(sim, node, { bySignal: false, now: options.has('now'), save });
    return undefined;
  }
  if (node.process.value !== 'draining') throw new ReplyError('ERR No shutdown in progress.');
  sendToProcess(sim, node, { type: 'abortShutdown' });
  for (const other of node.clients.values()) {
    if (other.blocked?.on === 'shutdown')
      unblock(sim, node, other, error('ERR Errors trying to SHUTDOWN. Check logs.'));
  }
  return OK;
}

function bgsave({ sim, node, args }: Call, option?: Bytes): Reply {
  if (args.length > 1) throw syntaxError();
  if (option !== undefined) parseChoice(option, 'schedule');
  saveRdb(sim, node, true);
  return status('Background saving started');
}

const notInCluster =
  (name: string, text: string): Handler =>
  ({ node }) => {
    throw node.config['cluster-enabled']
      ? new ReplyError(text)
      : notSimulatedError(`${name} outside a cluster`);
  };

export function adminCommands(): CommandSpec[] {
  const admin = commandsWith(['noscript']);
  const anytime = commandsWith(['noscript', 'stale']);
  const replicaOf = notInCluster('REPLICAOF', 'ERR REPLICAOF not allowed in cluster mode.');
  return [
    commandsWith([])('wait', 3, 'numreplicas timeout', wait),
    anytime('role', 1, '', role),
    commandsWith(['noscript', 'stale', 'no_multi'])(
      'shutdown',
      -1,
      '[NOSAVE|SAVE] [NOW] [FORCE] [ABORT]',
      shutdown,
    ),
    commandsWith(['noscript', 'no_multi'])('save', 1, '', ({ sim, node }) => {
      saveRdb(sim, node, false);
      return OK;
    }),
    admin('bgsave', -1, '[SCHEDULE]', bgsave),
    admin('bgrewriteaof', 1, '', ({ node }) => {
      writeAof(node);
      return status('Background append only file rewriting started');
    }),
    commandsWith(['stale'])('lastsave', 1, '', ({ node }) =>
      integer(START_UNIX_MS / 1000 + node.lastSaveSeconds),
    ),
    anytime('replicaof', 3, 'host port|NO ONE', replicaOf),
    anytime('slaveof', 3, 'host port|NO ONE', replicaOf),
    anytime(
      'failover',
      -1,
      '[TO host port [FORCE]] [ABORT] [TIMEOUT milliseconds]',
      notInCluster(
        'FAILOVER',
        'ERR FAILOVER not allowed in cluster mode. Use CLUSTER FAILOVER command instead.',
      ),
    ),
  ];
}
