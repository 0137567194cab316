import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Run } from '../../src/run/run';
import { saveRun } from '../../src/run/saved-run';
import { planCluster, USUAL_SHAPE } from '../../src/site/sandbox/dialogs/shape';
import {
  formatKeptRuns,
  identityOf,
  MOST_KEPT_RUNS,
  readKeptRuns,
  withRun,
  type KeptRun,
} from '../../src/site/sandbox/kept-runs';
import { fixture } from '../formats/fixture';

describe('kept runs', () => {
  const FIXTURE = fixture('sandbox-stored-v1.json');
  const kept = (script: string, isEdited = true): KeptRun => ({
    ...saveRun({ script }),
    keptAtMs: 1,
    isEdited,
    isPlaying: false,
  });
  const scripts = (runs: KeptRun[]) => runs.map(({ script }) => script);

  test('format 1 is read', () => {
    expect(readKeptRuns(FIXTURE)).toMatchObject([{ engine: 1, seed: 7, setup: 'lab create\n' }]);
  });

  test('what is written reads back', () => {
    expect(readKeptRuns(formatKeptRuns([kept('a')]))).toEqual([kept('a')]);
  });

  test('damage and a later format are told apart', () => {
    expect(readKeptRuns(FIXTURE.slice(0, 80))).toBe('corrupt');
    expect(readKeptRuns('{"format":1,"runs":[{}]}')).toBe('corrupt');
    expect(readKeptRuns('{"format":2}')).toBe('newer');
    const junk = fc.oneof(
      fc.string(),
      fc.json().map((run) => `{"format":1,"runs":[${run}]}`),
    );
    fc.assert(
      fc.property(junk, (text) => readKeptRuns(text) === 'corrupt'),
      { seed: 1 },
    );
  });

  test('a run replaces the one that it grew from, and two tabs keep one each', () => {
    const shared = identityOf(kept('a'));
    const first = withRun([kept('a')], kept('a b'), shared);
    expect(scripts(first)).toEqual(['a b']);
    expect(scripts(withRun(first, kept('a c'), shared))).toEqual(['a c', 'a b']);
  });

  test('browsing scenes pushes no work out, and neither does opening it again', () => {
    let runs = Array.from({ length: MOST_KEPT_RUNS }, (_, index) => kept(`work ${index}`));
    runs = withRun(runs, kept('work 3', false));
    for (let scene = 0; scene < 50; scene++) runs = withRun(runs, kept(`scene ${scene}`, false));
    expect(runs.filter(({ isEdited }) => isEdited)).toHaveLength(MOST_KEPT_RUNS);
    expect(runs).toHaveLength(MOST_KEPT_RUNS + 1);
    expect(withRun(runs, kept('new work'))).toHaveLength(MOST_KEPT_RUNS);
  });
});

describe('the cluster builder', () => {
  test('builds an uneven cluster with its settings', async () => {
    const plan = planCluster({
      ...USUAL_SHAPE,
      replicas: '2, 1, 0',
      emptyMasters: 1,
      nodeTimeoutMs: 5000,
      needsFullCoverage: false,
    });
    const run = await Run.open('setup' in plan ? plan.setup : '');
    run.finish();
    const nodes = [...run.world.nodes.values()];
    const masters = nodes.filter(({ cluster }) => cluster.role.value === 'master');
    expect(masters.map(({ replication }) => replication.replicas.size)).toEqual([2, 1, 0, 0]);
    expect(nodes.map(({ keyspace }) => keyspace.size)).toEqual([341, 323, 336, 341, 341, 323, 0]);
    for (const { config, cluster } of nodes) {
      expect([config['cluster-node-timeout'], cluster.peers.length]).toEqual([5000, 7]);
    }
  });

  test.each(['2 1 0', '2;1;0', '２、１、０'])('reads the list %s', (replicas) => {
    expect(planCluster({ ...USUAL_SHAPE, replicas }).nodes).toBe(6);
  });

  test.each([
    ['1, 2', 'replicaCounts'],
    ['-1', 'replicaCounts'],
    ['', 'replicaCounts'],
    ['99999999999', 'tooManyNodes'],
  ])('refuses "%s" replicas', (replicas, problem) => {
    expect(planCluster({ ...USUAL_SHAPE, replicas })).toMatchObject({ problem });
  });
});
