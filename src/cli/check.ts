import { parseArgs } from 'node:util';
import { checkTranscript } from '../run/transcript/check';
import { readSeed } from './arguments';
import { displayName, inFile, write } from './io';
import { playToEnd } from './play';
import { DEFAULT_SEED, readScriptInput } from './script-input';
import { CommandError, EXIT, Interruption, UsageError } from './exit';

async function compare(file: string, given: number | undefined): Promise<number> {
  const saved = await readScriptInput(file);
  const seed = given ?? saved.seed ?? DEFAULT_SEED;
  const mismatches = await checkTranscript(saved.script, seed, (run) => playToEnd(run, file));
  for (const { line, diff } of mismatches)
    await write(`${displayName(file)}:${line}: - expected, + printed (seed ${seed})\n${diff}\n\n`);
  return mismatches.length > 0 ? EXIT.mismatch : EXIT.success;
}

/** A file that can't be run fails alone, and the others are still checked. */
async function checkFile(file: string, seed: number | undefined): Promise<number> {
  try {
    return await inFile(file, () => compare(file, seed));
  } catch (thrown) {
    if (!(thrown instanceof CommandError) || thrown instanceof Interruption) throw thrown;
    console.error(thrown.message);
    return EXIT.cannotRun;
  }
}

export async function main(args: string[]): Promise<number> {
  const options = { seed: { type: 'string' } } as const;
  const { values, positionals: files } = parseArgs({ args, options, allowPositionals: true });
  if (files.length === 0) throw new UsageError('Give at least one FILE.');
  const seed = readSeed(values.seed);
  const statuses: number[] = [];
  for (const file of files) statuses.push(await checkFile(file, seed));
  const passed = statuses.filter((status) => status === EXIT.success).length;
  await write(`${passed} passed, ${files.length - passed} failed\n`);
  return Math.max(...statuses);
}
