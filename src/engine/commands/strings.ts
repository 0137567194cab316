import type { Bytes } from '../bytes';
import { LIMITS } from '../limits';
import { bulk, integer, NIL, OK, ReplyError, type Reply } from '../reply';
import { Options } from './arguments';
import { EXPIRIES, increment, PAIRS, readString, rewriteString, setMany } from './basic';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, grows, oneIf, reads, writes, type Handler } from './define';
import {
  expireAt,
  formatExpiry,
  isExpiryUnit,
  parseExpiry,
  persist,
  type ExpiryUnit,
} from './expiry';
import { addLongDoubles, parseLongDouble } from './floats';
import { parseInt64, parseInteger } from './int64';
import { limitError, syntaxError } from './refusals';

const PROTO_MAX_BULK_BYTES = 512 * 2 ** 20;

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

export function setWithOptions(call: Call, key: Bytes, bytes: Bytes): Reply {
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

const msetnx: Handler = (call) => oneIf(setMany(call, true));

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

export const STRING_COMMANDS: readonly CommandSpec[] = [
  reads('strlen', 2, 'key', ({ db }, key) => integer(db.view(key, 'string').bytes.length)),
  reads('getrange', 4, 'key start end', getrange),
  reads('substr', 4, 'key start end', getrange),
  writes('getex', -2, `key [${EXPIRIES}|PERSIST]`, getex),
  writes('getdel', 2, 'key', getdel),
  grows('getset', 3, 'key value', getset),
  grows('setnx', 3, 'key value', msetnx),
  grows('setex', 4, 'key seconds value', (call, key, seconds, bytes) =>
    setExpiring(call, key, bytes, parseExpiry(call, 'ex', seconds)),
  ),
  grows('psetex', 4, 'key milliseconds value', (call, key, ms, bytes) =>
    setExpiring(call, key, bytes, parseExpiry(call, 'px', ms)),
  ),
  grows('msetnx', -3, PAIRS, msetnx, [1, -1, 2]),
  grows('decr', 2, 'key', ({ db }, key) => increment(db, key, -1n)),
  grows('incrby', 3, 'key increment', ({ db }, key, by) => increment(db, key, parseInt64(by))),
  grows('decrby', 3, 'key decrement', ({ db }, key, by) => increment(db, key, -parseInt64(by))),
  grows('incrbyfloat', 3, 'key increment', incrbyfloat),
  grows('append', 3, 'key value', append),
  grows('setrange', 4, 'key offset value', setrange),
];
