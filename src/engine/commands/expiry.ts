import type { Bytes } from '../bytes';
import type { Db } from '../keyspace/db';
import { integer, ReplyError } from '../reply';
import { quotable } from './arguments';
import type { Call, CommandSpec } from './command';
import { oneIf, reads, writes, type Handler } from './define';
import { fitsInt64, parseInt64 } from './int64';

/** The ways to give an expiry, by SET's names for them. */
export type ExpiryUnit = 'ex' | 'px' | 'exat' | 'pxat';

export const isExpiryUnit = (word: string): word is ExpiryUnit => /^[ep]x(at)?$/.test(word);

const inSeconds = (unit: ExpiryUnit): boolean => unit.startsWith('e');
const originMs = (db: Db, unit: ExpiryUnit): number => (unit.endsWith('at') ? 0 : db.nowMs);

// The last double below 2^63, so that a far expiry is still an integer when it is replicated.
export const LATEST_MS = 2 ** 63 - 1024;

/** In Unix milliseconds. Only the EXPIRE family takes an amount below one. */
export function parseExpiry(call: Call, unit: ExpiryUnit, text: Bytes, mayBePast = false): number {
  const amount = parseInt64(text);
  const amountMs = inSeconds(unit) ? amount * 1000n : amount;
  const atMs = amountMs + BigInt(originMs(call.db, unit));
  if ((amount <= 0n && !mayBePast) || !fitsInt64(amountMs) || !fitsInt64(atMs)) {
    throw new ReplyError(`ERR invalid expire time in '${call.command[0]?.toLowerCase()}' command`);
  }
  return Math.min(Number(atMs), LATEST_MS);
}

export const formatExpiry = (atMs: number): Bytes => BigInt(atMs).toString();

/** Replicas are told the moment, not the duration, so that the key ends everywhere at once. */
export function expireAt(
  call: Call,
  key: Bytes,
  atMs: number,
  options: readonly Bytes[] = [],
): void {
  if (call.db.hasPassed(atMs)) {
    call.db.delete(key);
    call.replicateAs(['DEL', key]);
  } else {
    call.db.setExpiry(key, atMs);
    call.replicateAs(['PEXPIREAT', key, formatExpiry(atMs), ...options]);
  }
}

export function persist(call: Call, key: Bytes): boolean {
  if (call.db.get(key)?.expiresAtMs === undefined) return false;
  call.db.setExpiry(key, undefined);
  call.replicateAs(['PERSIST', key]);
  return true;
}

function parseConditions(words: readonly Bytes[]): Set<string> {
  const unknown = words.find((word) => !/^(nx|xx|gt|lt)$/i.test(word));
  if (unknown !== undefined) throw new ReplyError(`ERR Unsupported option ${quotable(unknown)}`);
  const conditions = new Set(words.map((word) => word.toLowerCase()));
  const clash = (options: string): ReplyError =>
    new ReplyError(`ERR ${options} options at the same time are not compatible`);
  if (conditions.has('nx') && conditions.size > 1) throw clash('NX and XX, GT or LT');
  if (conditions.has('gt') && conditions.has('lt')) throw clash('GT and LT');
  return conditions;
}

function expire(unit: ExpiryUnit): Handler {
  return (call, key, amount) => {
    const conditions = parseConditions(call.args.slice(2));
    const atMs = parseExpiry(call, unit, amount, true);
    const entry = call.db.get(key);
    const oldMs = entry?.expiresAtMs ?? Infinity;
    const holds: Record<string, boolean> = {
      nx: oldMs === Infinity,
      xx: oldMs < Infinity,
      gt: atMs > oldMs,
      lt: atMs < oldMs,
    };
    const applies = entry && [...conditions].every((condition) => holds[condition]);
    if (applies) expireAt(call, key, atMs, call.args.slice(2));
    return oneIf(applies);
  };
}

function timeToLive(unit: ExpiryUnit): Handler {
  return ({ db }, key) => {
    const entry = db.get(key);
    if (entry?.expiresAtMs === undefined) return integer(entry ? -1 : -2);
    const ms = Math.max(0, entry.expiresAtMs - originMs(db, unit));
    return integer(inSeconds(unit) ? Math.round(ms / 1000) : ms);
  };
}

export const EXPIRY_COMMANDS: readonly CommandSpec[] = [
  writes('expire', -3, 'key seconds [NX|XX|GT|LT]', expire('ex')),
  writes('pexpire', -3, 'key milliseconds [NX|XX|GT|LT]', expire('px')),
  writes('expireat', -3, 'key unix-time-seconds [NX|XX|GT|LT]', expire('exat')),
  writes('pexpireat', -3, 'key unix-time-milliseconds [NX|XX|GT|LT]', expire('pxat')),
  writes('persist', 2, 'key', (call, key) => oneIf(persist(call, key))),
  reads('ttl', 2, 'key', timeToLive('ex')),
  reads('pttl', 2, 'key', timeToLive('px')),
  reads('expiretime', 2, 'key', timeToLive('exat')),
  reads('pexpiretime', 2, 'key', timeToLive('pxat')),
];
