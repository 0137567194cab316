import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ScriptError } from '../run/errors/script-error';
import { LARGEST_SEED } from '../run/script/lab-file';

export const EXIT = { success: 0, mismatch: 1, cannotRun: 2, interrupted: 130 } as const;

/** Each subcommand's module exports this as `main`. It returns the exit status. */
export type Main = (args: string[]) => Promise<number>;

/** Ends the command with status 2 and this message. */
export class CommandError extends Error {}

/** The same, followed by the subcommand's usage. */
export class UsageError extends CommandError {}

/** Ctrl-C stopped a run. The status is the one that a shell gives for that. */
export class Interruption extends CommandError {}

export const displayName = (file: string): string => (file === '-' ? '<stdin>' : file);

/** `-` is standard input. */
export async function readInput(file: string): Promise<string> {
  try {
    return await (file === '-' ? text(process.stdin) : readFile(file, 'utf8'));
  } catch (thrown) {
    throw new CommandError(`${displayName(file)}: ${(thrown as Error).message}`);
  }
}

export function oneFile([file, another]: readonly string[]): string {
  if (file === undefined || another !== undefined) throw new UsageError('Give one FILE.');
  return file;
}

export function readInteger(flag: string, given: string, least: number, most: number): number {
  const value = Number(given);
  if (/^\d+$/.test(given) && value >= least && value <= most) return value;
  throw new UsageError(`${flag} takes a whole number from ${least} to ${most}, not "${given}".`);
}

export const readSeed = (given: string | undefined): number | undefined =>
  given === undefined ? undefined : readInteger('--seed', given, 0, LARGEST_SEED);

/** Gives a `ScriptError` its file, as `FILE:LINE: cause`. */
export function inFile(file: string, thrown: unknown): unknown {
  if (!(thrown instanceof ScriptError)) return thrown;
  const line = thrown.line > 0 ? `:${thrown.line}` : '';
  return new CommandError(`${displayName(file)}${line}: ${thrown.message}`);
}

/** Resolves once the text is out, so that a slow reader holds up the work instead of memory. */
export function write(output: string): Promise<void> {
  return new Promise((done) => process.stdout.write(output, () => done()));
}
