import { expect, it } from 'vitest';
import { expected, HEALTHY } from '../analysis/samples';
import { cli } from './cli';

const path = (name: string) => `test/fixtures/imports/${name}`;

it('prints an import’s counts as JSON, with notes kept out of standard output', () => {
  const { status, stdout, stderr } = cli(['import', path('kubernetes-ghosts.txt'), '--json']);
  expect([status, JSON.parse(stdout)]).toEqual([0, expected('kubernetes-ghosts.txt')]);
  expect(stderr).toContain('note: Entries left out as handshakes');
});

it('exits with 2 and the file, line and cause', () => {
  expect(cli(['import', path('two-views-disagree.txt'), '--json'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^\S+two-views-disagree.txt:8: Two outputs disagree/),
  });
});

it('prints a script, which what-if takes as well', () => {
  const flags = ['--conf', path('one-node-redis.conf'), '--replace-addresses'];
  const script = cli(['import', path('redis7-nodes.conf'), ...flags]).stdout;
  expect(script).toMatch(/^lab load .*--cluster-node-timeout 5000/);
  const { stdout } = cli(['what-if', '-', '--lose', 'pair', '--seeds', '1', '--rate', '0'], script);
  expect(stdout).toMatch(/^203\.0\.113\.\d:6379 \(master\) \+ .* \(master\) +stops/m);
  expect(stdout).toContain('6 of 15 stop the cluster.');
  expect(stdout).toContain('Node timeout: 5000 ms');
});

it('compares two settings as JSON', () => {
  const compare = ['--compare', 'cluster-node-timeout=1000,4000'];
  const args = ['what-if', '-', '--lose', 'host', '--seeds', '2', '--json', ...compare];
  const { variants, results } = JSON.parse(cli(args, HEALTHY).stdout);
  expect(variants).toMatchObject([{ nodeTimeoutMs: 1000 }, { nodeTimeoutMs: 4000 }]);
  expect(results[0]).toMatchObject({ lost: ['10.0.0.1:7000', '10.0.0.1:7001'], stopped: 0 });
  expect(results[0].outageMs.worst).toBeLessThan(4000);
  expect(results[1].outageMs.median).toBeGreaterThan(4000);
});

it.each([
  '\ufeff  lab create --cluster-node-timeout 1000',
  'me@host:~$ lab create --cluster-node-timeout 1000',
  `# From a guide.
docker compose up -d
redis-cli --cluster create redis-node-1:7001 redis-node-2:7002 redis-node-3:7003 --cluster-yes
sleep 5`,
])('takes %j for a script', (script) => {
  const args = ['what-if', '-', '--lose', 'host', '--seeds', '1', '--rate', '0'];
  expect(cli(args, script).stdout).toMatch(/^\d of \d stop the cluster/m);
});

it('names a script’s own line, and the flag that is wrong', () => {
  const script = '# Setup\nlab create\n\nlab kill 9999\n';
  expect(cli(['what-if', '-'], script).stderr).toMatch(/^<stdin>:4: There is no node/);
  expect(cli(['what-if', '-', '--latency', '1ms'], script).stderr).toMatch(/^--latency takes/);
});
