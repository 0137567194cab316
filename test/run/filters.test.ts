import { beforeAll, expect, it } from 'vitest';
import { LAZY } from '../../src/run/script/lazy-code';
import { createFilter } from '../../src/run/shell/filters/filters';

const INPUT = 'b 10 x+y\na  9 (z)\nB 10 a.c\n\nb 10 x+y\nc:2:abc\nlast';

const filter = ([name, ...args]: string[], input = INPUT) => createFilter(name!, args)(input);

beforeAll(() => LAZY.grep.load());

// Each expectation is what GNU coreutils and grep print with LC_ALL=C.
it.each([
  [['grep', 'x+y'], 'b 10 x+y\nb 10 x+y\n'],
  [['grep', '-E', 'x+y'], ''],
  [['grep', '(z)'], 'a  9 (z)\n'],
  [['grep', 'last\\|^a'], 'a  9 (z)\nlast\n'],
  [['grep', '-E', '^(a|c)'], 'a  9 (z)\nc:2:abc\n'],
  [['grep', '-ic', '^b'], '3\n'],
  [['grep', '-vn', '1'], '2:a  9 (z)\n4:\n6:c:2:abc\n7:last\n'],
  [['grep', '-o', '[0-9]\\{2\\}'], '10\n10\n10\n'],
  [['grep', '-oE', 'a|ab|abc'], 'a\na\nabc\na\n'],
  [['grep', '-oE', '[[:alpha:]]{3,}'], 'abc\nlast\n'],
  [['grep', '-o', '[]().\\]'], '(\n)\n.\n'],
  [['grep', '*a'], ''],
  [['grep', '-c', '^$'], '1\n'],
  [['grep', '-c', ''], '7\n'],
  [['grep', '-F', 'a.c'], 'B 10 a.c\n'],
  [['grep', '-w', 'a'], 'a  9 (z)\nB 10 a.c\n'],
  [['grep', '-x', '-e', 'last', '-e', 'c'], 'last\n'],
  [['grep', '--', '-x'], ''],
  [['cut', '-d ', '-f1,3-'], 'b x+y\na 9 (z)\nB a.c\n\nb x+y\nc:2:abc\nlast\n'],
  [['cut', '-d:', '-s', '-f', '-2'], 'c:2\n'],
  [['cut', '-c2-4'], ' 10\n  9\n 10\n\n 10\n:2:\nast\n'],
  [['sort'], '\nB 10 a.c\na  9 (z)\nb 10 x+y\nb 10 x+y\nc:2:abc\nlast\n'],
  [['sort', '-u'], '\nB 10 a.c\na  9 (z)\nb 10 x+y\nc:2:abc\nlast\n'],
  [['sort', '-r'], 'last\nc:2:abc\nb 10 x+y\nb 10 x+y\na  9 (z)\nB 10 a.c\n\n'],
  [['sort', '-k2'], '\nc:2:abc\nlast\na  9 (z)\nB 10 a.c\nb 10 x+y\nb 10 x+y\n'],
  [['sort', '-k2n'], '\nc:2:abc\nlast\na  9 (z)\nB 10 a.c\nb 10 x+y\nb 10 x+y\n'],
  [['sort', '-n', '-k', '2', '-u'], '\na  9 (z)\nb 10 x+y\n'],
  [['sort', '-k2,2nr', '-k1,1'], 'B 10 a.c\nb 10 x+y\nb 10 x+y\na  9 (z)\n\nc:2:abc\nlast\n'],
  [['sort', '-t:', '-k2'], '\nB 10 a.c\na  9 (z)\nb 10 x+y\nb 10 x+y\nlast\nc:2:abc\n'],
  [['head', '-2'], 'b 10 x+y\na  9 (z)\n'],
  [['head', '-n', '0'], ''],
  [['head', '-n', '-5'], 'b 10 x+y\na  9 (z)\n'],
  [['tail', '-1'], 'last'],
  [['tail', '-n', '0'], ''],
  [['tail', '-n', '+6'], 'c:2:abc\nlast'],
  [['tail', '-n', '99'], 'b 10 x+y\na  9 (z)\nB 10 a.c\n\nb 10 x+y\nc:2:abc\nlast'],
  [['wc', '-l'], '6\n'],
])('%j', (words, expected) => {
  expect(filter(words)).toBe(expected);
});

it.each([
  [['grep'], 'shell.filterUsage'],
  [['grep', '-P', 'a'], 'shell.filterUsage'],
  [['grep', 'a', 'file'], 'shell.filterUsage'],
  [['grep', '[a'], 'shell.badPattern'],
  [['grep', '-E', '(a'], 'shell.badPattern'],
  [['grep', '\\(a\\)\\1'], 'shell.badPattern'],
  [['grep', '-E', '.{999}'.repeat(20)], 'shell.patternTooLarge'],
  [['cut', '-f', '3-1'], 'shell.filterUsage'],
  [['cut', '-d', 'ab', '-f1'], 'shell.filterUsage'],
  [['head', '-n', 'x'], 'shell.filterUsage'],
  [['sort', '-k0'], 'shell.filterUsage'],
  [['awk', '{}'], 'shell.unknownFilter'],
])('refuses %j', (words, code) => {
  expect(() => filter(words)).toThrow(code);
});

it('finishes a pattern that would backtrack for ever', () => {
  expect(filter(['grep', '-cE', '^(a+)+$'], `${'a'.repeat(50_000)}b\n`)).toBe('0\n');
});
