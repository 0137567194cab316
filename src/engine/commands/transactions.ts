import { array, NIL, OK, ReplyError, type Reply } from '../reply';
import { execute } from '../server/execute';
import type { Client } from '../server/node';
import type { Call, CommandSpec } from './command';
import { ALL_KEYS, commandsWith } from './define';
import { findCommand } from './table';

export function endTransaction(client: Client): void {
  client.transaction = client.watch = undefined;
}

function exec({ sim, node, client, db }: Call): Reply {
  const { transaction, watch } = client;
  if (!transaction) throw new ReplyError('ERR EXEC without MULTI');
  // Looking at a watched key deletes it if it has expired, which counts as a change.
  for (const key of watch?.keys ?? []) db.get(key);
  endTransaction(client);
  if (transaction.spoiled) {
    throw new ReplyError('EXECABORT Transaction discarded because of previous errors.');
  }
  if (watch?.touched) return NIL;
  return array(
    transaction.queued.map(
      (command) => execute(sim, node, client, findCommand(command), command, true) ?? NIL,
    ),
  );
}

function watchKeys({ client, db, args }: Call): Reply {
  if (client.transaction) throw new ReplyError('ERR WATCH inside MULTI is not allowed');
  client.watch ??= { keys: new Set(), touched: false };
  for (const key of args) {
    // A key that has expired already goes now, before its deletion could count as a change.
    db.get(key);
    client.watch.keys.add(key);
  }
  return OK;
}

const control = commandsWith(['noscript', 'stale']);

export const TRANSACTION_COMMANDS: readonly CommandSpec[] = [
  control('multi', 1, '', ({ client }) => {
    if (client.transaction) throw new ReplyError('ERR MULTI calls can not be nested');
    client.transaction = { queued: [], spoiled: false };
    return OK;
  }),
  control('exec', 1, '', exec),
  control('discard', 1, '', ({ client }) => {
    if (!client.transaction) throw new ReplyError('ERR DISCARD without MULTI');
    endTransaction(client);
    return OK;
  }),
  control('watch', -2, 'key [key ...]', watchKeys, ALL_KEYS),
  control('unwatch', 1, '', ({ client }) => {
    client.watch = undefined;
    return OK;
  }),
];
