import { expect, test } from 'vitest';
import { formCluster } from '../../src/analysis/formed-cluster';
import { importText } from '../../src/analysis/import/import';
import type { ImportedServers } from '../../src/analysis/import/imported';
import { labelOf } from '../../src/analysis/topology';
import { createCommand, twinScript } from '../../src/analysis/twin';
import { Run } from '../../src/run/run';
import {
  cluster,
  expected,
  HEALTHY,
  nodeLines,
  lastOutput,
  sample,
  SAMPLES,
  summary,
  topology,
} from './samples';

const twinOf = (text: string) => twinScript(importText(text));

/** What doesn't depend on the moment, nor on the version of Redis. */
const lasting = (text: string) =>
  topology(text).map((node) => ({
    ...node,
    busPort: node.port && (node.busPort ?? node.port + 10000),
    configEpoch: node.masterId ? 0 : node.configEpoch,
    pingSentMs: 0,
    pongReceivedMs: 0,
    connected: true,
  }));

test.each(SAMPLES.filter((name) => expected(name).masters))(
  'the twin of %s prints the same topology',
  async (name) => {
    const { host, port } = cluster(sample(name)).nodes.find(({ flags }) =>
      flags.includes('myself'),
    )!;
    const printed = await lastOutput(
      `${twinOf(sample(name))}redis-cli -h ${host} -p ${port} cluster nodes`,
    );
    expect(lasting(printed)).toEqual(lasting(sample(name)));
  },
);

test('a twin’s replicas are in sync, so one can take over at once', async () => {
  const printed = await lastOutput(`${twinOf(HEALTHY)}lab fill 10\nlab kill 10.0.0.1:7000\nsleep 30
    redis-cli -c -h 10.0.0.2 -p 7000 get key:0`);
  expect(printed).toContain('"0"');
});

test('a master that was only suspected is then failed over', async () => {
  const printed = await lastOutput(`${twinOf(sample('kubernetes-ghosts.txt'))}sleep 30
    redis-cli -h 192.0.2.49 -p 6379 role | head -1`);
  expect(printed).toBe('master');
});

test('a failed node can be started again, and one whose address was taken is only a ghost', async () => {
  const text =
    HEALTHY.replace(/slave/, 'slave,fail') +
    nodeLines('7 10.0.0.3:7001 master,fail').replace('myself,', '');
  const printed = await lastOutput(`${twinOf(text)}lab start 10.0.0.2:7001\nsleep 10
    redis-cli -h 10.0.0.1 -p 7000 cluster nodes`);
  expect(
    cluster(printed)
      .nodes.filter(({ flags }) => flags.includes('fail'))
      .map(labelOf),
  ).toEqual(['a7ffa7ff']);
});

test.each(['compose-anchors.yml', 'compose-bitnami.yml'])(
  'the nodes of %s form a cluster under their names',
  async (name) => {
    const servers = importText(sample(name)) as ImportedServers;
    const printed = await lastOutput(`${twinScript(servers)}${createCommand(servers)}\nsleep 10
      redis-cli -h ${servers.nodes[0]!.name} cluster nodes`);
    expect(summary(printed)).toMatchObject({ masters: 3, replicas: 3, slotsAssigned: 16384 });
  },
);

test('a redis.conf’s twin has its settings, and is examined as six such nodes', async () => {
  const text = sample('one-node-redis.conf');
  const ask = 'redis-cli -h 192.0.2.11 -p 7000 config get cluster-node-timeout | tail -1';
  expect(await lastOutput(twinOf(text) + ask)).toBe('5000');
  const formed = await formCluster(importText(text));
  expect(summary(twinScript(formed))).toMatchObject({ masters: 3, replicas: 3 });
});

test.each([
  ['shell.usage', 'lab load'],
  ['lab.badNodeLine', 'lab load << EOF\nhello\nEOF'],
  ['lab.badNodeLine', `lab load << EOF\n${HEALTHY.replace('5461-', '5460-')}EOF`],
  ['lab.addressInUse', twinOf(HEALTHY).repeat(2)],
])('lab load refuses with %s', async (code, script) => {
  await expect(lastOutput(script)).rejects.toMatchObject({ code });
});

test.each([
  ['redis7-nodes.conf', 'cache-2'],
  ['managed-fragmented-wrapped.txt', 'sessions-0004-001'],
  ['kubernetes-ghosts.txt', '192.0.2.41'],
  ['ipv6-crlf.txt', '2001:db8:0:1::a'],
  ['redis3-with-prompts.txt', '192.0.2.11:7000'],
])('the first node of %s is called %s, and answers to that', async (file, name) => {
  const run = await Run.open(`${twinOf(sample(file))}lab kill ${name}`);
  run.finish();
  expect([...run.world.nodes.values()][0]).toMatchObject({ name, process: { value: 'stopped' } });
});
