import type { Bytes } from '../bytes';
import { createSortedSet } from '../keyspace/collections';
import type { Db } from '../keyspace/db';
import { integer, ReplyError } from '../reply';
import { countedKeys, Options, parseChoice } from './arguments';
import type { CommandSpec } from './command';
import { grows, reads, type Handler } from './define';
import { parseDouble } from './floats';
import { parseInteger } from './int64';
import { syntaxError } from './refusals';
import { OPERATIONS, type Operation } from './sets';
import { rankedReply } from './sorted-sets';

interface Source {
  readonly scores: ReadonlyMap<Bytes, number>;
  weight: number;
}

type Aggregate = (a: number, b: number) => number;

const orZero = (score: number): number => (Number.isNaN(score) ? 0 : score);

const AGGREGATES = { sum: (a: number, b: number) => orZero(a + b), min: Math.min, max: Math.max };

/** A plain set serves too, with every score 1. */
function readScores(db: Db, key: Bytes): ReadonlyMap<Bytes, number> {
  const value = db.get(key)?.value;
  if (value?.type !== 'set') return db.view(key, 'zset').scores;
  return new Map(Array.from(value.members, (member) => [member, 1]));
}

function combine(operation: Operation, sources: Source[], merge: Aggregate): [Bytes, number][] {
  // Redis starts with the smallest source, and the order of a sum shows in its last digit.
  if (operation !== 'diff') sources.sort((a, b) => a.scores.size - b.scores.size);
  const merged = new Map<Bytes, number>();
  for (const { scores, weight } of sources) {
    for (const [member, score] of scores) {
      const [old, weighted] = [merged.get(member), orZero(score * weight)];
      merged.set(member, old === undefined ? weighted : merge(old, weighted));
    }
  }
  return [...merged].filter(
    ([member]) =>
      operation === 'union' ||
      sources.every(({ scores }, at) => scores.has(member) === (operation === 'inter' || at === 0)),
  );
}

function algebra(operation: Operation, isStore: boolean): Handler {
  return ({ db, args, command }, target) => {
    const [countText = '', ...words] = args.slice(Number(isStore));
    const count = parseInteger(countText);
    if (count < 1) {
      const name = command[0]?.toLowerCase();
      throw new ReplyError(`ERR at least 1 input key is needed for '${name}' command`);
    }
    if (count > words.length) throw syntaxError();
    const sources = words
      .slice(0, count)
      .map((key) => ({ scores: readScores(db, key), weight: 1 }));
    const options = new Options(words, count);
    let merge: Aggregate = AGGREGATES.sum;
    let withScores = false;
    for (const option of options) {
      if (option === 'withscores' && !isStore) withScores = true;
      else if (operation === 'diff') throw syntaxError();
      else if (option === 'weights') readWeights(options, sources);
      else if (option !== 'aggregate') throw syntaxError();
      else merge = AGGREGATES[parseChoice(options.value(), 'sum', 'min', 'max')];
    }
    const zset = createSortedSet(combine(operation, sources, merge));
    return isStore ? integer(db.store(target, zset)) : rankedReply(zset, zset.ranking, withScores);
  };
}

function readWeights(options: Options, sources: Source[]): void {
  // Too few weights is a syntax error, whatever they are.
  for (const [source, text] of sources.map((source) => [source, options.value()] as const)) {
    source.weight = parseDouble(text, 'ERR weight value is not a float');
  }
}

export const ALGEBRA_COMMANDS: readonly CommandSpec[] = OPERATIONS.flatMap((operation) => {
  const weights = ' [WEIGHTS weight [weight ...]] [AGGREGATE SUM|MIN|MAX]';
  const syntax = `numkeys key [key ...]${operation === 'diff' ? '' : weights}`;
  return [
    reads(`z${operation}`, -3, `${syntax} [WITHSCORES]`, algebra(operation, false), (command) =>
      countedKeys(command, 1),
    ),
    grows(
      `z${operation}store`,
      -4,
      `destination ${syntax}`,
      algebra(operation, true),
      (command) => {
        const sources = countedKeys(command, 2);
        return sources.length > 0 ? [command[1] ?? '', ...sources] : [];
      },
    ),
  ];
});
