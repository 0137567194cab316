import type { Bytes } from '../../../engine/bytes';
import { rowsOf, textOf } from '../streams';
import type { Filter } from './filters';
import { badUsage, readFlags } from './flags';

const SORT = {
  usage: 'sort [-n] [-r] [-u] [-t CHARACTER] [-k FIELD[,FIELD]]',
  switches: 'nru',
  valued: 'kt',
};

interface SortKey {
  readonly first: number;
  readonly last: number;
  /** Its own letters, or else the command's. */
  readonly letters: string;
}

function readKey(text: Bytes, letters: string): SortKey {
  const [, first, early = '', last = Infinity, late = ''] =
    /^([1-9]\d*)([nr]*)(?:,([1-9]\d*)([nr]*))?$/.exec(text) ?? [];
  if (first === undefined) throw badUsage(SORT, text);
  return { first: Number(first), last: Number(last), letters: early + late || letters };
}

function keyOf(row: Bytes, key: SortKey, separator: Bytes | undefined): Bytes | number {
  // Without -t, the blanks before a field belong to it.
  const fields = separator ? row.split(separator) : row.split(/(?<=[^ \t])(?=[ \t])/);
  const text = fields.slice(key.first - 1, key.last).join(separator ?? '');
  return key.letters.includes('n') ? Number(/^[ \t]*-?\d*\.?\d*/.exec(text)?.[0]) || 0 : text;
}

function compare(a: Bytes | number, b: Bytes | number, letters: string): number {
  return (Number(a > b) - Number(a < b)) * (letters.includes('r') ? -1 : 1);
}

export function sort(args: readonly Bytes[]): Filter {
  const flags = readFlags(args, SORT);
  const letters = ['n', 'r'].filter((letter) => flags.has(letter)).join('');
  const keys = (flags.has('k') ? flags.all('k') : ['1']).map((text) => readKey(text, letters));
  const separator = flags.all('t').at(-1);
  if (separator !== undefined && separator.length !== 1) throw badUsage(SORT, separator);
  const unique = flags.has('u');
  type Keyed = { row: Bytes; values: (Bytes | number)[] };
  const byKeys = (a: Keyed, b: Keyed): number =>
    keys.reduce(
      (order, key, at) => order || compare(a.values[at] ?? '', b.values[at] ?? '', key.letters),
      0,
    );
  return (input) => {
    const sorted = rowsOf(input)
      .map((row) => ({ row, values: keys.map((key) => keyOf(row, key, separator)) }))
      .sort((a, b) => byKeys(a, b) || (unique ? 0 : compare(a.row, b.row, letters)));
    const kept = sorted.filter((item, at) => {
      const before = sorted[at - 1];
      return !unique || !before || byKeys(before, item) !== 0;
    });
    return textOf(kept.map(({ row }) => row));
  };
}
