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
