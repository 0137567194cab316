import type { Bytes } from '../bytes';
import { crc16, SLOT_COUNT } from '../cluster/key-slot';
import { listMembers } from '../keyspace/collections';
import { encodingOf } from '../keyspace/encoding';
import { allEntries, occupiedSlots } from '../keyspace/keyspace';
import type { ValueOf } from '../keyspace/value';
import { array, bulk, ReplyError, type Reply } from '../reply';
import { Options, parsePattern } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulks, commandsWith, reads, type Handler } from './define';
import { matchesGlob } from './glob';
import { parseInteger } from './int64';
import { syntaxError } from './refusals';
import { scoredRows } from './sorted-sets';

type Scanned = 'hash' | 'set' | 'zset';

interface Filter {
  count: number;
  pattern: Bytes;
  type?: string;
  noValues?: boolean;
}

const isListed = (pattern: Bytes, name: Bytes): boolean =>
  pattern === '*' || matchesGlob(pattern, name);

function parseCursor(text: Bytes): number {
  if (!/^\s*\+?\d+$/.test(text) || Number(text) > 2 ** 64) {
    throw new ReplyError('ERR invalid cursor');
  }
  return Number(text);
}

function parseFilter(options: Options, scanned?: Scanned): Filter {
  const filter: Filter = { count: 10, pattern: '*' };
  for (const option of options) {
    if (option === 'match') filter.pattern = parsePattern(options.value());
    else if (option === 'count') filter.count = parseInteger(options.value());
    else if (option === 'type' && !scanned) filter.type = options.value().toLowerCase();
    else if (option !== 'novalues') throw syntaxError();
    else if (scanned === 'hash') filter.noValues = true;
    else throw new ReplyError('ERR NOVALUES option can only be used in HSCAN');
    if (filter.count < 1) throw syntaxError();
  }
  return filter;
}

/**
 * The next `count` or so names in the order of their hashes, and the hash to go on from (0 at the
 * end). As in Redis, a name that stays for the whole scan is found whatever else comes and goes.
 */
function takeByHash(names: Iterable<Bytes>, from: number, count: number): [Bytes[], number] {
  const ahead = Array.from(names, (name) => ({ name, hash: crc16(name) }))
    .filter(({ hash }) => hash >= from)
    .sort((a, b) => a.hash - b.hash);
  const last = ahead[count - 1]?.hash ?? Infinity;
  const taken = ahead.filter(({ hash }) => hash <= last).map(({ name }) => name);
  return [taken, taken.length < ahead.length ? last + 1 : 0];
}

const page = (cursor: number, names: Bytes[]): Reply => array([bulk(`${cursor}`), bulks(names)]);

/** As in Redis, a cursor holds the slot in its low 14 bits, and the place in the slot above them. */
function scan({ db, node, args }: Call, cursorText: Bytes): Reply {
  const cursor = parseCursor(cursorText);
  const { count, pattern, type } = parseFilter(new Options(args, 1));
  const visited: Bytes[] = [];
  let next = 0;
  for (const [slot, entries] of occupiedSlots(node.keyspace, cursor % SLOT_COUNT)) {
    next = slot;
    if (visited.length >= count) break;
    const from = slot === cursor % SLOT_COUNT ? Math.floor(cursor / SLOT_COUNT) : 0;
    const [keys, place] = takeByHash(entries.keys(), from, count - visited.length);
    for (const key of keys) visited.push(key);
    next = place && place * SLOT_COUNT + slot;
    if (next) break;
  }
  const isWanted = (key: Bytes): boolean => {
    const value = isListed(pattern, key) ? db.get(key)?.value : undefined;
    return value !== undefined && (type ?? value.type) === value.type;
  };
  return page(next, visited.filter(isWanted));
}

function rowsOf(value: ValueOf<Scanned>): Bytes[][] {
  if (value.type === 'hash') return [...value.fields];
  if (value.type === 'zset') return scoredRows(value, value.ranking);
  return listMembers(value).map((member) => [member]);
}

function scanValue(scanned: Scanned): Handler {
  return ({ db, args }, key, cursorText) => {
    const cursor = parseCursor(cursorText);
    const value = db.read(key, scanned);
    if (!value) return page(0, []);
    const { count, pattern, noValues } = parseFilter(new Options(args, 2), scanned);
    const rows = new Map(rowsOf(value).map((row) => [row[0] ?? '', row]));
    const isCompact = ['listpack', 'intset'].includes(encodingOf(value));
    const [names, next] = isCompact
      ? [[...rows.keys()], 0]
      : takeByHash(rows.keys(), cursor, count);
    const listed = names.filter((name) => isListed(pattern, name));
    return page(next, noValues ? listed : listed.flatMap((name) => rows.get(name) ?? []));
  };
}

function keys({ db, node }: Call, word: Bytes): Reply {
  const pattern = parsePattern(word);
  const found: Bytes[] = [];
  for (const [key, { expiresAtMs = Infinity }] of allEntries(node.keyspace)) {
    if (expiresAtMs >= db.nowMs && isListed(pattern, key)) found.push(key);
  }
  return bulks(found);
}

const readsAll = commandsWith(['readonly']);

const CURSOR = 'cursor [MATCH pattern] [COUNT count]';

export const SCAN_COMMANDS: readonly CommandSpec[] = [
  readsAll('keys', 2, 'pattern', keys),
  readsAll('scan', -2, `${CURSOR} [TYPE type]`, scan),
  reads('hscan', -3, `key ${CURSOR} [NOVALUES]`, scanValue('hash')),
  reads('sscan', -3, `key ${CURSOR}`, scanValue('set')),
  reads('zscan', -3, `key ${CURSOR}`, scanValue('zset')),
];
