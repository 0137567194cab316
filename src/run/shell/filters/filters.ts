import type { Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { excerpt } from '../../excerpt';
import { LAZY } from '../../script/lazy-code';
import { rowsOf, textOf } from '../streams';
import { badUsage, readFlags } from './flags';
import { sort } from './sort';

export type Filter = (input: Bytes) => Bytes;

const CUT = { usage: 'cut [-d CHARACTER] [-s] -f LIST | -c LIST', switches: 's', valued: 'dfc' };

/** Whether a position, from 1, is in a list such as `2-4,7,9-`. */
function readPositions(list: Bytes): (position: number) => boolean {
  const ranges = list.split(',').map((range) => {
    const [, from, dash, to] = /^(\d*)(?:(-)(\d*))?$/.exec(range) ?? [];
    const first = Number(from || 1);
    const last = dash ? Number(to || Infinity) : first;
    if (!(from || to) || first < 1 || last < first) throw badUsage(CUT, list);
    return { first, last };
  });
  return (position) => ranges.some(({ first, last }) => first <= position && position <= last);
}

function cut(args: readonly Bytes[]): Filter {
  const flags = readFlags(args, CUT);
  const [list, another] = [...flags.all('f'), ...flags.all('c')];
  const given = flags.all('d').at(-1) ?? '\t';
  if (list === undefined || another !== undefined) throw badUsage(CUT, args.join(' '));
  if (given.length !== 1) throw badUsage(CUT, given);
  const isWanted = readPositions(list);
  const delimiter = flags.has('c') ? '' : given;
  const cutRow = (row: Bytes): Bytes[] => {
    if (!row.includes(delimiter)) return flags.has('s') ? [] : [row];
    const fields = row.split(delimiter).filter((_, index) => isWanted(index + 1));
    return [fields.join(delimiter)];
  };
  return (input) => textOf(rowsOf(input).flatMap(cutRow));
}

function headOrTail(name: 'head' | 'tail', args: readonly Bytes[]): Filter {
  const syntax = { usage: `${name} [-N | -n N]`, switches: '', valued: 'n' };
  const spelled = args.map((word, index) => (index ? word : word.replace(/^-(?=\d)/, '-n')));
  const given = readFlags(spelled, syntax).all('n').at(-1) ?? '10';
  if (!/^[-+]?\d+$/.test(given)) throw badUsage(syntax, given);
  const count = Math.abs(Number(given));
  return (input) => {
    // Each row keeps its newline, since these two don't add one that is missing.
    const rows = input.match(/[^\n]*\n|[^\n]+/g) ?? [];
    const allBut = Math.max(0, rows.length - count);
    if (name === 'head') return rows.slice(0, given.startsWith('-') ? allBut : count).join('');
    return rows.slice(given.startsWith('+') ? Math.max(0, count - 1) : allBut).join('');
  };
}

function wc(args: readonly Bytes[]): Filter {
  const syntax = { usage: 'wc -l', switches: 'l', valued: '' };
  if (!readFlags(args, syntax).has('l')) throw badUsage(syntax, 'wc');
  return (input) => `${input.split('\n').length - 1}\n`;
}

const FILTERS = new Map<string, (args: readonly Bytes[]) => Filter>([
  ['grep', (args) => LAZY.grep.get().grep(args)],
  ['egrep', (args) => LAZY.grep.get().grep(['-E', ...args])],
  ['cut', cut],
  ['sort', sort],
  ['head', (args) => headOrTail('head', args)],
  ['tail', (args) => headOrTail('tail', args)],
  ['wc', wc],
]);

export const FILTER_NAMES = [...FILTERS.keys()];

/** Throws `LabError` now, before the pipe has any input, if the lab can't run this. */
export function createFilter(name: string, args: readonly Bytes[]): Filter {
  const create = FILTERS.get(name);
  if (!create) throw new LabError('shell.unknownFilter', { name: excerpt(name) });
  return create(args);
}
