import type { Bytes } from '../bytes';
import { LIMITS } from '../limits';
import { ReplyError } from '../reply';

const NOT_AN_INTEGER = 'ERR value is not an integer or out of range';

export const syntaxError = (): ReplyError => new ReplyError('ERR syntax error');

export const arityError = (name: string): ReplyError =>
  new ReplyError(`ERR wrong number of arguments for '${name}' command`);

/** For what Redis would do and the lab can't, so that nobody takes the refusal for Redis's. */
export const notSimulatedError = (what: string): ReplyError =>
  new ReplyError(`ERR ${what} is real Redis, but Cluster Lab does not simulate it`);

export const limitError = (name: keyof typeof LIMITS, what: string): ReplyError =>
  new ReplyError(`ERR Cluster Lab's limit, not Redis's: at most ${LIMITS[name]} ${what}`);

/** A client's word as an error message may quote it: on one line, and cut as C cuts strings. */
export const quotable = (word: Bytes, mostBytes?: number): Bytes =>
  (word.slice(0, mostBytes).split('\0', 1)[0] ?? '').replace(/[\r\n]/g, ' ');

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

/** One message serves for a word that is no integer and for one that is too small. */
export function parseAtLeast(
  least: number,
  text: Bytes,
  message = 'ERR value is out of range, must be positive',
): number {
  const value = parseInteger(text, message);
  if (value < least) throw new ReplyError(message);
  return value;
}

/** An integer that Redis will negate, which rules out the lowest one. */
export function parseNegatable(text: Bytes): number {
  if (fitsInt64(-parseInt64(text))) return Number(text);
  const most = 2n ** 63n - 1n;
  throw new ReplyError(`ERR value is out of range, value must between ${-most} and ${most}`);
}

/** One of `choices`, which are in lower case, written in any case. */
export function parseChoice<Choice extends string>(word: Bytes, ...choices: Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === word.toLowerCase());
  if (choice === undefined) throw syntaxError();
  return choice;
}

/** Matching takes up to the pattern's length times the text's, so the first is limited. */
export function parsePattern(word: Bytes): Bytes {
  if (word.length > LIMITS.patternBytes) throw limitError('patternBytes', 'bytes in a pattern');
  return word;
}

/** Inclusive indexes, negative from the end, as bounds for `slice`. */
export function sliceBounds(start: number, stop: number, length: number): [number, number] {
  const from = Math.min(length, Math.max(0, start < 0 ? length + start : start));
  return [from, Math.max(from, Math.min(length, (stop < 0 ? length + stop : stop) + 1))];
}

export const toPairs = (words: readonly Bytes[]): [Bytes, Bytes][] =>
  words.flatMap((word, index) => (index % 2 ? [] : [[word, words[index + 1] ?? '']]));

/** Reads a command's trailing options from left to right. */
export class Options {
  constructor(
    private readonly words: readonly Bytes[],
    private index = 0,
  ) {}

  /** Each option's name, in lower case. */
  *[Symbol.iterator](): Generator<string> {
    while (this.index < this.words.length) yield this.value().toLowerCase();
  }

  /** The next word, which belongs to the current option. */
  value(): Bytes {
    const word = this.words[this.index++];
    if (word === undefined) throw syntaxError();
    return word;
  }
}
