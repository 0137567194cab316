import type { Bytes } from '../bytes';
import { toPairs } from '../commands/define';
import { formatDouble, readDouble } from '../commands/floats';
import { isInt64 } from '../commands/int64';
import { notSimulatedError } from '../commands/refusals';
import { ReplyError } from '../reply';
import { createSet, createSortedSet, listMembers, putField, spliceList } from './collections';
import type { Entry } from './keyspace';
import { countElements, createValue, type Value } from './value';

/** What DUMP serialises. */
type Contents = Pick<Entry, 'value' | 'paddingBytes'>;

// RDB's plain forms, by type number. Redis writes small collections as listpacks, but reads these.
const TYPES = ['string', 'list', 'set', 'zset', 'hash'] as const;
const LAST_RDB_TYPE = 25;
/** The lab's own prefix, which Redis doesn't use, for the padding of `lab bigkey`. */
const PADDED = 0xf0;
const RDB_VERSION = 12;
const INTEGER = 0xc0;
const INFINITIES = new Map([
  [254, 'inf'],
  [255, '-inf'],
]);

const byte = String.fromCharCode;

const littleEndian = (value: number, size: number): Bytes =>
  size === 0 ? '' : byte(value & 0xff) + littleEndian(value >> 8, size - 1);

/** CRC-64/Jones, reflected, in two halves because BigInt is too slow for a large reshard. */
function checksum(bytes: Bytes): Bytes {
  let [high, low] = [0, 0];
  for (let index = 0; index < bytes.length; index++) {
    low ^= bytes.charCodeAt(index);
    for (let bit = 0; bit < 8; bit++) {
      const mask = -(low & 1);
      low = ((low >>> 1) | (high << 31)) ^ (mask & 0xac4bc9b5);
      high = (high >>> 1) ^ (mask & 0x95ac9329);
    }
  }
  return littleEndian(low, 4) + littleEndian(high, 4);
}

function writeLength(length: number): Bytes {
  if (length < 64) return byte(length);
  if (length < 16384) return byte(0x40 | (length >> 8), length & 0xff);
  return byte(0x80) + [...littleEndian(length, 4)].reverse().join('');
}

function writeString(bytes: Bytes): Bytes {
  const value = isInt64(bytes) ? Number(bytes) : NaN;
  const form = [7, 15, 31].findIndex((bits) => -(2 ** bits) <= value && value < 2 ** bits);
  if (form < 0) return writeLength(bytes.length) + bytes;
  return byte(INTEGER + form) + littleEndian(value, 2 ** form);
}

function writeScore(score: number): Bytes {
  const text = formatDouble(score);
  const code = [...INFINITIES].find(([, name]) => name === text)?.[0];
  return code ? byte(code) : byte(text.length) + text;
}

function writeElements(value: Value): Bytes[] {
  switch (value.type) {
    case 'string':
      return [writeString(value.bytes)];
    case 'list':
      return value.items.map(writeString);
    case 'set':
      return listMembers(value).map(writeString);
    case 'zset':
      return Array.from(value.scores, ([name, score]) => writeString(name) + writeScore(score));
    case 'hash':
      return [...value.fields].flat().map(writeString);
  }
}

export function writePayload({ value, paddingBytes }: Contents): Bytes {
  const body =
    (paddingBytes > 0 ? byte(PADDED) + writeString(`${paddingBytes}`) : '') +
    byte(TYPES.indexOf(value.type)) +
    (value.type === 'string' ? '' : writeLength(countElements(value))) +
    writeElements(value).join('') +
    littleEndian(RDB_VERSION, 2);
  return body + checksum(body);
}

const badFormat = (): ReplyError => new ReplyError('ERR Bad data format');
const packedError = (): ReplyError => notSimulatedError('A packed or compressed DUMP payload');

class Reader {
  private at = 0;

  constructor(private readonly bytes: Bytes) {}

  take(count: number): Bytes {
    if (this.at + count > this.bytes.length) throw badFormat();
    return this.bytes.slice(this.at, (this.at += count));
  }

  byte(): number {
    return this.take(1).charCodeAt(0);
  }

  length(first = this.byte()): number {
    if (first < 0x80) return first < 0x40 ? first : ((first & 0x3f) << 8) | this.byte();
    if (first > 0x80) throw badFormat();
    return [...this.take(4)].reduce((sum, part) => sum * 256 + part.charCodeAt(0), 0);
  }

  string(): Bytes {
    const first = this.byte();
    if (first < INTEGER) return this.take(this.length(first));
    if (first > INTEGER + 2) throw packedError();
    const parts = [...this.take(2 ** (first - INTEGER))];
    const value = parts.reduceRight((sum, part) => sum * 256 + part.charCodeAt(0), 0);
    return `${BigInt.asIntN(parts.length * 8, BigInt(value))}`;
  }

  score(): number {
    const length = this.byte();
    const score = readDouble(INFINITIES.get(length) ?? this.take(length));
    if (Number.isNaN(score)) throw badFormat();
    return score;
  }

  /** A count that lies runs into the end of the payload. */
  many<Item>(perElement: number, read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.length() * perElement; left > 0; left--) items.push(read());
    if (items.length === 0) throw badFormat();
    return items;
  }
}

function readValue(reader: Reader, typeNumber: number): Value {
  const type = TYPES[typeNumber];
  if (!type) throw typeNumber <= LAST_RDB_TYPE ? packedError() : badFormat();
  if (type === 'string') return { type, bytes: reader.string() };
  if (type === 'zset') {
    return createSortedSet(reader.many(1, () => [reader.string(), reader.score()] as const));
  }
  const strings = reader.many(type === 'hash' ? 2 : 1, () => reader.string());
  if (type === 'set') return createSet(strings);
  const value = createValue(type);
  if (value.type === 'list') spliceList(value, 0, 0, strings);
  else for (const [field, text] of toPairs(strings)) putField(value, field, text);
  return value;
}

export function readPayload(payload: Bytes): Contents {
  const body = payload.slice(0, -8);
  const version = body.charCodeAt(body.length - 2) + 256 * body.charCodeAt(body.length - 1);
  if (!(version <= RDB_VERSION) || payload.slice(-8) !== checksum(body)) {
    throw new ReplyError('ERR DUMP payload version or checksum are wrong');
  }
  const reader = new Reader(body);
  const first = reader.byte();
  if (first !== PADDED) return { paddingBytes: 0, value: readValue(reader, first) };
  const paddingBytes = Number(reader.string());
  if (!Number.isSafeInteger(paddingBytes) || paddingBytes < 0) throw badFormat();
  return { paddingBytes, value: readValue(reader, reader.byte()) };
}
