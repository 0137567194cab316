// Plain lines are played before the parser, the shell and the engine's extras have loaded.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Run } from '../../src/run/run';
import { SCENES } from '../../src/run/scenes';
import { readScript } from '../../src/run/script/load';
import { parseScript } from '../../src/run/script/parse';
import { isPlain } from '../../src/run/script/plain';

const joined = (...parts) => fc.tuple(...parts).map((words) => words.flat().join(' '));
const one = (...words) => fc.constantFrom(...words);
const port = one(7001, 7002, 7003, 7004, 7005, 7006, 7099);
const word = one('a', 'b', '{a}:1', '{a', 'a-c', '5', '1.5', '9223372036854775807');

const line = fc.oneof(
  joined(one('sleep'), one(0, 0.25, 1, 20)),
  joined(
    one('lab'),
    one('kill', 'stop', 'start', 'pause', 'resume', 'partition', 'heal'),
    fc.array(port, { maxLength: 2 }),
  ),
  one('lab heal', 'lab fill 30', 'lab fill', 'lab create'),
  joined(one('redis-cli -p', 'redis-cli -c -p'), port, one('SET', 'set'), word, word),
  joined(
    one('redis-cli -p', 'redis-cli -c -p'),
    port,
    one('GET', 'DEL', 'INCR', 'MGET', 'MSET', 'DBSIZE', 'Get'),
    fc.array(word, { maxLength: 2 }),
  ),
);

/** It goes on after a refused line, as a terminal does. */
async function play(Player, script) {
  const run = await Player.open(script, { rewindable: false });
  run.advanceTo(90_000_000);
  return { facts: run.facts, terminal: run.terminalEvents, steps: run.world.step };
}

// The first copy loads all its code before there is a second for it to load into.
await Run.open('lab help');
vi.resetModules();
const bare = {
  Run: (await import('../../src/run/run')).Run,
  engine: await import('../../src/engine/extras'),
};

async function expectSameBothWays(script) {
  const plainly = await play(bare.Run, script);
  expect(bare.engine.extras).toBeUndefined();
  // A second space takes a line through the shell.
  expect(plainly).toEqual(await play(Run, script.replace(/^\S+/gm, '$& ')));
}

test('any plain script plays as it does in the whole lab', async () => {
  const create = one(
    'lab create',
    'lab create --replicas 2',
    'lab create --masters 4 --replicas 0',
  );
  await fc.assert(
    fc.asyncProperty(create, fc.array(line, { minLength: 12, maxLength: 24 }), (first, rest) =>
      expectSameBothWays([first, ...rest].join('\n')),
    ),
    { seed: 1, numRuns: Number(process.env.PLAIN_RUNS ?? 25) },
  );
});

test.each([
  'cluster',
  'moved',
  'hash-tags',
  'failover',
  'write-loss',
  'no-majority',
  'no-replica',
  'replica-migration',
  'thirty-nodes',
])('the scene %s is plain', (name) =>
  expectSameBothWays(`${SCENES[name].setup}\n${SCENES[name].script}`),
);

test('a plain script reads as the parser reads it', async () => {
  const row = fc.oneof(line, one('', '  ', '# a note', '## widget seed=2', ' #', '#\r'));
  await fc.assert(
    fc.asyncProperty(fc.array(row), async (rows) => {
      expect(await readScript(rows.join('\n'))).toEqual(parseScript(rows.join('\n')));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  'redis-cli -p 7001 SET a b EX 5',
  'redis-cli -p 7001 GET @7001',
  'redis-cli -p 7001 GET $(x)',
  'redis-cli -p 7001 GET a | wc -l',
  'redis-cli -p 70001 GET a',
  'redis-cli -p 7001',
  'redis-cli -p 7001 GET -c',
  'lab create --save ""',
  'lab kill 7001 &',
  'lab kill 7001\nlab wipe 7001',
])('%j is not plain', (text) => {
  expect(isPlain(text)).toBe(false);
});
