import '../../../src/engine/all-extras';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allCommands } from '../../../src/engine/commands/table';
import { allEntries, entryBytes, type Keyspace } from '../../../src/engine/keyspace/keyspace';
import { STARTUP_BYTES } from '../../../src/engine/keyspace/memory';
import { readPayload, writePayload } from '../../../src/engine/keyspace/payload';
import { LIMITS } from '../../../src/engine/limits';
import { play, replies } from './play';

const contents = (keyspace: Keyspace) =>
  new Map(
    Array.from(allEntries(keyspace), ([key, entry]) => [
      key,
      structuredClone([entry.value, entry.expiresAtMs]),
    ]),
  );

/** Commands of about the right length from every row that names a key. */
function randomCommands(seed: number, count: number) {
  const specs = [...allCommands().values()].filter(
    ({ keys, flags, name }) => keys && !flags.includes('pubsub') && !/eval|migrate|\|/.test(name),
  );
  const keys = ['{b}1', '{b}2', '{b}3', '{b}4', '{b}5', '{b}6'];
  const word = fc.constantFrom(
    '1',
    '2',
    '3',
    '-1',
    '0',
    '50',
    '1.5',
    'a',
    'left',
    'px',
    '{b}1',
    '{b}2',
  );
  const command = fc
    .tuple(
      fc.constantFrom(...specs),
      fc.constantFrom(...keys),
      fc.array(word, { minLength: 6 }),
      fc.nat(2),
    )
    .map(([{ name, arity }, key, words, extra]) =>
      [name, key, ...words].slice(0, arity < 0 ? extra - arity : arity).join(' '),
    );
  return fc.sample(command, { seed, numRuns: count });
}

describe.each([1, 2, 3])('after random commands (seed %i)', (seed) => {
  const script = ['lab create', 'redis-cli -p 7001', ...randomCommands(seed, 600), 'sleep 0.01'];

  it('the replica holds what the master holds, and sizes add up', async () => {
    const { node } = await play(script);
    const { keyspace } = node(7001);
    expect(keyspace.size).toBeGreaterThan(0);
    expect(contents(node(7004).keyspace)).toEqual(contents(keyspace));
    // A value rebuilt from its payload has been measured afresh.
    const sizes = Array.from(allEntries(keyspace), ([key, entry]) =>
      entryBytes(key, { ...entry, ...readPayload(writePayload(entry)) }),
    );
    expect(keyspace.bytes).toBe(sizes.reduce((a, b) => a + b));
  });

  it('going back shows the keys as they were', async () => {
    const half = await play(script.slice(0, 300));
    const { run, node } = await play(script);
    run.seek(half.run.cursor);
    expect(contents(node(7001).keyspace)).toEqual(contents(half.node(7001).keyspace));
  });
});

it('expires keys that nobody reads, on the replica too', async () => {
  const sets = ['SET {b}1 x PX 300', 'SET hello x PX 900', 'SET {b}2 x PX 300', 'PERSIST {b}2'];
  const sizes = await replies(
    ...sets,
    'sleep 0.5',
    'DBSIZE',
    'sleep 0.6',
    'redis-cli -p 7004 dbsize',
  );
  expect(sizes.slice(-3)).toEqual(['(integer) 2', '', '(integer) 1']);
});

it.each(['key:', '{b}:'])(
  'SCAN finds each of the keys %s* once, a few at a time',
  async (prefix) => {
    const source = `local seen, cursor, most = {}, '0', 0
    repeat
      local page = redis.call('scan', cursor)
      for _, key in ipairs(page[2]) do seen[#seen + 1] = key end
      cursor, most = page[1], math.max(most, #page[2])
    until cursor == '0'
    return {most, unpack(seen)}`.replace(/\s+/g, ' ');
    const { outputs, node } = await play([
      'lab create',
      `lab fill 300 ${prefix}`,
      `redis-cli -p 7001 eval "${source}" 0 | head -n 1000`,
    ]);
    const [most, ...found] = outputs[2]!.split('\n');
    expect(Number(most)).toBeLessThan(15);
    expect(found.sort()).toEqual([...contents(node(7001).keyspace).keys()].sort());
  },
);

describe('maxmemory', () => {
  const limit = `CONFIG SET maxmemory ${STARTUP_BYTES + 10_000}`;

  it('refuses to grow under noeviction, and still deletes', async () => {
    const [, , ...rest] = await replies(
      limit,
      'SETRANGE b 20000 x',
      'SET hello 1',
      'DEL b',
      'SET hello 1',
    );
    expect(rest).toEqual([
      "(error) OOM command not allowed when used memory > 'maxmemory'.",
      '(integer) 1',
      'OK',
    ]);
  });

  it('evicts what was not read under allkeys-lru', async () => {
    const writes = Array.from({ length: 100 }, (_, n) => [
      `SETRANGE {b}${n} 500 x`,
      'sleep 0.01',
      'STRLEN {b}0',
    ]);
    const { node } = await play([
      'lab create --maxmemory-policy allkeys-lru',
      'redis-cli -p 7001',
      limit,
      ...writes.flat(),
      'sleep 1',
    ]);
    const kept = contents(node(7001).keyspace);
    expect(kept.size).toBeLessThan(20);
    expect(['{b}0', '{b}1', '{b}99'].map((key) => kept.has(key))).toEqual([true, false, true]);
    expect(contents(node(7004).keyspace)).toEqual(kept);
  });
});

it.each([
  ['SETRANGE b 100000000 x', LIMITS.stringBytes],
  ['SETBIT b 4000000000 1', LIMITS.stringBytes],
  ['SRANDMEMBER {b}set -1000000000000', LIMITS.randomPicks],
  [`KEYS ${'?'.repeat(2000)}`, LIMITS.patternBytes],
])('names the limit for case %#', async (command, limit) => {
  const [, refusal, size] = await replies('SADD {b}set a', command, 'DBSIZE');
  expect(refusal).toContain(`Cluster Lab's limit, not Redis's: at most ${limit} `);
  expect(size).toBe('(integer) 1');
});

it('refuses a reply that repeats a large value', async () => {
  const [, refusal] = await replies('SETRANGE b 16000000 x', 'MGET b b b b b');
  expect(refusal).toContain(`at most ${LIMITS.replyBytes} bytes in a reply`);
});

it('evicts only keys with an expiry under a volatile policy, the nearest first', async () => {
  const outputs = await replies(
    'SETRANGE {b}kept 5000 x',
    'SETRANGE {b}soon 5000 x',
    'SETRANGE {b}late 5000 x',
    'EXPIRE {b}soon 100',
    'EXPIRE {b}late 200',
    `CONFIG SET maxmemory-policy volatile-ttl maxmemory ${STARTUP_BYTES + 12_000}`,
    'EXISTS {b}kept {b}late',
    `CONFIG SET maxmemory ${STARTUP_BYTES + 1000}`,
    'SET b 1',
    'KEYS *',
  );
  expect(outputs.slice(-4)).toEqual([
    '(integer) 2',
    'OK',
    expect.stringContaining('OOM'),
    '1) "{b}kept"',
  ]);
});
