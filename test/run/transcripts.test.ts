import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkTranscript } from '../../src/run/transcript/check';

const FOLDER = new URL('../fixtures/transcripts/', import.meta.url);
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 3) }, (_, index) => index + 1);

const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.lab'))
  .sort();

describe.each(files)('%s', (file) => {
  it.each(SEEDS)('passes on seed %i', async (seed) => {
    const mismatches = await checkTranscript(readFileSync(new URL(file, FOLDER), 'utf8'), seed);
    expect(mismatches.map(({ line, diff }) => `line ${line}\n${diff}`).join('\n\n')).toBe('');
  });
});
