import type { Bytes } from '../bytes';
import { LIMITS } from '../limits';
import { ReplyError } from '../reply';
import type { Command } from '../simulation/packets';
import { fitsInt64, parseInt64, parseInteger } from './int64';
import { limitError, syntaxError } from './refusals';

/** A client's word as an error message may quote it: on one line, and cut as C cuts strings. */
export const quotable = (word: Bytes, mostBytes?: number): Bytes =>
  (word.slice(0, mostBytes).split('\0', 1)[0] ?? '').replace(/[\r\n]/g, ' ');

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

/** The keys that follow a count at `position`. A bad count names none: the command refuses it. */
export function countedKeys(command: Command, position: number): readonly Bytes[] {
  const count = Number.parseInt(command[position] ?? '');
  const rest = command.slice(position + 1);
  return count > 0 && count <= rest.length ? rest.slice(0, count) : [];
}
