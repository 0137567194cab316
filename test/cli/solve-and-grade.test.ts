import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { main as grade } from '../../src/cli/grade';
import { main as solve } from '../../src/cli/solve';
import type { Main } from '../../src/cli/subcommands';
import { SHORT } from '../classroom/samples';
import { capture } from './cli';

const folder = mkdtempSync(join(tmpdir(), 'cluster-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function printed(main: Main, ...args: string[]) {
  const { status, output } = await capture(() => main(args));
  expect(status).toBe(0);
  return output;
}

const assignment = file('week-7.yaml', SHORT);

it('grades what solve prints, and lists missing and corrupt files', async () => {
  const work = file('work.json', await printed(solve, assignment, '--student', ' ｓ2601'));
  const [gone, cut] = [join(folder, 'gone.json'), file('cut.json', '{')];
  const csv = await printed(grade, assignment, gone, work, cut);
  expect(Papa.parse<string[]>(csv.trim()).data.map((row) => row.slice(0, 4))).toEqual([
    ['student', 'score', 'max', 'problem'],
    ['', '', '10', expect.stringContaining('gone.json: Missing')],
    ['s2601', '10', '10', ''],
    ['', '', '10', expect.stringContaining('cut.json: Corrupt')],
  ]);
});

it('fills in a gradebook, and names the missing students on standard error', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const work = file('work.json', await printed(solve, assignment, '--student', 's2601'));
  const csv = await printed(
    grade,
    assignment,
    work,
    '--gradebook',
    'test/fixtures/gradebooks/moodle.csv',
  );
  expect(csv).toContain('one@example.edu,10,9.50');
  expect(error).toHaveBeenCalledWith(expect.stringContaining('s2603 (Three Student): Missing'));
});

it('names the file and the cause for a bad assignment', async () => {
  const bad = file('bad.yaml', 'title: A\nlessons: [hash-tag]');
  await expect(solve([bad, '--student', 'a'])).rejects.toThrow(
    /bad\.yaml: .*Did you mean “hash-tags”/,
  );
});
