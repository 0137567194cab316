import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cli, COMMAND } from './cli';

const MOVED = 'test/fixtures/transcripts/recorded/redirect-moved.lab';
const SAVED = 'test/fixtures/formats/script-v1.lab';

it('prints a recorded transcript back exactly', () => {
  expect(cli(['run', MOVED])).toMatchObject({ status: 0, stdout: readFileSync(MOVED, 'utf8') });
});

it('prints a line of JSON for each seed, starting from the seed in the header', () => {
  const [first, second] = cli(['run', SAVED, '--json', '--runs', '2']).stdout.split('\n');
  expect(cli(['run', SAVED, '--json', '--seed', '43']).stdout).toBe(`${second}\n`);
  const { nodes, steps, log } = JSON.parse(first!);
  expect(nodes['7001']).toMatch(/^[\da-f]{40}$/);
  expect(nodes).not.toEqual(JSON.parse(second!).nodes);
  expect(steps.at(-1)).toMatchObject({ line: 8, input: 'GET foo', output: '"bar"\n' });
  expect(Object.keys(log[0])).toEqual(['ms', 'port', 'text']);
});

it('exits with 1 and a diff for a mismatch', () => {
  const { status, stdout } = cli(['check', MOVED, '-'], '$ redis-cli --version\nredis-cli 3\n');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^<stdin>:1: .*\n.*\n- redis-cli 3\n\+ redis-cli 7\.4\.7\n/);
  expect(stdout).toMatch(/\n1 passed, 1 failed\n$/);
});

it('exits with 2 and the file, line and cause for a script that cannot run', () => {
  expect(cli(['run', '-'], 'sleep 1\nlab craete\n')).toMatchObject({
    status: 2,
    stdout: '$ sleep 1\n$ lab craete\n',
    stderr: '<stdin>:2: There is no "lab craete". Did you mean "lab create"?\n',
  });
});

it.each([
  [['check', 'missing.lab'], /^missing\.lab: ENOENT/],
  [['run', MOVED, '--seed', 'x'], /^--seed takes a whole number.*\nUsage: /],
  [['run', MOVED, '--json', '--seed', '4294967295', '--runs', '2'], /past the largest seed/],
  [['run', '--sede'], /--sede[^]*\nUsage: /],
  [['chekc'], /Did you mean "check"/],
])('explains %j', (args, message) => {
  expect(cli(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

it('stops quietly when its reader leaves', () => {
  const pipe = [
    '-c',
    '"$@" | head -c 1',
    'sh',
    ...COMMAND,
    'run',
    '-',
    '--json',
    '--runs',
    '100000',
  ];
  const result = spawnSync('sh', pipe, { input: 'sleep 1', encoding: 'utf8' });
  expect(result).toMatchObject({ stdout: '{', stderr: '' });
});
