import { expect, test } from 'vitest';
import { countSlots } from '../../src/engine/cluster/slot-ranges';
import { slotsOf } from '../../src/engine/cluster/slot-map';
import { slotOwners } from '../../src/engine/slot-owners';
import { slotHeat } from '../../src/run/observe/heat';
import { writeTotals } from '../../src/run/observe/writes';
import { Run } from '../../src/run/run';
import { findScene, SCENE_NAMES, SCENES, type SceneName } from '../../src/run/scenes';
import { stepsOf } from '../../src/run/transcript/steps';
import { PANEL_NAMES } from '../../src/views/panels/names';
import titles from '../../src/views/scenes/messages.en';
import { at, factsOf } from '../runs';

const node = (run: Run, port: number) => run.world.nodes.get(at(port))!;
const roles = (run: Run) =>
  [...run.world.nodes.values()].map(({ cluster }) => cluster.role.value[0]).join('');
const outputs = (run: Run) => stepsOf(run).flatMap(({ output }) => output.trim() || []);
const DOWN = '(error) CLUSTERDOWN The cluster is down';

const PROMISES: Record<SceneName, (run: Run) => void> = {
  cluster(run) {
    expect(roles(run)).toBe('mmmrrr');
    expect([7001, 7002, 7003].map((port) => node(run, port).keyspace.size)).toEqual([
      341, 323, 336,
    ]);
  },
  create(run) {
    expect(outputs(run).at(-1)).toContain('[OK] All 16384 slots covered.');
    expect(roles(run)).toBe('mmmrrr');
  },
  moved: (run) => expect(outputs(run)).toEqual(['(error) MOVED 12182 127.0.0.1:7003', 'OK']),
  'hash-tags': (run) => expect(outputs(run)).toEqual([expect.stringContaining('CROSSSLOT'), 'OK']),
  ask(run) {
    const reads = factsOf(run, 'commandAnswered').filter(({ command }) => command[0] === 'GET');
    expect(reads.map(({ node, reply }) => [node, 'text' in reply && reply.text])).toEqual([
      [at(7003), 'two'],
      [at(7003), 'ASK 12182 127.0.0.1:7001'],
      [at(7001), 'one'],
    ]);
  },
  reshard(run) {
    // redis-cli rounds each source's share down, but for the first.
    expect(countSlots(slotsOf(slotOwners(run.world), at(7007)))).toBe(599);
    expect(node(run, 7007).keyspace.size).toBeGreaterThan(20);
  },
  failover(run) {
    expect(roles(run)).toBe('rmmmrr');
    expect(outputs(run).at(-1)).toBe('"Ada"');
  },
  'manual-failover'(run) {
    expect(roles(run)).toBe('rmmmrr');
    expect(node(run, 7004).keyspace.size).toBe(341);
    expect(writeTotals(run.state).lost).toBe(0);
  },
  'write-loss'(run) {
    expect(outputs(run)).toEqual(['OK', '(integer) 2', '(integer) 3', '"1"']);
    expect(writeTotals(run.state).lost).toBe(2);
  },
  'no-majority'(run) {
    expect(outputs(run)).toEqual([DOWN]);
    expect(factsOf(run, 'promoted')).toEqual([]);
  },
  'no-replica': (run) => expect(outputs(run)).toEqual([DOWN]),
  'empty-restart': (run) => expect(outputs(run)).toEqual(['(integer) 341', '(integer) 0']),
  'replica-migration'(run) {
    const moves = factsOf(run, 'following').filter(({ reason }) => reason === 'orphanedMaster');
    expect(moves.map(({ master }) => run.world.identities.get(master))).toEqual([at(7001)]);
  },
  'hot-tag'(run) {
    const counts = [...slotHeat(run.state).values()];
    expect(Math.max(...counts) / counts.reduce((sum, count) => sum + count)).toBeGreaterThan(0.5);
  },
  'thirty-nodes'(run) {
    expect(run.world.nodes.size).toBe(30);
    expect(factsOf(run, 'peerFailed')[0]).toMatchObject({ quorum: 8, size: 15 });
    expect(factsOf(run, 'promoted')).toMatchObject([{ node: at(7016) }]);
  },
};

test.each(SCENE_NAMES)('%s shows what it promises', async (name) => {
  const { setup, script, panel } = SCENES[name];
  const run = await Run.open(`${setup}\n${script}`, { rewindable: false });
  run.finish();
  PROMISES[name](run);
  expect(PANEL_NAMES).toContain(panel);
  expect(Object.keys(titles)).toEqual(expect.arrayContaining([name, `${name}.about`]));
});

test('only a scene’s own name finds it', () => {
  expect(findScene('failover')).toBe(SCENES.failover);
  expect(['constructor', '__proto__', ''].map(findScene)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
