import type { Bytes } from '../bytes';
import { LIMITS } from '../limits';
import { ReplyError, type Reply } from '../reply';
import { randomBelow, type Random } from '../simulation/random';
import { parseChoice, parseNegatable } from './arguments';
import type { Call } from './command';
import { bulkOrNil, bulks } from './define';
import { limitError, syntaxError } from './refusals';

/** Up to `count` different items or, for a negative count, that many with repeats. */
export function pickRandom<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  if (count >= items.length || items.length === 0) return [...items];
  if (-count > LIMITS.randomPicks) throw limitError('randomPicks', 'random picks');
  const pool = [...items];
  return Array.from({ length: Math.abs(count) }, () => {
    const index = randomBelow(random, pool.length);
    const item = pool[index] as Item;
    if (count > 0) pool.copyWithin(index, -1).pop();
    return item;
  });
}

/** SRANDMEMBER, HRANDFIELD and ZRANDMEMBER. `readRows` gives each element, then its value. */
export function answerRandom(
  { node, args }: Call,
  valueOption: string | undefined,
  readRows: () => Bytes[][],
): Reply {
  const [, countText, option] = args;
  if (countText === undefined) return bulkOrNil(pickRandom(node.random, readRows(), 1)[0]?.[0]);
  if (option !== undefined && !valueOption) throw syntaxError();
  const count = parseNegatable(countText);
  if (args.length > 3) throw syntaxError();
  const withValues = option !== undefined && valueOption && parseChoice(option, valueOption);
  if (withValues && Math.abs(count) >= 2 ** 62) throw new ReplyError('ERR value is out of range');
  const rows = pickRandom(node.random, readRows(), count);
  return bulks(rows.flatMap((row) => (withValues ? row : row.slice(0, 1))));
}
