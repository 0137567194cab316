// Keeps xstate and the error sentences out of what a widget loads first, by putting the files of
// src/embed/lean/ in place of those that import them. docs/embedding.md has the reasons.
import { resolve } from 'node:path';
import { normalizePath, runnerImport } from 'vite';
import { transitionTable } from './transition-table.js';

const source = (file) => normalizePath(resolve('src', file));

const STAND_INS = new Map([
  [source('engine/simulation/outcome.ts'), source('embed/lean/outcome.ts')],
  [source('run/errors/english.ts'), source('embed/lean/english.ts')],
]);

/** The machines that only `outcomeOf` steps. A lesson's run on xstate itself. */
export const TABLED = /\/src\/(engine|clients|views\/playback)\/.*-machine\.ts$/;
/** These draw the machines, and so import them as they are written. */
const DRAWS_MACHINES = /\/src\/(engine\/charts\.ts|views\/panels\/statechart\/)/;

/** By a file's text, as one build has several passes. */
const imports = new Map();

/** A machine's file, with its chart replaced by the table. The chart is the file's one machine. */
async function withTable(code, id) {
  if (!imports.has(code)) imports.set(code, runnerImport(id));
  const { module } = await imports.get(code);
  const machine = Object.values(module).find((value) => value.implementations);
  const table = `${JSON.stringify(machine.id)}, ${JSON.stringify(transitionTable(machine))}`;
  return code
    .replace("from 'xstate'", `from ${JSON.stringify(source('embed/lean/outcome.ts'))}`)
    .replace(/(?<=\.createMachine\()\{$.*?^\}(?=\);$)/ms, () => table);
}

export const lean = () => ({
  name: 'lean',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/(outcome|english|[\w-]+-machine)$/ },
    async handler(specifier, importer) {
      const { id } = await this.resolve(specifier, importer);
      if (TABLED.test(id) && DRAWS_MACHINES.test(importer)) return `${id}?drawn&lang.ts`;
      return STAND_INS.get(id) ?? id;
    },
  },
  transform: {
    filter: { id: TABLED },
    handler: async (code, id) => ({ code: await withTable(code, id), map: { mappings: '' } }),
  },
});
