import { expect, test } from 'vitest';
import { Run } from '../../src/run/run';
import { EMPTY_ROSTER, updateRoster } from '../../src/views/nodes/roster';
import { cutOffBy } from '../../src/views/stage/lasso';
import { distance, layOut } from '../../src/views/stage/layout';

function rosterOf(masters: number, replicas: number) {
  const shards = Array.from({ length: masters }, (_, index) => ({
    id: String(index),
    index,
    members: Array.from({ length: replicas + 1 }, (_, seat) => `${index}/${seat}`),
  }));
  const nodes = shards.flatMap(({ members, index }) =>
    members.map((label) => [label, { label, shard: index }] as const),
  );
  return { shards, nodes: new Map(nodes) };
}

const SHAPES = [
  [1, 0],
  [3, 0],
  [3, 1],
  [4, 1],
  [5, 2],
  [10, 2],
  [15, 1],
  [100, 1],
  [200, 0],
  [3, 60],
];

test.each([
  [278, 350],
  [348, 350],
  [950, 300],
  [1360, 340],
])('at %i × %i, no node overlaps another or leaves the stage', (width, height) => {
  for (const [masters, replicas] of SHAPES) {
    const roster = rosterOf(masters, replicas);
    const layout = layOut(roster, ['terminal'], width, height);
    const points = [...roster.nodes.keys()].map((name) => layout.places.get(name)!);
    const gaps = points.flatMap((a, index) => points.slice(index + 1).map((b) => distance(a, b)));
    const margins = points.flatMap(({ x, y }) => [x, y, width - x, layout.height - y]);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(Math.max(24, 2 * layout.radius));
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(layout.radius);
    if (points.length <= 30) expect(layout.detail).not.toBe('dot');
    if (points.length <= 6) expect(layout.detail).toBe('full');
  }
});

test('a failover and a rejoin move no node and change no colour', async () => {
  const run = await Run.open('lab create');
  run.finish();
  const before = updateRoster(EMPTY_ROSTER, run.world);
  expect([...before.nodes.values()].map(({ shard }) => shard)).toEqual([0, 1, 2, 0, 1, 2]);
  await run.submit('lab kill 7001\nsleep 30\nlab start 7001\nsleep 10');
  while (!run.finish(1)) expect(updateRoster(before, run.world)).toBe(before);
});

test('a loop cuts off what is inside it, and a line the smaller side', () => {
  const places = new Map([0, 100, 200].map((x) => [`at ${x}`, { x, y: 0 }]));
  const stroke = (...points: number[][]) =>
    cutOffBy(
      points.map(([x, y]) => ({ x, y })),
      places,
    );
  expect(stroke([60, -40], [140, -40], [140, 40], [60, 40], [60, -30])).toEqual(['at 100']);
  expect(stroke([150, -50], [150, 50])).toEqual(['at 200']);
  expect(stroke([150, 0], [152, 3])).toEqual([]);
});
