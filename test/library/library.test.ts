import { expect, test } from 'vitest';
import { createRun, keySlot } from '../../src/library/index';
import { checkTranscript } from '../../src/run/transcript/check';

test('keySlot takes text or bytes', () => {
  expect(keySlot('foo')).toBe(12182);
  expect(keySlot('{user1000}.following')).toBe(3443);
  // The check value of CRC-16/XMODEM.
  expect(keySlot(Buffer.from('123456789'))).toBe(0x31c3);
  expect(keySlot('鍵')).toBe(keySlot(Uint8Array.of(0xe9, 0x8d, 0xb5)));
  expect(keySlot(Uint8Array.of(0xff))).toBe(0x1ef0);
  expect(() => keySlot(7 as never)).toThrow(TypeError);
});

test('a run is driven through a failover and inspected', async () => {
  const run = await createRun('lab create --cluster-node-timeout 2000', { seed: 3 });
  expect(run.nodes()[3]).toMatchObject({ port: 7004, role: 'replica', master: '127.0.0.1:7001' });
  expect(await run.run('redis-cli -p 7001 SET foo bar')).toBe('(error) MOVED 12182 127.0.0.1:7003');
  const beforeMs = run.nowMs;
  await run.run('lab kill 7001\nsleep 10');
  expect(run.nowMs - beforeMs).toBeCloseTo(10_000, -1);
  expect(run.nodes()[0].process).toBe('stopped');
  expect(run.nodes()[3]).toMatchObject({
    role: 'master',
    master: null,
    slots: [{ first: 0, last: 5460 }],
    clusterState: 'ok',
  });
  expect(run.log().find(({ text }) => text.includes('election won'))?.port).toBe(7004);
  expect(await checkTranscript(run.transcript(), 3)).toEqual([]);
});

test('a refused line is named, and leaves the run as it was', async () => {
  const run = await createRun('lab create');
  run.step();
  const state = () => [run.nowMs, run.nodes(), run.transcript()];
  const before = state();
  for (const [lines, line] of [
    ['lab kill 7001\n\nsleep 1\nlab kill 9999', 4],
    ['\nlab kill 9999', 2],
    ['sleep 1\nredis-cli -p 7001 GET "open', 2],
  ] as const) {
    await expect(run.run(lines)).rejects.toMatchObject({ name: 'ScriptError', line });
    expect(state()).toEqual(before);
  }
});

test('calls take turns', async () => {
  const run = await createRun('lab create');
  const counts = [1, 2].map(() => run.run('redis-cli -p 7003 INCR foo'));
  expect(await Promise.all(counts)).toEqual(['(integer) 1', '(integer) 2']);
});

test('the seed comes from the options or the header, and is checked', async () => {
  const saved = '## cluster-lab format=1 engine=1 seed=9\n';
  expect((await createRun(saved)).seed).toBe(9);
  expect((await createRun(saved, { seed: 0 })).seed).toBe(0);
  await expect(createRun('', { seed: 1.5 })).rejects.toThrow(RangeError);
});
