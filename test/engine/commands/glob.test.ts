import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchesGlob } from '../../../src/engine/commands/glob';

const AS_REGEXP = {
  '*': '.*',
  '?': '.',
  a: 'a',
  b: 'b',
  '[^a]': '[^a]',
  '[c-b]': '[bc]',
  '\\*': '\\*',
};

it('agrees with the equivalent regular expression', () => {
  const parts = fc.array(fc.constantFrom(...Object.entries(AS_REGEXP)), { maxLength: 6 });
  const texts = fc.string({ unit: fc.constantFrom(...'abc*'), minLength: 1, maxLength: 6 });
  const agrees = fc.property(parts, texts, (pattern, text) => {
    const expected = new RegExp(`^${pattern.map(([, source]) => source).join('')}$`).test(text);
    expect(matchesGlob(pattern.map(([glob]) => glob).join(''), text)).toBe(expected);
  });
  fc.assert(agrees, { seed: 1, numRuns: 5000 });
});

it('ends on a pattern that would make a backtracking matcher run for ever', () => {
  expect(matchesGlob(`${'a*'.repeat(200)}b`, 'a'.repeat(5000))).toBe(false);
});
