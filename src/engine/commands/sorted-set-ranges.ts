import type { Bytes } from '../bytes';
import { countBefore, createSortedSet } from '../keyspace/collections';
import type { SortedSet } from '../keyspace/value';
import { integer, ReplyError } from '../reply';
import { Options, sliceBounds } from './arguments';
import type { CommandSpec } from './command';
import { grows, reads, TWO_KEYS, writes, type Handler } from './define';
import { readDouble } from './floats';
import { parseInteger } from './int64';
import { syntaxError } from './refusals';
import { rankedReply, removeRanked } from './sorted-sets';

type Order = 'byrank' | 'byscore' | 'bylex';

interface Query {
  /** Undefined while an option may still choose it, and likewise `isReversed`. */
  order?: Order;
  isReversed?: boolean;
  withScores?: boolean;
  offset: number;
  /** Negative for no limit. */
  count: number;
}

/** Gives the rank at which one end of a range cuts a sorted set. */
function parseCut(order: Order, text: Bytes, isMax: boolean): (zset: SortedSet) => number {
  const isOpen = text.startsWith('(');
  const precedes = <T>(its: T, bound: T): boolean =>
    its < bound || (its === bound && isOpen !== isMax);
  if (order === 'byscore') {
    const bound = readDouble(text.slice(Number(isOpen)).replace(/^\s+(?=\S)/, '') || '0');
    if (Number.isNaN(bound)) throw new ReplyError('ERR min or max is not a float');
    return (zset) => countBefore(zset, (score) => precedes(score, bound));
  }
  if (text === '-' || text === '+') return (zset) => (text === '-' ? 0 : zset.ranking.length);
  if (!/^[([]/.test(text)) throw new ReplyError('ERR min or max not valid string range item');
  return (zset) => countBefore(zset, (_, member) => precedes(member, text.slice(1)));
}

/** Checks a range before the key is looked at, as Redis does. Gives bounds for `slice`. */
function parseRange(
  { order = 'byrank', isReversed }: Partial<Query>,
  start: Bytes,
  stop: Bytes,
): (zset: SortedSet) => [number, number] {
  if (order === 'byrank') {
    const [first, last] = [parseInteger(start), parseInteger(stop)];
    return ({ ranking: { length } }) => {
      const [from, to] = sliceBounds(first, last, length);
      return isReversed ? [length - to, length - from] : [from, to];
    };
  }
  const min = parseCut(order, isReversed ? stop : start, false);
  const max = parseCut(order, isReversed ? start : stop, true);
  return (zset) => [min(zset), Math.max(min(zset), max(zset))];
}

function parseQuery(words: readonly Bytes[], preset: Partial<Query>, isStore: boolean): Query {
  const query: Query = { ...preset, offset: 0, count: -1 };
  const options = new Options(words);
  for (const option of options) {
    if (option === 'withscores' && !isStore) query.withScores = true;
    else if (option === 'rev' && query.isReversed === undefined) query.isReversed = true;
    else if ((option === 'byscore' || option === 'bylex') && !query.order) query.order = option;
    else if (option === 'limit') {
      const [offset, count] = [options.value(), options.value()];
      [query.offset, query.count] = [parseInteger(offset), parseInteger(count)];
    } else throw syntaxError();
  }
  const clash = (why: string): ReplyError => new ReplyError(`ERR syntax error, ${why}`);
  if ((query.order ?? 'byrank') === 'byrank') {
    if (query.count === -1) return { ...query, offset: 0 };
    throw clash('LIMIT is only supported in combination with either BYSCORE or BYLEX');
  }
  if (query.withScores && query.order === 'bylex') {
    throw clash('WITHSCORES not supported in combination with BYLEX');
  }
  return query;
}

function range(preset: Partial<Query>, isStore = false): Handler {
  return ({ db, args }, target) => {
    const [key = '', start = '', stop = '', ...words] = args.slice(Number(isStore));
    const query = parseQuery(words, preset, isStore);
    const boundsIn = parseRange(query, start, stop);
    const zset = db.view(key, 'zset');
    const inRange = zset.ranking.slice(...boundsIn(zset));
    if (query.isReversed) inRange.reverse();
    const { offset, count, withScores = false } = query;
    const members = offset < 0 ? [] : inRange.slice(offset, count < 0 ? Infinity : offset + count);
    if (!isStore) return rankedReply(zset, members, withScores);
    const scores = members.map((member) => [member, zset.scores.get(member) ?? 0] as const);
    return integer(db.store(target, createSortedSet(scores)));
  };
}

function onRange(order: Order, action: 'count' | 'remove'): Handler {
  return ({ db }, key, start, stop) => {
    const boundsIn = parseRange({ order }, start, stop);
    const zset = db.view(key, 'zset');
    const [from, to] = boundsIn(zset);
    if (action === 'count') return integer(to - from);
    return removeRanked(db, key, zset.ranking.slice(from, to));
  };
}

const forwards = (order: Order): Handler => range({ order, isReversed: false });
const backwards = (order: Order): Handler => range({ order, isReversed: true });

const LIMIT = '[LIMIT offset count]';
const CHOICES = `[BYSCORE|BYLEX] [REV] ${LIMIT}`;

export const RANGE_COMMANDS: readonly CommandSpec[] = [
  reads('zrange', -4, `key start stop ${CHOICES} [WITHSCORES]`, range({})),
  grows('zrangestore', -5, `dst src min max ${CHOICES}`, range({}, true), TWO_KEYS),
  reads('zrevrange', -4, 'key start stop [WITHSCORES]', backwards('byrank')),
  reads('zrangebyscore', -4, `key min max [WITHSCORES] ${LIMIT}`, forwards('byscore')),
  reads('zrevrangebyscore', -4, `key max min [WITHSCORES] ${LIMIT}`, backwards('byscore')),
  reads('zrangebylex', -4, `key min max ${LIMIT}`, forwards('bylex')),
  reads('zrevrangebylex', -4, `key max min ${LIMIT}`, backwards('bylex')),
  reads('zcount', 4, 'key min max', onRange('byscore', 'count')),
  reads('zlexcount', 4, 'key min max', onRange('bylex', 'count')),
  writes('zremrangebyrank', 4, 'key start stop', onRange('byrank', 'remove')),
  writes('zremrangebyscore', 4, 'key min max', onRange('byscore', 'remove')),
  writes('zremrangebylex', 4, 'key min max', onRange('bylex', 'remove')),
];
