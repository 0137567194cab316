import { parseArgs } from 'node:util';
import { checkTranscript } from '../run/transcript/check';
import { playToEnd } from './play';
import { DEFAULT_SEED, readScriptInput } from './script-input';
import {
  CommandError,
  displayName,
  EXIT,
  inFile,
  Interruption,
  readSeed,
  UsageError,
  write,
} from './subcommand';

async function checkFile(file: string, given: number | undefined): Promise<number> {
  try {
    const saved = await readScriptInput(file);
    const seed = given ?? saved.seed ?? DEFAULT_SEED;
    const mismatches = await checkTranscript(saved.script, seed, (run) => playToEnd(run, file));
    for (const { line, diff } of mismatches) {
      await write(
        `${displayName(file)}:${line}: - expected, + printed (seed ${seed})\n${diff}\n\n`,
      );
    }
    return mismatches.length > 0 ? EXIT.mismatch : EXIT.success;
  } catch (thrown) {
    const error = inFile(file, thrown);
    if (!(error instanceof CommandError) || error instanceof Interruption) throw error;
    console.error(error.message);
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
