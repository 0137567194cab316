import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runClusterManager } from '../../src/clients/manager/main';
import {
  affinityScore,
  interleaveHosts,
  spreadReplicas,
  takeReplicas,
} from '../../src/clients/manager/placement';
import { LabError } from '../../src/engine/lab-error';
import { createRandom } from '../../src/engine/simulation/random';
import { Run } from '../../src/run/run';
import { parseScript } from '../../src/run/script/parse';
import { printTranscript } from '../../src/run/transcript/print';
import { stepsOf } from '../../src/run/transcript/steps';
import { play } from '../runs';

const outputsOf = async (script: string) => stepsOf(await play(script)).map(({ output }) => output);

const startEmpty = (...ports: number[]) =>
  ports
    .map(
      (port) => `redis-server --port ${port} --cluster-enabled yes --cluster-node-timeout 60000\n`,
    )
    .join('');

const reshard = (slots: number) =>
  `redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots ${slots} --cluster-yes`;

describe('placing replicas', () => {
  const onHosts = (hosts: string) => [...hosts].map((host, index) => ({ host, number: index + 1 }));

  it('pairs seven nodes on three hosts as the real redis-cli does', () => {
    const spare = interleaveHosts(onHosts('aabbccc'));
    const masters = spare.splice(0, 3);
    spare.push(spare.shift()!);
    const pairs = takeReplicas(masters, spare, 1).map(({ replica, master }) => [
      replica.number,
      master.number,
    ]);
    expect(pairs).toEqual([
      [4, 1],
      [6, 3],
      [2, 5],
    ]);
  });

  it('swaps replicas off their masters’ hosts where it can', () => {
    const nodes = onHosts('abcabc');
    const pairings = nodes.slice(3).map((replica, index) => ({ replica, master: nodes[index]! }));
    spreadReplicas(pairings, nodes.length, createRandom(1, 'test'));
    expect(affinityScore(pairings)).toBe(0);
    expect(new Set(pairings.map(({ master }) => master)).size).toBe(3);
  });
});

it('warns of a blocked bus port, and in the end stops waiting', async () => {
  const script = `${startEmpty(7001, 7002, 7003)}lab partition 7003
redis-cli --cluster create 127.0.0.1:7001 127.0.0.1:7002 127.0.0.1:7003 --cluster-yes`;
  const run = await Run.open(parseScript(script), { seed: 1 });
  expect(() => run.finish()).toThrow(/still disagree after 300 simulated seconds/);
  expect(stepsOf(run).at(-1)!.output).toContain(`${'.'.repeat(21)}
Warning: 1 node(s) may be unreachable
 - The port 17001 of node 127.0.0.1 may be unreachable from:
   127.0.0.1:7003
`);
});

it.each([
  ['7002', 'clusterManagerMoveSlot failed: CLUSTER SETSLOT failed to run\n'],
  ['7003', '\nclusterManagerMoveSlot failed: CLUSTER SETSLOT failed to run\n'],
])('stops a reshard when %s has died since the plan was made', async (port, ending) => {
  const outputs = await outputsOf(`lab create
${reshard(5).replace(' --cluster-yes', '')}
lab kill ${port}
lab answer yes`);
  expect(outputs.at(-1)).toBe(`Moving slot 0 from 127.0.0.1:7001 to 127.0.0.1:7002: ${ending}`);
});

// A transcript can't hold this, as it shows IDs cut to eight digits.
it('asks before each kind of repair to the coverage, as the real one did', async () => {
  const real = readFileSync(
    new URL('../fixtures/manager/fix-coverage.lab', import.meta.url),
    'utf8',
  );
  const comparable = (text: string) => text.replace(/^## .*\n|\(\w{8}\.\.\.\)/gm, '');
  expect(comparable(printTranscript(await play(real)))).toBe(comparable(real));
});

it('moves 4096 slots in a number of steps that grows with the slots alone', async () => {
  const stepsFor = async (slots: number) => {
    const run = await play(
      `lab create\n${reshard(slots)}\nredis-cli --cluster info 127.0.0.1:7002`,
    );
    expect(stepsOf(run).at(-1)!.output).toContain(`| ${5462 + slots} slots |`);
    return run.cursor.step;
  };
  expect(await stepsFor(4096)).toBeLessThan(4.2 * (await stepsFor(1024)));
});

it.each([
  ['rebalance 127.0.0.1:7001 --cluster-weight =-5', /No weight/],
  ['backup 127.0.0.1:7001 out', /backup is real/],
])('refuses %s', async (words, cause) => {
  await expect(play(`lab create\nredis-cli --cluster ${words}`)).rejects.toThrow(cause);
});

it('ends with status 1 on any command line while no node can be reached', () => {
  const word = fc.oneof(
    fc.constantFrom(
      'create',
      'check',
      'fix',
      'call',
      'add-node',
      'del-node',
      'set-timeout',
      'import',
    ),
    fc.constantFrom(
      'a:1',
      '7001',
      '--cluster-weight',
      'a=1',
      '--cluster-yes',
      '--cluster-to',
      '-a',
    ),
    fc.string(),
  );
  const holds = fc.property(fc.array(word), (words) => {
    const program = runClusterManager(words);
    try {
      let next = program.next();
      while (!next.done) next = program.next();
      return next.value === 1;
    } catch (thrown) {
      return thrown instanceof LabError;
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});
