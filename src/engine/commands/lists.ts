import type { Bytes } from '../bytes';
import { spliceList } from '../keyspace/collections';
import { alertWatchers, type Db } from '../keyspace/db';
import { array, bulk, integer, NIL, OK, ReplyError, type Reply } from '../reply';
import { Options, parseAtLeast, parseChoice, parseNegatable, sliceBounds } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, bulks, grows, reads, TWO_KEYS, writes, type Handler } from './define';
import { parseInteger } from './int64';
import { arityError, syntaxError } from './refusals';

export type End = 'left' | 'right';

const itemsOf = (db: Db, key: Bytes): readonly Bytes[] => db.view(key, 'list').items;

/** Returns the items that it removed. */
function splice(db: Db, key: Bytes, index: number, count: number, added: Bytes[] = []): Bytes[] {
  let removed: Bytes[] = [];
  if (count + added.length === 0) return removed;
  db.edit(key, 'list', (list) => (removed = spliceList(list, index, count, added)));
  return removed;
}

function pushItems(db: Db, key: Bytes, end: End, items: Bytes[]): void {
  if (end === 'left') splice(db, key, 0, 0, items.toReversed());
  else splice(db, key, itemsOf(db, key).length, 0, items);
}

export function popItems(db: Db, key: Bytes, end: End, wanted: number): Bytes[] {
  const { length } = itemsOf(db, key);
  const count = Math.min(wanted, length);
  return end === 'left'
    ? splice(db, key, 0, count)
    : splice(db, key, length - count, count).reverse();
}

function push(end: End, mayCreate: boolean): Handler {
  return ({ db, args }, key) => {
    if (mayCreate || db.read(key, 'list')) pushItems(db, key, end, args.slice(1));
    return integer(itemsOf(db, key).length);
  };
}

function pop(end: End): Handler {
  return ({ db, args }, key, countText?: Bytes) => {
    if (args.length > 2) throw arityError(`${end[0]}pop`);
    if (countText === undefined) return bulkOrNil(popItems(db, key, end, 1)[0]);
    const count = parseAtLeast(0, countText);
    return db.read(key, 'list') ? bulks(popItems(db, key, end, count)) : NIL;
  };
}

export function lmove(
  { db }: Call,
  source: Bytes,
  target: Bytes,
  from = 'right',
  to = 'left',
): Reply {
  const [fromEnd, toEnd] = [parseChoice(from, 'left', 'right'), parseChoice(to, 'left', 'right')];
  const item = itemsOf(db, source).at(fromEnd === 'left' ? 0 : -1);
  if (item === undefined) return NIL;
  // Pushing first keeps a list of one item alive, with its expiry, when it is rotated.
  pushItems(db, target, toEnd, [item]);
  popItems(db, source, fromEnd, 1);
  return bulk(item);
}

function lset({ db }: Call, key: Bytes, indexText: Bytes, item: Bytes): Reply {
  const list = db.read(key, 'list');
  if (!list) throw new ReplyError('ERR no such key');
  const index = parseInteger(indexText);
  if (list.items.at(index) === undefined) throw new ReplyError('ERR index out of range');
  splice(db, key, index, 1, [item]);
  return OK;
}

function linsert({ db }: Call, key: Bytes, where: Bytes, pivot: Bytes, item: Bytes): Reply {
  const offset = parseChoice(where, 'before', 'after') === 'after' ? 1 : 0;
  const items = itemsOf(db, key);
  const index = items.indexOf(pivot);
  if (index < 0) return integer(items.length > 0 ? -1 : 0);
  splice(db, key, index + offset, 0, [item]);
  return integer(itemsOf(db, key).length);
}

function boundsOf(db: Db, key: Bytes, start: Bytes, stop: Bytes): [number, number] {
  return sliceBounds(parseInteger(start), parseInteger(stop), itemsOf(db, key).length);
}

function lrange({ db }: Call, key: Bytes, start: Bytes, stop: Bytes): Reply {
  const bounds = boundsOf(db, key, start, stop);
  return bulks(itemsOf(db, key).slice(...bounds));
}

function ltrim({ db, node }: Call, key: Bytes, start: Bytes, stop: Bytes): Reply {
  const [from, to] = boundsOf(db, key, start, stop);
  // Redis cancels a WATCH even when there is nothing to trim.
  if (db.get(key)) alertWatchers(node, key);
  splice(db, key, to, itemsOf(db, key).length - to);
  splice(db, key, 0, from);
  return OK;
}

function positionsOf(items: readonly Bytes[], wanted: Bytes, fromRight: boolean): number[] {
  const positions = items.flatMap((item, index) => (item === wanted ? index : []));
  return fromRight ? positions.reverse() : positions;
}

function lrem({ db }: Call, key: Bytes, countText: Bytes, item: Bytes): Reply {
  const count = parseNegatable(countText);
  const items = itemsOf(db, key);
  const doomed = new Set(positionsOf(items, item, count < 0).slice(0, Math.abs(count) || Infinity));
  const kept = items.filter((_, index) => !doomed.has(index));
  if (doomed.size > 0) splice(db, key, 0, items.length, kept);
  return integer(doomed.size);
}

function parseRank(text: Bytes): number {
  const rank = parseNegatable(text);
  if (rank !== 0) return rank;
  throw new ReplyError(
    "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... or use negative to start from the end of the list",
  );
}

function lpos({ db, args }: Call, key: Bytes, item: Bytes): Reply {
  const options = new Options(args, 2);
  const parseCount = (name: string): number =>
    parseAtLeast(0, options.value(), `ERR ${name} can't be negative`) || Infinity;
  let [rank, mostCompared] = [1, Infinity];
  let count: number | undefined;
  for (const option of options) {
    if (option === 'rank') rank = parseRank(options.value());
    else if (option === 'count') count = parseCount('COUNT');
    else if (option === 'maxlen') mostCompared = parseCount('MAXLEN');
    else throw syntaxError();
  }
  const items = itemsOf(db, key);
  const found = positionsOf(items, item, rank < 0)
    .filter((index) => (rank < 0 ? items.length - 1 - index : index) < mostCompared)
    .slice(Math.abs(rank) - 1)
    .map(integer);
  return count === undefined ? (found[0] ?? NIL) : array(found.slice(0, count));
}

const ELEMENTS = 'key element [element ...]';

export const LIST_COMMANDS: readonly CommandSpec[] = [
  grows('lpush', -3, ELEMENTS, push('left', true)),
  grows('rpush', -3, ELEMENTS, push('right', true)),
  grows('lpushx', -3, ELEMENTS, push('left', false)),
  grows('rpushx', -3, ELEMENTS, push('right', false)),
  grows('lset', 4, 'key index element', lset),
  grows('linsert', 5, 'key BEFORE|AFTER pivot element', linsert),
  grows('lmove', 5, 'source destination LEFT|RIGHT LEFT|RIGHT', lmove, TWO_KEYS),
  grows('rpoplpush', 3, 'source destination', lmove, TWO_KEYS),
  writes('lpop', -2, 'key [count]', pop('left')),
  writes('rpop', -2, 'key [count]', pop('right')),
  writes('ltrim', 4, 'key start stop', ltrim),
  writes('lrem', 4, 'key count element', lrem),
  reads('llen', 2, 'key', ({ db }, key) => integer(itemsOf(db, key).length)),
  reads('lindex', 3, 'key index', ({ db }, key, index) =>
    bulkOrNil(db.read(key, 'list')?.items.at(parseInteger(index))),
  ),
  reads('lrange', 4, 'key start stop', lrange),
  reads('lpos', -3, 'key element [RANK rank] [COUNT num-matches] [MAXLEN len]', lpos),
];
