import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PROBLEMS_EN } from '../../src/course/problems/en';
import { ERRORS_EN } from '../../src/run/errors/en';

const SOURCE = new URL('../../src/', import.meta.url);

const sources = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(ts|svelte)$/.test(name))
  .map((name) => readFileSync(new URL(name, SOURCE), 'utf8'));

it('has a sentence for every code that the source throws', () => {
  const thrown = sources
    .flatMap((source) => source.match(/new (LabError|ScriptError)\([^;{]*/g) ?? [])
    .flatMap((call) => call.match(/(?<=')[a-zA-Z]+\.[a-zA-Z.]+(?=')/g) ?? []);
  expect(thrown).toContain('shell.notInLab');
  expect(thrown.filter((code) => !(code in ERRORS_EN || code in PROBLEMS_EN))).toEqual([]);
});
