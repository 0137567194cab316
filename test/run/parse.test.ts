import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ScriptError } from '../../src/run/errors/script-error';
import { formatLabFile, readLabFile } from '../../src/run/script/lab-file';
import { sleepLine, type ScriptLine } from '../../src/run/script/line';
import { isIncomplete, parseScript, readScriptFile } from '../../src/run/script/parse';
import { formatScript } from '../../src/run/script/line';
import { isShellLine } from '../../src/run/script/programs';
import { readRedisConf } from '../../src/run/script/redis-conf';
import { operatorOf, scanShell } from '../../src/run/script/shell-syntax';
import { fixture } from '../formats/fixture';
import { junkScript } from './junk';

const texts = (source: string) => parseScript(source).map(({ text }) => text);

function refusal(read: () => unknown) {
  try {
    read();
  } catch (thrown) {
    if (thrown instanceof ScriptError) return `${thrown.line} ${thrown.code}`;
    throw thrown;
  }
}

describe('plain scripts', () => {
  it('skips a BOM, blank rows and comments, whatever the line endings', () => {
    expect(parseScript('\ufeff# title\r\n\r\n  lab create  \r\nGET a#b\rexit')).toEqual([
      { number: 3, text: 'lab create', background: false },
      { number: 4, text: 'GET a#b', background: false },
      { number: 5, text: 'exit', background: false },
    ]);
  });

  it.each([
    'redis-cli -p 7001 \\\n  get a',
    'redis-cli -p 7001 \\  \n  get a',
    'redis-cli eval "return\n$ 1" 0',
    'redis-cli info |\n grep role',
    "cat > a.conf << 'EOF'\n$ port 1\n\n# it's\nEOF",
  ])('reads %j as one line', (command) => {
    const lines = parseScript(`${command}\nlab heal`);
    expect(lines.map(({ text }) => text)).toEqual([command, 'lab heal']);
    expect(lines[1]?.number).toBe(command.split('\n').length + 1);
  });

  it('reads no-break spaces as spaces where one follows the command name', () => {
    expect(texts('SET\u00a0a\u00a0b\nSET a b\u00a0c')).toEqual(['SET a b', 'SET a b\u00a0c']);
  });

  it('leaves the quoting of a Redis command to redis-cli', () => {
    expect(texts('SET a "open\nSET b \\\nGET b')).toEqual(['SET a "open', 'SET b \\', 'GET b']);
  });

  it.each([
    ['WAIT 1 0 &', 'WAIT 1 0', true],
    [
      'redis-cli wait 1 0 & # later',
      'redis-cli wait 1 0 # later',
      true,
      'redis-cli wait 1 0'.length,
    ],
    ['redis-cli set a "b &"', 'redis-cli set a "b &"', false],
    ['redis-cli set a \\&', 'redis-cli set a \\&', false],
    ['lab heal # not &', 'lab heal # not &', false, 'lab heal'.length],
    ['SET a b&', 'SET a b&', false],
  ])('finds whether %j is in the background', (source, text, background, commandEnd) => {
    expect(parseScript(source)).toEqual([{ number: 1, text, background, commandEnd }]);
  });

  it('reads back any sleep exactly', () => {
    const property = fc.property(fc.integer({ min: 0, max: 86_400e6 }), (us) => {
      expect(parseScript(formatScript([sleepLine(1, us)]))[0]?.sleepUs).toBe(us);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
    const lengths = parseScript('sleep .5 # s\nsleep 2m\nsleep 1 &\nsleep -1');
    expect(lengths.map(({ sleepUs }) => sleepUs)).toEqual([5e5, 12e7, undefined, undefined]);
  });

  it.each([
    ['lab create\nredis-cli get "a', '2 script.unclosed'],
    ['cat > a << EOF\nport 1', '1 script.unclosed'],
    ['lab create \\\n', '1 script.unfinished'],
    [`lab kill ${'$('.repeat(5000)}`, '1 script.nestedTooDeep'],
    [`\nSET a ${'x'.repeat(250_000)}`, '2 script.commandTooLong'],
    ['GET a\n'.repeat(400_000), '1 script.tooLarge'],
    ['lab create\n$ lab heal', '1 script.noPrompt'],
  ])('refuses bad script %#', (source, expected) => {
    expect(refusal(() => parseScript(source))).toBe(expected);
  });

  it('tells a terminal when to wait for more', () => {
    const open = ['lab create \\', 'redis-cli get "a', 'cat > a << EOF\nb', 'redis-cli info |'];
    expect(open.filter(isIncomplete)).toEqual(open);
    expect(['SET a "b', 'cat > a << EOF\nEOF', ''].filter(isIncomplete)).toEqual([]);
  });
});

describe('transcripts', () => {
  it('separates commands, comments and expected output', () => {
    const { entries, comments } = readScriptFile(
      [
        'My notes',
        '## why',
        'me@box:~/redis$ redis-cli \\',
        '> -p 7001',
        'localhost:7001(TX)> INFO',
        '# Server',
        '##',
        'not connected>',
      ].join('\n'),
    );
    expect(comments).toEqual([{ number: 2, text: '## why' }]);
    expect(entries.map(({ line, prompt, expected }) => [prompt, line.text, expected])).toEqual([
      ['$ ', 'redis-cli \\\n-p 7001', []],
      ['localhost:7001(TX)> ', 'INFO', ['# Server', '##']],
    ]);
  });

  it('takes the margin off an indented paste', () => {
    const { entries } = readScriptFile('    $ redis-cli role\n    1) 1) a\n       2) b');
    expect(entries[0]?.expected).toEqual(['1) 1) a', '   2) b']);
  });

  it('turns what follows a question into an answer', () => {
    const source = `$ redis-cli --cluster reshard 127.0.0.1:7001
How many slots do you want to move (from 1 to 16384)? 5
What is the receiving node ID? @7002
Source node #1: it's
Source node #2:`;
    expect(texts(source).slice(1)).toEqual([
      'lab answer 5',
      'lab answer @7002',
      "lab answer 'it'\\''s'",
    ]);
  });
});

// A sleep is a gap between lines, and a shell line that ends in an operator is refused at once.
const canBeRunning = ({ text, sleepUs }: ScriptLine) =>
  sleepUs === undefined && !(isShellLine(text) && operatorOf(scanShell(text).tokens.at(-1)));

it('either refuses a text or formats it so that it reads back the same', () => {
  const property = fc.property(junkScript, fc.boolean(), (source, interrupted) => {
    if (refusal(() => parseScript(source))) return;
    const lines = parseScript(source).map((line) => ({
      ...line,
      number: 0,
      background: line.background || (interrupted && canBeRunning(line)),
    }));
    const again = parseScript(formatScript(lines));
    expect(again.map((line) => ({ ...line, number: 0 }))).toEqual(lines);
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 5000) });
});

describe('colour codes', () => {
  it.each([
    '\x1b[32m$ lab create\x1b[0m',
    '\x1b[32m$\x1b[0m lab create',
    '\x1b[01;32mada@laptop\x1b[00m:\x1b[01;34m~\x1b[00m$ lab create',
  ])('hide no prompt in %j', (row) => {
    const lines = parseScript(`${row}\r\n$ lab heal`);
    expect(lines.map(({ text }) => text)).toEqual(['lab create', 'lab heal']);
  });

  it.each(['', '$ '])('stay in a value after %j', (prompt) => {
    const command = "redis-cli set a '\x1b[31mred'";
    expect(parseScript(prompt + command)[0].text).toBe(command);
  });
});

describe('.lab files', () => {
  it('opens format 1', () => {
    const text = fixture('script-v1.lab');
    const { script, seed, engineVersion } = readLabFile(text);
    expect([seed, engineVersion]).toEqual([42, 1]);
    expect(parseScript(script)[4]).toMatchObject({ number: 6, sleepUs: 250_001 });
  });

  it('keeps the seed, and needs no header', () => {
    expect(readLabFile(`\ufeff\r\n${formatLabFile('lab heal\n', 7)}`).seed).toBe(7);
    expect(readLabFile('lab heal')).toEqual({ script: 'lab heal' });
  });

  it('refuses a newer or damaged header', () => {
    expect(refusal(() => readLabFile('## cluster-lab format=2'))).toBe('1 script.newerFormat');
    expect(refusal(() => readLabFile('## cluster-lab format=1 engine=1 seed=1x'))).toBe(
      '1 script.badHeader',
    );
  });
});

it('reads a redis.conf as Redis does', () => {
  expect(readRedisConf('\ufeff # a\r\nPORT 7001\r\n\r\nsave ""\nbind a  "b\\x41" # c')).toEqual([
    { line: 2, name: 'port', value: '7001' },
    { line: 4, name: 'save', value: '' },
    { line: 5, name: 'bind', value: 'a bA # c' },
  ]);
  expect(() => readRedisConf('dir "a')).toThrow('script.confQuotes');
});
