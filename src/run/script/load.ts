import type * as Language from './language';
import type { ScriptLine } from './line';
import { isPlain, isPlainLine } from './plain';

const MOST_PLAIN_CHARACTERS = 10_000;

let language: typeof Language | undefined;

const loadLanguage = async (): Promise<typeof Language> =>
  (language ??= await import('./language'));

/** Stepping is synchronous, so `loadCode` must have seen the line that calls this. */
export function wholeLanguage(): typeof Language {
  if (!language) throw new Error('A line was played before its code was loaded.');
  return language;
}

/** Loads whatever these lines may need. */
export async function loadCode(lines: readonly ScriptLine[]): Promise<void> {
  if (!lines.every(isPlainLine)) await (await loadLanguage()).loadCodeFor(lines);
}

/** As `parseScript`, but a short script of plain lines and comments needs no parser. */
export async function readScript(source: string): Promise<ScriptLine[]> {
  const rows = source.length > MOST_PLAIN_CHARACTERS ? undefined : source.split('\n');
  if (!rows?.every((row) => isPlain(row) || /^ *(#.*)?$/.test(row))) {
    return (await loadLanguage()).parseScript(source);
  }
  return rows.flatMap((text, index) => {
    const line = { number: index + 1, text, background: false };
    if (text.startsWith('sleep'))
      return { ...line, sleepUs: Math.round(Number(text.slice(6)) * 1e6) };
    return isPlain(text) ? line : [];
  });
}
