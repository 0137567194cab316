import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { ANSWERED, REFUSED } from '../run/past-limits';
import { cli, COMMAND } from './cli';

it.each([...REFUSED, ['redis-cli -p 7001 wait 5 0', /600 simulated seconds/] as const])(
  'refuses %s, and names the limit',
  (line, limit) => {
    const { status, stderr } = cli(['run', '-'], `lab create\n${line}`);
    expect(stderr).toMatch(/^<stdin>:2: /);
    expect(stderr).toMatch(limit);
    expect(status).toBe(2);
  },
);

it('answers the commands that would never end, and goes on', () => {
  const script = ['lab create', ...ANSWERED.map(([line]) => line)].join('\n');
  const { status, stdout } = cli(['run', '-'], script);
  for (const [, answer] of ANSWERED) expect(stdout).toMatch(answer);
  expect(status).toBe(0);
});

it('shows the progress of a long run, and prints what was played on Ctrl-C', async () => {
  const child = spawn(COMMAND[0]!, [...COMMAND.slice(1), 'run', '-']);
  child.stdin.end('lab create --masters 50\nsleep 86000');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stderr.once('data', () => child.kill('SIGINT'));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect(stderr).toMatch(/^<stdin>:[12]: \d+ simulated seconds played\. Ctrl-C stops\.\n/);
  expect(stderr).toMatch(/played, then interrupted\.\n$/);
  expect(stdout).toMatch(/^\$ lab create/);
  expect(status).toBe(130);
});
