import { readdirSync, readFileSync } from 'node:fs';
import { importText } from '../../src/analysis/import/import';
import type { ImportedCluster } from '../../src/analysis/import/imported';
import { summarizeImport } from '../../src/analysis/import/summary';
import { InputError } from '../../src/analysis/input-error';
import { play } from '../runs';

const FOLDER = new URL('../fixtures/imports/', import.meta.url);

export const SAMPLES = readdirSync(FOLDER).filter((name) => !name.endsWith('.json'));
export const sample = (name: string) => readFileSync(new URL(name, FOLDER), 'utf8');
export const expected = (name: string) =>
  JSON.parse(sample(name.replace(/\.\w+$/, '.expected.json')));

export const summary = (text: string) => summarizeImport(importText(text));
export const cluster = (text: string) => importText(text) as ImportedCluster;

/** Everything that the twin is made from, without the places in the paste. */
export const topology = (text: string) =>
  cluster(text)
    .nodes.map((node) => ({ ...node, line: 0 }))
    .sort((a, b) => a.id.localeCompare(b.id));

export function refusalOf(read: () => unknown) {
  try {
    read();
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown;
    throw thrown;
  }
}

export const refusal = (text: string) => refusalOf(() => summary(text));

export const idOf = (number: number) => `a${number}`.padEnd(4, 'f').repeat(10);

/** Rows such as `1 10.0.0.1:7000 master 0-8000` and `2 10.0.0.2:7000 slave @1`. */
export const nodeLines = (...rows: string[]) =>
  rows
    .map((row, index) => {
      const [number, address, flags, ...rest] = row.split(' ');
      const master = flags!.includes('slave') ? rest.shift() : '-';
      const fields = [`@${number}`, address, index === 0 ? `myself,${flags}` : flags, master];
      return `${[...fields, 0, 0, number, 'connected', ...rest].join(' ')}\n`;
    })
    .join('')
    .replace(/(?<![\d])@(\d+)/g, (_, number) => idOf(Number(number)));

export const HEALTHY = nodeLines(
  '1 10.0.0.1:7000 master 0-5460',
  '2 10.0.0.2:7000 master 5461-10922',
  '3 10.0.0.3:7000 master 10923-16383',
  '4 10.0.0.2:7001 slave @1',
  '5 10.0.0.3:7001 slave @2',
  '6 10.0.0.1:7001 slave @3',
);

/** The output of a script's last line. */
export async function lastOutput(script: string, seed = 1) {
  const run = await play(script, { seed, rewindable: false });
  const own = run.terminalEvents.filter(({ line }) => line === run.lines.length - 1);
  return own
    .map((event) => (event.type === 'print' ? event.text : ''))
    .join('')
    .trim();
}
