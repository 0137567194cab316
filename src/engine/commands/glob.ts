import type { Bytes } from '../bytes';

/** Redis's glob: `*`, `?`, `[a-c]`, `[^a]` and `\`. At worst it takes pattern × text steps. */
export function matchesGlob(pattern: Bytes, text: Bytes): boolean {
  // Redis's matcher lets nothing match an empty text; KEYS and SCAN treat a lone star apart.
  if (text === '') return pattern === '';
  let [at, afterStar, starEnd] = [0, -1, 0];
  for (let index = 0; index < text.length;) {
    if (pattern[at] === '*') {
      [afterStar, starEnd] = [++at, index];
      continue;
    }
    const next = matchOne(pattern, at, text.charAt(index));
    if (next !== undefined) [at, index] = [next, index + 1];
    // Only the latest star ever needs to take more.
    else if (afterStar >= 0) [at, index] = [afterStar, ++starEnd];
    else return false;
  }
  while (pattern[at] === '*') at++;
  return at >= pattern.length;
}

/** Where the pattern goes on, if its element at `at` matches the byte. */
function matchOne(pattern: Bytes, at: number, byte: string): number | undefined {
  if (pattern[at] === '?') return at + 1;
  if (pattern[at] === '[') return matchClass(pattern, at + 1, byte);
  const literal = pattern[at] === '\\' && at + 1 < pattern.length ? at + 1 : at;
  return pattern[literal] === byte ? literal + 1 : undefined;
}

function matchClass(pattern: Bytes, start: number, byte: string): number | undefined {
  const isNegated = pattern[start] === '^';
  let at = start + Number(isNegated);
  let isListed = false;
  for (; at < pattern.length && pattern[at] !== ']'; at++) {
    const isEscaped = pattern[at] === '\\' && at + 1 < pattern.length;
    const from = pattern.charAt(isEscaped ? ++at : at);
    const isRange = !isEscaped && pattern[at + 1] === '-' && at + 2 < pattern.length;
    const to = isRange ? pattern.charAt((at += 2)) : from;
    isListed ||= (from <= byte && byte <= to) || (to <= byte && byte <= from);
  }
  return isListed === isNegated ? undefined : at + 1;
}
