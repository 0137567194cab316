import type { Bytes } from '../bytes';
import type { Db } from '../keyspace/db';
import { LIMITS } from '../limits';
import { array, bulk, integer, NIL, OK, ReplyError, type Reply } from '../reply';
import {
  arityError,
  fitsInt64,
  limitError,
  Options,
  parseInt64,
  parseInteger,
  syntaxError,
  toPairs,
} from './arguments';
import type { Call, CommandSpec } from './command';
import { ALL_KEYS, bulkOrNil, grows, oneIf, reads, writes, type Handler } from './define';
import {
  expireAt,
  formatExpiry,
  isExpiryUnit,
  parseExpiry,
  persist,
  type ExpiryUnit,
} from './expiry';
import { addLongDoubles, parseLongDouble } from './floats';

const PROTO_MAX_BULK_BYTES = 512 * 2 ** 20;

export const readString = (db: Db, key: Bytes): Bytes | undefined => db.read(key, 'string')?.bytes;

/** Keeps the key's expiry, unlike SET. */
export function rewriteString(db: Db, key: Bytes, bytes: Bytes): void {
  db.edit(key, 'string', (value) => (value.bytes = bytes));
}

function checkStringLength(length: number): void {
  if (length > PROTO_MAX_BULK_BYTES) {
    throw new ReplyError('ERR string exceeds maximum allowed size (proto-max-bulk-len)');
  }
  if (length > LIMITS.stringBytes) throw limitError('stringBytes', 'bytes in a string');
}

/** The options of SET or GETEX. One may be repeated, but not joined by its rival. */
function parseOptions(
  options: Options,
  allowed: readonly string[],
): { given: Set<string>; expiry?: [ExpiryUnit, Bytes] } {
  const given = new Set<string>();
  let expiry: [ExpiryUnit, Bytes] | undefined;
  for (const option of options) {
    if (isExpiryUnit(option)) expiry = [option, options.value()];
    else if (!allowed.includes(option)) throw syntaxError();
    given.add(option);
  }
  const lifetimes = [...given].filter((option) => !['nx', 'xx', 'get'].includes(option));
  if (lifetimes.length > 1 || (given.has('nx') && given.has('xx'))) throw syntaxError();
  return { given, expiry };
}

function setExpiring(call: Call, key: Bytes, bytes: Bytes, atMs: number): Reply {
  call.db.set(key, { type: 'string', bytes }, atMs);
  call.replicateAs(['SET', key, bytes, 'PXAT', formatExpiry(atMs)]);
  return OK;
}

function set(call: Call, key: Bytes, bytes: Bytes): Reply {
  const { db, args, command } = call;
  const { given, expiry } = parseOptions(new Options(args, 2), ['nx', 'xx', 'get', 'keepttl']);
  const atMs = expiry && parseExpiry(call, ...expiry);
  const previous = given.has('get') ? bulkOrNil(readString(db, key)) : undefined;
  const old = db.get(key);
  if (given.has(old ? 'nx' : 'xx')) return previous ?? NIL;
  if (atMs !== undefined) {
    setExpiring(call, key, bytes, atMs);
  } else {
    db.set(key, { type: 'string', bytes }, given.has('keepttl') ? old?.expiresAtMs : undefined);
    if (previous) call.replicateAs(command.filter((word, at) => at < 3 || !/^get$/i.test(word)));
  }
  return previous ?? OK;
}

function getex(call: Call, key: Bytes): Reply {
  const { given, expiry } = parseOptions(new Options(call.args, 1), ['persist']);
  const bytes = readString(call.db, key);
  if (bytes === undefined) return NIL;
  if (expiry) expireAt(call, key, parseExpiry(call, ...expiry));
  else if (given.has('persist')) persist(call, key);
  return bulk(bytes);
}

function getset(call: Call, key: Bytes, bytes: Bytes): Reply {
  const old = readString(call.db, key);
  call.db.set(key, { type: 'string', bytes });
  call.replicateAs(['SET', key, bytes]);
  return bulkOrNil(old);
}

function getdel(call: Call, key: Bytes): Reply {
  const old = readString(call.db, key);
  if (call.db.delete(key)) call.replicateAs(['DEL', key]);
  return bulkOrNil(old);
}

function mget({ db, args }: Call): Reply {
  const values = args.map((key) => db.use(key)?.value);
  return array(values.map((value) => (value?.type === 'string' ? bulk(value.bytes) : NIL)));
}

function setMany({ db, args, command }: Call, onlyIfNew: boolean): boolean {
  if (args.length % 2) throw arityError(command[0]?.toLowerCase() ?? '');
  const pairs = toPairs(args);
  if (onlyIfNew && pairs.some(([key]) => db.get(key))) return false;
  for (const [key, bytes] of pairs) db.set(key, { type: 'string', bytes });
  return true;
}

const mset: Handler = (call) => (setMany(call, false) ? OK : NIL);
const msetnx: Handler = (call) => oneIf(setMany(call, true));

export function addInt64(a: bigint, b: bigint): bigint {
  if (!fitsInt64(a + b)) throw new ReplyError('ERR increment or decrement would overflow');
  return a + b;
}

/** Replies hold plain numbers wherever those are exact. */
export const int64 = (value: bigint): Reply =>
  integer(Number.isSafeInteger(Number(value)) ? Number(value) : value);

function increment(db: Db, key: Bytes, step: bigint): Reply {
  if (!fitsInt64(step)) throw new ReplyError('ERR decrement would overflow');
  const sum = addInt64(parseInt64(readString(db, key) ?? '0'), step);
  rewriteString(db, key, sum.toString());
  return int64(sum);
}

function incrbyfloat(call: Call, key: Bytes, step: Bytes): Reply {
  const old = parseLongDouble(readString(call.db, key) ?? '0');
  const sum = addLongDoubles(old, parseLongDouble(step));
  rewriteString(call.db, key, sum);
  call.replicateAs(['SET', key, sum, 'KEEPTTL']);
  return bulk(sum);
}

function append({ db }: Call, key: Bytes, tail: Bytes): Reply {
  const old = readString(db, key) ?? '';
  checkStringLength(old.length + tail.length);
  rewriteString(db, key, old + tail);
  return integer(old.length + tail.length);
}

/** `old` with `patch` written at `offset`, after as many zero bytes as it takes to get there. */
export function overwrite(old: Bytes, offset: number, patch: Bytes): Bytes {
  checkStringLength(offset + patch.length);
  return old.slice(0, offset).padEnd(offset, '\0') + patch + old.slice(offset + patch.length);
}

function setrange({ db }: Call, key: Bytes, offsetText: Bytes, patch: Bytes): Reply {
  const offset = parseInteger(offsetText);
  if (offset < 0) throw new ReplyError('ERR offset is out of range');
  const old = readString(db, key) ?? '';
  if (patch === '') return integer(old.length);
  const bytes = overwrite(old, offset, patch);
  rewriteString(db, key, bytes);
  return integer(bytes.length);
}

/** Unlike a list's range, a string's stops no earlier than its first byte. */
export function stringBounds(start: number, end: number, length: number): [number, number] {
  if (start < 0 && end < 0 && start > end) return [0, 0];
  const clamp = (index: number): number => Math.max(0, index < 0 ? length + index : index);
  return [clamp(start), Math.min(length, clamp(end) + 1)];
}

function getrange({ db }: Call, key: Bytes, startText: Bytes, endText: Bytes): Reply {
  const [start, end] = [parseInteger(startText), parseInteger(endText)];
  const bytes = readString(db, key) ?? '';
  return bulk(bytes.slice(...stringBounds(start, end, bytes.length)));
}

const EXPIRIES = 'EX seconds|PX milliseconds|EXAT unix-time-seconds|PXAT unix-time-milliseconds';
const PAIRS = 'key value [key value ...]';

export const STRING_COMMANDS: readonly CommandSpec[] = [
  reads('get', 2, 'key', ({ db }, key) => bulkOrNil(readString(db, key))),
  reads('mget', -2, 'key [key ...]', mget, ALL_KEYS),
  reads('strlen', 2, 'key', ({ db }, key) => integer(db.view(key, 'string').bytes.length)),
  reads('getrange', 4, 'key start end', getrange),
  reads('substr', 4, 'key start end', getrange),
  writes('getex', -2, `key [${EXPIRIES}|PERSIST]`, getex),
  writes('getdel', 2, 'key', getdel),
  grows('getset', 3, 'key value', getset),
  grows('set', -3, `key value [NX|XX] [GET] [${EXPIRIES}|KEEPTTL]`, set),
  grows('setnx', 3, 'key value', msetnx),
  grows('setex', 4, 'key seconds value', (call, key, seconds, bytes) =>
    setExpiring(call, key, bytes, parseExpiry(call, 'ex', seconds)),
  ),
  grows('psetex', 4, 'key milliseconds value', (call, key, ms, bytes) =>
    setExpiring(call, key, bytes, parseExpiry(call, 'px', ms)),
  ),
  grows('mset', -3, PAIRS, mset, [1, -1, 2]),
  grows('msetnx', -3, PAIRS, msetnx, [1, -1, 2]),
  grows('incr', 2, 'key', ({ db }, key) => increment(db, key, 1n)),
  grows('decr', 2, 'key', ({ db }, key) => increment(db, key, -1n)),
  grows('incrby', 3, 'key increment', ({ db }, key, by) => increment(db, key, parseInt64(by))),
  grows('decrby', 3, 'key decrement', ({ db }, key, by) => increment(db, key, -parseInt64(by))),
  grows('incrbyfloat', 3, 'key increment', incrbyfloat),
  grows('append', 3, 'key value', append),
  grows('setrange', 4, 'key offset value', setrange),
];
