import type { Bytes } from '../bytes';
import { integer, ReplyError, type Reply } from '../reply';

const NOT_AN_INTEGER = 'ERR value is not an integer or out of range';

export const fitsInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

/** Redis takes no plus sign, space or leading zero. */
export const isInt64 = (text: Bytes): boolean =>
  /^(0|-?[1-9]\d{0,18})$/.test(text) && (text.length < 19 || fitsInt64(BigInt(text)));

/** Rounded beyond 2^53; use `parseInt64` where every digit matters. */
export function parseInteger(text: Bytes, message = NOT_AN_INTEGER): number {
  if (!isInt64(text)) throw new ReplyError(message);
  return Number(text);
}

export function parseInt64(text: Bytes, message = NOT_AN_INTEGER): bigint {
  if (!isInt64(text)) throw new ReplyError(message);
  return BigInt(text);
}

export function addInt64(a: bigint, b: bigint): bigint {
  if (!fitsInt64(a + b)) throw new ReplyError('ERR increment or decrement would overflow');
  return a + b;
}

/** Replies hold plain numbers wherever those are exact. */
export const int64 = (value: bigint): Reply =>
  integer(Number.isSafeInteger(Number(value)) ? Number(value) : value);
