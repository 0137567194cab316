import { RE2JS, RE2JSException } from 're2js';
import type { Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { rowsOf, textOf } from '../streams';
import type { Filter } from './filters';
import { badUsage, readFlags, type Flags } from './flags';
import { badPattern, translatePattern } from './posix-regex';

const GREP = {
  usage: 'grep [-c] [-E] [-F] [-i] [-n] [-o] [-v] [-w] [-x] PATTERN',
  switches: 'cEFinovwx',
  valued: 'e',
  mostOperands: 1,
};

// RE2 takes time in proportion to the input's length times the compiled pattern's.
const LONGEST_PATTERN = 1000;
const LARGEST_PROGRAM = 5000;

function compile(pattern: Bytes, flags: Flags): RE2JS {
  const tooLarge = new LabError('shell.patternTooLarge', { limit: LONGEST_PATTERN });
  if (pattern.length > LONGEST_PATTERN) throw tooLarge;
  const dialect = flags.has('F') ? 'fixed' : flags.has('E') ? 'extended' : 'basic';
  const branches = pattern.split('\n').map((branch) => translatePattern(branch, dialect));
  const [before, after] = flags.has('x') ? '^$' : flags.has('w') ? ['\\b', '\\b'] : ['', ''];
  const options = RE2JS.LONGEST_MATCH | (flags.has('i') ? RE2JS.CASE_INSENSITIVE : 0);
  try {
    const regex = RE2JS.compile(`${before}(?:${branches.join('|')})${after}`, options);
    if (regex.programSize() > LARGEST_PROGRAM) throw tooLarge;
    return regex;
  } catch (thrown) {
    throw thrown instanceof RE2JSException ? badPattern(pattern) : thrown;
  }
}

function matchesIn(regex: RE2JS, row: Bytes): Bytes[] {
  const found: Bytes[] = [];
  for (const matcher = regex.matcher(row); matcher.find();) found.push(matcher.group() ?? '');
  return found.filter((match) => match !== '');
}

export function grep(args: readonly Bytes[]): Filter {
  const flags = readFlags(args, GREP);
  const patterns = flags.has('e') ? flags.all('e') : flags.operands;
  if (patterns.length === 0 || (flags.has('e') && flags.operands.length > 0)) {
    throw badUsage(GREP, ['grep', ...args].join(' '));
  }
  const regex = compile(patterns.join('\n'), flags);
  const [inverted, onlyMatches, numbered] = ['v', 'o', 'n'].map((letter) => flags.has(letter));
  return (input) => {
    const selected = [...rowsOf(input).entries()].filter(([, row]) => regex.test(row) !== inverted);
    if (flags.has('c')) return `${selected.length}\n`;
    return textOf(
      selected.flatMap(([index, row]) => {
        const shown = onlyMatches ? matchesIn(regex, row) : [row];
        return numbered ? shown.map((text) => `${index + 1}:${text}`) : shown;
      }),
    );
  };
}
