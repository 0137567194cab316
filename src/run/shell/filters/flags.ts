import { toText, type Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { excerpt } from '../../excerpt';

export interface FilterSyntax {
  readonly usage: string;
  /** Letters that stand alone, and letters that take a value. */
  readonly switches: string;
  readonly valued: string;
  readonly mostOperands?: number;
}

export interface Flags {
  has(letter: string): boolean;
  /** Every value given for a letter, in order. */
  all(letter: string): Bytes[];
  readonly operands: readonly Bytes[];
}

export const badUsage = ({ usage }: FilterSyntax, word: Bytes): LabError =>
  new LabError('shell.filterUsage', { word: excerpt(toText(word)), usage });

/** Reads POSIX short options: `-iv`, `-d,` and `-d ,`. */
export function readFlags(args: readonly Bytes[], syntax: FilterSyntax): Flags {
  const found: [letter: string, value: Bytes][] = [];
  const operands: Bytes[] = [];
  const rest = [...args];
  for (let word; (word = rest.shift()) !== undefined;) {
    if (word === '--') break;
    if (!/^-./s.test(word)) operands.push(word);
    else {
      for (let at = 1; at < word.length; at++) {
        const letter = word.charAt(at);
        const takesValue = syntax.valued.includes(letter);
        const value = takesValue ? word.slice(at + 1) || rest.shift() : '';
        if (value === undefined || !(takesValue || syntax.switches.includes(letter))) {
          throw badUsage(syntax, word);
        }
        found.push([letter, value]);
        if (takesValue) break;
      }
    }
  }
  for (const word of rest) operands.push(word);
  const extra = operands[syntax.mostOperands ?? 0];
  if (extra !== undefined) throw badUsage(syntax, extra);
  const all = (wanted: string): Bytes[] =>
    found.filter(([letter]) => letter === wanted).map(([, value]) => value);
  return { all, has: (letter) => all(letter).length > 0, operands };
}
