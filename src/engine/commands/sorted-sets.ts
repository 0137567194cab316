import type { Bytes } from '../bytes';
import { putScore, rankOf } from '../keyspace/collections';
import type { Db } from '../keyspace/db';
import type { SortedSet } from '../keyspace/value';
import { array, bulk, integer, NIL, ReplyError, type Reply } from '../reply';
import { parseAtLeast, parseChoice } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulks, grows, reads, toPairs, writes, type Handler } from './define';
import { formatDouble, parseDouble } from './floats';
import { answerRandom } from './picks';
import { arityError, syntaxError } from './refusals';

const scoreOrNil = (score: number | undefined): Reply =>
  score === undefined ? NIL : bulk(formatDouble(score));

/** Each member, followed by its score. */
export const scoredRows = ({ scores }: SortedSet, members: readonly Bytes[]): Bytes[][] =>
  members.map((member) => [member, formatDouble(scores.get(member) ?? 0)]);

export const rankedReply = (zset: SortedSet, members: Bytes[], withScores: boolean): Reply =>
  bulks(withScores ? scoredRows(zset, members).flat() : members);

export function removeRanked(db: Db, key: Bytes, members: readonly Bytes[]): Reply {
  if (members.length === 0) return integer(0);
  db.edit(key, 'zset', (zset) => {
    for (const member of members) putScore(zset, member, undefined);
  });
  return integer(members.length);
}

function parseAdd(words: readonly Bytes[]): { flags: Set<string>; pairs: [number, Bytes][] } {
  const start = words.findIndex((word) => !/^(nx|xx|gt|lt|ch|incr)$/i.test(word));
  if (start < 0 || (words.length - start) % 2) throw syntaxError();
  const flags = new Set(words.slice(0, start).map((word) => word.toLowerCase()));
  const pairs = toPairs(words.slice(start));
  if (flags.has('nx') && flags.has('xx')) {
    throw new ReplyError('ERR XX and NX options at the same time are not compatible');
  }
  if (['gt', 'lt', 'nx'].filter((flag) => flags.has(flag)).length > 1) {
    throw new ReplyError('ERR GT, LT, and/or NX options at the same time are not compatible');
  }
  if (flags.has('incr') && pairs.length > 1) {
    throw new ReplyError('ERR INCR option supports a single increment-element pair');
  }
  return { flags, pairs: pairs.map(([score, member]) => [parseDouble(score), member]) };
}

/** A member's score after ZADD, or undefined if the flags leave it alone. */
function nextScore(flags: Set<string>, old: number | undefined, given: number): number | undefined {
  if (flags.has(old === undefined ? 'xx' : 'nx')) return undefined;
  if (old === undefined) return given;
  const score = flags.has('incr') ? old + given : given;
  if (Number.isNaN(score)) throw new ReplyError('ERR resulting score is not a number (NaN)');
  return (flags.has('gt') && score <= old) || (flags.has('lt') && score >= old) ? undefined : score;
}

function zadd(db: Db, key: Bytes, words: readonly Bytes[]): Reply {
  const { flags, pairs } = parseAdd(words);
  let counted = 0;
  let score: number | undefined;
  for (const [given, member] of pairs) {
    const old = db.read(key, 'zset')?.scores.get(member);
    score = nextScore(flags, old, given);
    if (score === undefined || score === old) continue;
    db.edit(key, 'zset', (zset) => putScore(zset, member, score));
    if (old === undefined || flags.has('ch')) counted++;
  }
  return flags.has('incr') ? scoreOrNil(score) : integer(counted);
}

function zrem({ db, args }: Call, key: Bytes): Reply {
  const { scores } = db.view(key, 'zset');
  return removeRanked(db, key, [...new Set(args.slice(1).filter((member) => scores.has(member)))]);
}

function pop(highest: boolean): Handler {
  return ({ db, args }, key, countText = '1') => {
    if (args.length > 2) throw syntaxError();
    const count = parseAtLeast(0, countText);
    const zset = db.view(key, 'zset');
    const members = highest
      ? zset.ranking.slice(Math.max(0, zset.ranking.length - count)).reverse()
      : zset.ranking.slice(0, count);
    const reply = rankedReply(zset, members, true);
    removeRanked(db, key, members);
    return reply;
  };
}

function rankCommand(name: 'zrank' | 'zrevrank'): CommandSpec {
  return reads(name, -3, 'key member [WITHSCORE]', ({ db, args }, key, member, option?: Bytes) => {
    if (args.length > 3) throw arityError(name);
    const withScore = option !== undefined && parseChoice(option, 'withscore');
    const zset = db.view(key, 'zset');
    const score = zset.scores.get(member);
    if (score === undefined) return NIL;
    const fromLowest = rankOf(zset, member, score);
    const rank = integer(name === 'zrank' ? fromLowest : zset.scores.size - 1 - fromLowest);
    return withScore ? array([rank, scoreOrNil(score)]) : rank;
  });
}

const ADDITIONS = 'key [NX|XX] [GT|LT] [CH] [INCR] score member [score member ...]';
const MEMBERS = 'key member [member ...]';

export const SORTED_SET_COMMANDS: readonly CommandSpec[] = [
  grows('zadd', -4, ADDITIONS, ({ db, args }, key) => zadd(db, key, args.slice(1))),
  grows('zincrby', 4, 'key increment member', ({ db }, key, step, member) =>
    zadd(db, key, ['incr', step, member]),
  ),
  writes('zrem', -3, MEMBERS, zrem),
  writes('zpopmin', -2, 'key [count]', pop(false)),
  writes('zpopmax', -2, 'key [count]', pop(true)),
  reads('zcard', 2, 'key', ({ db }, key) => integer(db.view(key, 'zset').scores.size)),
  reads('zscore', 3, 'key member', ({ db }, key, member) =>
    scoreOrNil(db.view(key, 'zset').scores.get(member)),
  ),
  reads('zmscore', -3, MEMBERS, ({ db, args }, key) =>
    array(args.slice(1).map((member) => scoreOrNil(db.view(key, 'zset').scores.get(member)))),
  ),
  rankCommand('zrank'),
  rankCommand('zrevrank'),
  reads('zrandmember', -2, 'key [count [WITHSCORES]]', (call, key) =>
    answerRandom(call, 'withscores', () => {
      const zset = call.db.view(key, 'zset');
      return scoredRows(zset, zset.ranking);
    }),
  ),
];
