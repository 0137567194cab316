import type { Bytes } from '../bytes';
import type { Db } from '../keyspace/db';
import { randomEntry } from '../keyspace/sampling';
import { bulk, NIL, OK, ReplyError, status, type Reply } from '../reply';
import type { RedisNode } from '../server/node';
import { saveRdb } from '../server/persistence';
import { Options, parseChoice } from './arguments';
import { countKeys, del, KEYS } from './basic';
import type { Call, CommandSpec } from './command';
import {
  ALL_KEYS,
  commandsWith,
  grows,
  oneIf,
  reads,
  TWO_KEYS,
  writes,
  type Handler,
} from './define';
import { parseInteger } from './int64';
import { notSimulatedError, syntaxError } from './refusals';

// A replica may hold nothing but expired keys, which it is not allowed to delete.
const RANDOM_KEY_TRIES = 100;

/** Cluster mode has database 0 only, and so has the lab outside it. */
export function otherDatabaseError(node: RedisNode, action: string): ReplyError {
  if (!node.config['cluster-enabled']) return notSimulatedError('A second database');
  return new ReplyError(`ERR ${action} is not allowed in cluster mode`);
}

const exists = countKeys((db, key) => db.get(key));
const touch = countKeys((db, key) => db.use(key));

function copyKey(db: Db, source: Bytes, target: Bytes, mayReplace: boolean): boolean {
  const entry = db.get(source);
  if (!entry || source === target || (!mayReplace && db.get(target))) return false;
  // Both keys now hold one value; whichever changes first makes its own copy.
  db.put(target, Object.freeze({ ...Object.freeze(entry), writeId: db.writeId }));
  return true;
}

function rename(mayReplace: boolean): Handler {
  return ({ db }, source, target) => {
    if (!db.get(source)) throw new ReplyError('ERR no such key');
    const isMoved = copyKey(db, source, target, mayReplace) && db.delete(source);
    return mayReplace ? OK : oneIf(isMoved);
  };
}

function copy({ db, node, args }: Call, source: Bytes, target: Bytes): Reply {
  const options = new Options(args, 2);
  let [mayReplace, database] = [false, 0];
  for (const option of options) {
    if (parseChoice(option, 'replace', 'db') === 'replace') mayReplace = true;
    else database = parseDatabase(options.value(), node);
  }
  if (database !== 0) throw otherDatabaseError(node, 'Copying to another database');
  if (source === target) throw new ReplyError('ERR source and destination objects are the same');
  return oneIf(copyKey(db, source, target, mayReplace));
}

export function parseInt32(text: Bytes): number {
  const value = parseInteger(text);
  if (value === (value | 0)) return value;
  throw new ReplyError('ERR value is out of range, value must between -2147483648 and 2147483647');
}

function parseDatabase(text: Bytes, node: RedisNode): number {
  const database = parseInt32(text);
  const count = node.config['cluster-enabled'] ? 1 : 16;
  if (database < 0 || database >= count) throw new ReplyError('ERR DB index is out of range');
  return database;
}

function flush(call: Call, mode = 'sync'): Reply {
  if (call.args.length > 1) throw syntaxError();
  parseChoice(mode, 'sync', 'async');
  call.db.flush();
  call.replicateAs(call.command);
  return OK;
}

/** So that a restart doesn't bring the keys back. */
function flushall(call: Call, mode?: Bytes): Reply {
  const reply = flush(call, mode);
  if (call.node.config.save.length > 0) saveRdb(call.sim, call.node, false);
  return reply;
}

function randomkey({ db, node }: Call): Reply {
  for (let tries = 0; tries < RANDOM_KEY_TRIES; tries++) {
    const [key] = randomEntry(node.keyspace, node.random) ?? [];
    if (key !== undefined && db.get(key)) return bulk(key);
  }
  return NIL;
}

function refuse(action: string): Handler {
  return ({ node }) => {
    throw otherDatabaseError(node, action);
  };
}

const readsAll = commandsWith(['readonly']);
const writesAll = commandsWith(['write']);

export const KEY_COMMANDS: readonly CommandSpec[] = [
  writes('unlink', -2, KEYS, del, ALL_KEYS),
  reads('exists', -2, KEYS, exists, ALL_KEYS),
  reads('touch', -2, KEYS, touch, ALL_KEYS),
  reads('type', 2, 'key', ({ db }, key) => status(db.get(key)?.value.type ?? 'none')),
  writes('rename', 3, 'key newkey', rename(true), TWO_KEYS),
  writes('renamenx', 3, 'key newkey', rename(false), TWO_KEYS),
  grows('copy', -3, 'source destination [DB destination-db] [REPLACE]', copy, TWO_KEYS),
  writes('move', 3, 'key db', refuse('MOVE')),
  writesAll('swapdb', 3, 'index1 index2', refuse('SWAPDB')),
  writesAll('flushall', -1, '[ASYNC|SYNC]', flushall),
  writesAll('flushdb', -1, '[ASYNC|SYNC]', flush),
  readsAll('randomkey', 1, '', randomkey),
];
