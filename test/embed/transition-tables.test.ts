// A widget steps its machines by tables instead of xstate, and must get the same answers.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { runnerImport } from 'vite';
import { describe, expect, test } from 'vitest';
import { setup } from 'xstate';
import { lean, TABLED } from '../../scripts/build/lean-plugin.js';
import { transitionTable } from '../../scripts/build/transition-table.js';
import { outcomeOf as byTable } from '../../src/embed/lean/outcome';
import { outcomeOf as byXstate } from '../../src/engine/simulation/outcome';

const FILES = readdirSync('src', { recursive: true })
  .map((file) => resolve('src', file))
  .filter((file) => TABLED.test(file));

const machineIn = (module) => Object.values(module).find((value) => value.id);

/** Any values for the fields that a machine's file reads, from few enough that they meet. */
function fieldsOf(source, owner) {
  const read = new RegExp(String.raw`${owner}\.(\w+)|'(\w+)' in ${owner}`, 'g');
  const names = [...source.matchAll(read)].map(([, dotted, tested]) => dotted ?? tested);
  const words = [...source.matchAll(/\.(?!type)\w+ === '(\w+)'/g)].map(([, word]) => word);
  const valueFor = (name) =>
    name.endsWith('Ms') ? fc.nat(2) : fc.constantFrom(0, 1, 2, 100, true, false, ...words);
  return fc.record(Object.fromEntries([...names, 'delayMs'].map((name) => [name, valueFor(name)])));
}

test('the protocol, the clients and playback all have tables', () => {
  expect(FILES.length).toBeGreaterThanOrEqual(13);
});

test.each(FILES)('the table for %s answers as xstate does', async (file) => {
  const written = machineIn(await import(file));
  const tabled = machineIn((await runnerImport(file, { plugins: [lean()] })).module);
  const source = readFileSync(file, 'utf8');
  const samples = fc.sample(fc.tuple(fieldsOf(source, 'context'), fieldsOf(source, 'event')), {
    seed: 1,
    numRuns: 100,
  });
  for (const [key, row] of Object.entries(tabled.table)) {
    for (const type of [...written.events, 'unheardOf']) {
      const seen = new Set();
      for (const [context, fields] of samples.slice(0, row[type] ? undefined : 3)) {
        const state = { value: JSON.parse(key), context: { ...context } };
        const event = { ...fields, type };
        const outcome = byTable(tabled, state, event);
        expect(outcome, `${type} in ${key}`).toEqual(byXstate(written, state, event));
        expect(tabled.table).toHaveProperty([JSON.stringify(outcome.value)]);
        seen.add(JSON.stringify([outcome.value, outcome.actions]));
      }
      if (row[type]?.if) expect(seen.size, `branches of ${type} in ${key}`).toBeGreaterThan(1);
    }
  }
});

describe('a machine that no table can hold stops the build', () => {
  const withState = (state) =>
    setup({}).createMachine({ id: 'odd', initial: 'a', states: { a: state, b: {} } });

  test.each([
    ['`always`', { always: 'b' }],
    ['a wildcard', { on: { '*': 'b' } }],
    ['without a name', { on: { go: { guard: () => true, target: 'b' } } }],
    ['without a name', { entry: () => undefined }],
  ])('%s', (cause, state) => {
    expect(() => transitionTable(withState(state))).toThrow(cause);
  });
});
