import { readFileSync } from 'node:fs';
import { median } from 'd3-array';
import { expect, test } from 'vitest';
import { settledScript } from '../../src/analysis/formed-cluster';
import {
  planExperiment,
  USUAL_EXPERIMENT,
  type Experiment,
} from '../../src/analysis/what-if/experiment';
import { countStopping, outcomesByLoss } from '../../src/analysis/what-if/outcomes';
import { runTrial, runTrials, trialScene } from '../../src/analysis/what-if/trial';
import { writeTotals } from '../../src/run/observe/writes';
import { Run } from '../../src/run/run';
import { cluster, HEALTHY, sample } from './samples';

const planFor = (choices: Partial<Experiment>) =>
  planExperiment({
    ...USUAL_EXPERIMENT,
    setup: settledScript(cluster(HEALTHY)),
    variants: [{ 'cluster-node-timeout': '5000' }],
    seeds: 1,
    ...choices,
  });

async function outcomes(choices: Partial<Experiment>) {
  const plan = await planFor(choices);
  const trials = [];
  for await (const trial of runTrials(plan)) trials.push(trial);
  return outcomesByLoss(plan, trials);
}

test('6 of 15 pairs stop three masters with a replica each: two masters, or a whole shard', async () => {
  const rows = await outcomes({ scopes: ['pair'], seeds: 2 });
  expect([countStopping(rows, 0), rows.length]).toEqual([6, 15]);
  for (const {
    loss,
    outcomes: [outcome],
  } of rows) {
    const [a, b] = loss.nodes;
    const isFatal = a!.shard === b!.shard || loss.nodes.every(({ role }) => role === 'master');
    expect(outcome!.stopped).toBe(isFatal ? 2 : 0);
  }
});

test('a replica costs nothing, unless its master needs it for min-replicas-to-write', async () => {
  const variants = ['0', '1'].map((count) => ({
    'cluster-node-timeout': '1000',
    'min-replicas-to-write': count,
  }));
  const rows = await outcomes({ scopes: ['node'], variants });
  const replica = rows.find(({ loss }) => loss.nodes[0]!.role === 'replica')!;
  expect(replica.outcomes.map(({ outageMs }) => outageMs!.worst)).toEqual([0, Infinity]);
});

test('a host stops the cluster only if it holds a whole shard', async () => {
  const setup = settledScript(cluster(HEALTHY.replace('10.0.0.2:7001', '10.0.0.1:7002')));
  const rows = await outcomes({ setup, scopes: ['host'] });
  expect(rows.map(({ outcomes: [outcome] }) => outcome!.stopped)).toEqual([1, 0, 0]);
});

// The medians of 100 real runs and of 40 simulated ones differ by chance, with a standard error
// of about 2.5% of the node timeout for either figure. The bound is three such errors.
test.each([
  ['kill-5s', 'kill', 5000],
  ['partition-5s', 'partition', 5000],
  ['pause-15s', 'pause', 15_000],
] as const)('the median outage agrees with real Redis: %s', async (name, fault, timeoutMs) => {
  const { samplesMs } = JSON.parse(readFileSync(`test/fixtures/timing/${name}.json`, 'utf8'));
  const variants = [{ 'cluster-node-timeout': `${timeoutMs}` }];
  const plan = await planFor({ scopes: ['node'], fault, variants, writesPerSecond: 0 });
  const outagesMs = [];
  for (let seed = 1; seed <= 40; seed++) {
    outagesMs.push((await runTrial(plan, { loss: 0, variant: 0, seed })).outageMs);
  }
  const differenceMs = median(outagesMs)! - median(samplesMs.promoted as number[])!;
  expect(Math.abs(differenceMs)).toBeLessThan(0.075 * timeoutMs);
});

test('a cut-off master loses its share of the writes until it stops, and its scene replays that', async () => {
  const plan = await planFor({ scopes: ['node'], fault: 'partition', writesPerSecond: 90 });
  const trial = await runTrial(plan, { loss: 0, variant: 0, seed: 3 });
  // A third of 90 a second, for the 5 to 7.6 s that a real master goes on.
  expect(trial.lostWrites).toBeGreaterThan(120);
  expect(trial.lostWrites).toBeLessThan(270);

  const { setup, script, seed } = trialScene(plan, trial);
  const run = await Run.open(`${setup}\n${script}`, { seed });
  run.finish();
  const timeOf = (type: string) => run.facts.find((fact) => fact.type === type)!.atUs / 1000;
  expect(writeTotals(run.state).lost).toBe(trial.lostWrites);
  expect(timeOf('promoted') - timeOf('partitioned')).toBeCloseTo(trial.outageMs, -1);
});

test('a failover that was under way ends before the experiment starts', async () => {
  const plan = await planFor({ setup: settledScript(cluster(sample('kubernetes-ghosts.txt'))) });
  expect(plan.nodes.filter(({ role }) => role === 'master')).toHaveLength(3);
});

test.each([
  ['whatIf.alreadyDown', { setup: settledScript(cluster(HEALTHY.replace('0-5460', '1-5460'))) }],
  ['whatIf.badNumber', { seeds: 0 }],
  ['whatIf.badNumber', { latencyMs: NaN }],
  ['whatIf.nothingToLose', { scopes: [] }],
  ['whatIf.tooManyRuns', { setup: 'lab create --masters 6', seeds: 1000 }],
])('refuses with %s', async (code, choices) => {
  await expect(planFor(choices)).rejects.toMatchObject({ code });
});
