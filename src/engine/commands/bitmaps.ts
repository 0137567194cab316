import type { Bytes } from '../bytes';
import { integer, ReplyError, type Reply } from '../reply';
import { parseAtLeast, parseChoice } from './arguments';
import { readString, rewriteString } from './basic';
import type { Call, CommandSpec } from './command';
import { grows, reads } from './define';
import { parseInteger } from './int64';
import { syntaxError } from './refusals';
import { overwrite, stringBounds } from './strings';

const BAD_OFFSET = 'ERR bit offset is not an integer or out of range';

function parseOffset(text: Bytes): number {
  const offset = parseAtLeast(0, text, BAD_OFFSET);
  if (offset >= 2 ** 32) throw new ReplyError(BAD_OFFSET);
  return offset;
}

const bitAt = (bytes: Bytes, offset: number): number =>
  (bytes.charCodeAt(offset >>> 3) >> (7 - (offset % 8))) & 1;

function setbit({ db }: Call, key: Bytes, offsetText: Bytes, bit: Bytes): Reply {
  const offset = parseOffset(offsetText);
  if (!/^[01]$/.test(bit)) throw new ReplyError('ERR bit is not an integer or out of range');
  const old = readString(db, key) ?? '';
  const oldBit = bitAt(old, offset);
  const byte = old.charCodeAt(offset >>> 3) ^ ((oldBit ^ Number(bit)) << (7 - (offset % 8)));
  const bytes = overwrite(old, offset >>> 3, String.fromCharCode(byte));
  if (bytes !== old) rewriteString(db, key, bytes);
  return integer(oldBit);
}

function getbit({ db }: Call, key: Bytes, offsetText: Bytes): Reply {
  const offset = parseOffset(offsetText);
  return integer(bitAt(readString(db, key) ?? '', offset));
}

function bitcount({ db, args }: Call, key: Bytes, from = '0', to = '-1', unit = 'byte'): Reply {
  if (args.length === 2 || args.length > 4) throw syntaxError();
  const [start, end] = [parseInteger(from), parseInteger(to)];
  const unitBits = parseChoice(unit, 'bit', 'byte') === 'bit' ? 1 : 8;
  const bytes = readString(db, key) ?? '';
  const [first, past] = stringBounds(start, end, (bytes.length * 8) / unitBits);
  let count = 0;
  for (let bit = first * unitBits; bit < past * unitBits; bit++) count += bitAt(bytes, bit);
  return integer(count);
}

export const BITMAP_COMMANDS: readonly CommandSpec[] = [
  grows('setbit', 4, 'key offset value', setbit),
  reads('getbit', 3, 'key offset', getbit),
  reads('bitcount', -2, 'key [start end [BYTE|BIT]]', bitcount),
];
