import { diffArrays } from 'diff';
import { ScriptError } from '../errors/script-error';
import { Run } from '../run';
import { formatLine } from '../script/line';
import { readScriptFile, type Entry } from '../script/parse';
import { SHELL_PROMPT } from '../shell/terminal';
import { outputRows, stepsOf, type Step } from './steps';

const CONTEXT_ROWS = 3;
// Past this many differences, finding the shortest diff takes long and helps nobody.
const MOST_EDITS = 2000;

export interface Mismatch {
  /** The command's line in the file. */
  readonly line: number;
  /** Rows that start with `-` (expected), `+` (printed) or a space (both). */
  readonly diff: string;
}

/** Timings never repeat, and a listing copied from a web page has no-break spaces. */
const comparable = (output: string): string[] =>
  outputRows(output.replaceAll('\u00a0', ' ')).filter((row) => !/^\(\d+\.\d\ds\)$/.test(row));

function abridged(rows: string[]): string[] {
  if (rows.length <= 2 * CONTEXT_ROWS + 1) return rows;
  return [...rows.slice(0, CONTEXT_ROWS), '…', ...rows.slice(-CONTEXT_ROWS)];
}

function compare({ line, prompt, expected }: Entry, step: Step): Mismatch | undefined {
  const typed = formatLine(line);
  // A shell line runs beside an open connection, so either prompt may stand before it.
  const expectedPrompt = step.prompt === SHELL_PROMPT ? step.prompt : (prompt ?? step.prompt);
  const before = [expectedPrompt + typed, ...comparable(expected.join('\n'))];
  const after = [step.prompt + typed, ...comparable(step.output)];
  if (before.join('\n') === after.join('\n')) return undefined;
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ];
  const rows = changes.flatMap(({ value, added, removed }) => {
    if (!added && !removed) return abridged(value).map((row) => `  ${row}`);
    return value.map((row) => `${added ? '+' : '-'} ${row}`);
  });
  return { line: line.number, diff: rows.join('\n') };
}

/** Plays a transcript and compares each command's output. Throws `ScriptError` if it can't. */
export async function checkTranscript(
  source: string,
  seed: number,
  play = (run: Run): unknown => run.finish(),
): Promise<Mismatch[]> {
  const { isTranscript, entries } = readScriptFile(source);
  if (!isTranscript || entries.length === 0) throw new ScriptError(1, 'script.notTranscript');
  const lines = entries.map(({ line }) => line);
  const run = await Run.open(lines, { seed, rewindable: false });
  await play(run);
  return stepsOf(run).flatMap((step, index) => {
    const entry = entries[index];
    return (entry && compare(entry, step)) ?? [];
  });
}
