import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ScriptError } from '../run/errors/script-error';
import { CommandError } from './exit';

export const displayName = (file: string): string => (file === '-' ? '<stdin>' : file);

/** `-` is standard input. */
export async function readInput(file: string): Promise<string> {
  try {
    return await (file === '-' ? text(process.stdin) : readFile(file, 'utf8'));
  } catch (thrown) {
    throw new CommandError(`${displayName(file)}: ${(thrown as Error).message}`);
  }
}

/** Does the work, and turns a `ScriptError` into `FILE:LINE: cause`, which ends the command. */
export async function inFile<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    const line = thrown.line > 0 ? `:${thrown.line}` : '';
    throw new CommandError(`${displayName(file)}${line}: ${thrown.message}`);
  }
}

/** Resolves once the text is out, so that a slow reader holds up the work instead of memory. */
export function write(output: string): Promise<void> {
  return new Promise((done) => process.stdout.write(output, () => done()));
}
