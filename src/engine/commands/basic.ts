// The few commands that a node has before the rest are loaded: see ../extras.ts.
import type { Bytes } from '../bytes';
import { extras } from '../extras';
import { Db } from '../keyspace/db';
import { array, bulk, integer, NIL, OK, ReplyError, type Reply } from '../reply';
import type { Call, CommandSpec } from './command';
import {
  ALL_KEYS,
  bulkOrNil,
  commandsWith,
  grows,
  reads,
  toPairs,
  writes,
  type Handler,
} from './define';
import { addInt64, fitsInt64, int64, parseInt64 } from './int64';
import { arityError } from './refusals';

export const readString = (db: Db, key: Bytes): Bytes | undefined => db.read(key, 'string')?.bytes;

/** Keeps the key's expiry, unlike SET. */
export function rewriteString(db: Db, key: Bytes, bytes: Bytes): void {
  db.edit(key, 'string', (value) => (value.bytes = bytes));
}

function set(call: Call, key: Bytes, bytes: Bytes): Reply | undefined {
  if (call.args.length > 2) return extras?.setWithOptions(call, key, bytes);
  // Looking at a key that has expired deletes it first.
  call.db.get(key);
  call.db.set(key, { type: 'string', bytes });
  return OK;
}

function mget({ db, args }: Call): Reply {
  const values = args.map((key) => db.use(key)?.value);
  return array(values.map((value) => (value?.type === 'string' ? bulk(value.bytes) : NIL)));
}

export function setMany({ db, args, command }: Call, onlyIfNew: boolean): boolean {
  if (args.length % 2) throw arityError(command[0]?.toLowerCase() ?? '');
  const pairs = toPairs(args);
  if (onlyIfNew && pairs.some(([key]) => db.get(key))) return false;
  for (const [key, bytes] of pairs) db.set(key, { type: 'string', bytes });
  return true;
}

const mset: Handler = (call) => (setMany(call, false) ? OK : NIL);

export function increment(db: Db, key: Bytes, step: bigint): Reply {
  if (!fitsInt64(step)) throw new ReplyError('ERR decrement would overflow');
  const sum = addInt64(parseInt64(readString(db, key) ?? '0'), step);
  rewriteString(db, key, sum.toString());
  return int64(sum);
}

export function countKeys(test: (db: Db, key: Bytes) => unknown): Handler {
  return ({ db, args }) => integer(args.filter((key) => test(db, key)).length);
}

export const del = countKeys((db, key) => db.delete(key));

export const EXPIRIES =
  'EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds';
export const PAIRS = 'key value [key value ...]';
export const KEYS = 'key [key ...]';

export const BASIC_COMMANDS: readonly CommandSpec[] = [
  reads('get', 2, 'key', ({ db }, key) => bulkOrNil(readString(db, key))),
  reads('mget', -2, 'key [key ...]', mget, ALL_KEYS),
  grows('set', -3, `key value [NX|XX] [GET] [${EXPIRIES}|KEEPTTL]`, set),
  grows('mset', -3, PAIRS, mset, [1, -1, 2]),
  grows('incr', 2, 'key', ({ db }, key) => increment(db, key, 1n)),
  writes('del', -2, KEYS, del, ALL_KEYS),
  commandsWith(['readonly'])('dbsize', 1, '', ({ node }) => integer(node.keyspace.size)),
];
