import { parseArgs } from 'node:util';
import { Run } from '../run/run';
import { formatLabFile, LARGEST_SEED } from '../run/script/lab-file';
import { readScriptFile } from '../run/script/parse';
import { recordOf } from '../run/transcript/json';
import { printTranscript } from '../run/transcript/print';
import { oneFile, readInteger, readSeed } from './arguments';
import { inFile, write } from './io';
import { playToEnd } from './play';
import { DEFAULT_SEED, readScriptInput } from './script-input';
import { EXIT, UsageError } from './exit';

const MOST_RUNS = 100_000;

interface Request {
  readonly seed: number | undefined;
  readonly runs: number;
  readonly json: boolean;
}

async function play(file: string, request: Request): Promise<void> {
  const saved = await readScriptInput(file);
  const { entries, comments } = readScriptFile(saved.script);
  const lines = entries.map(({ line }) => line);
  const first = request.seed ?? saved.seed ?? DEFAULT_SEED;
  if (first + request.runs - 1 > LARGEST_SEED)
    throw new UsageError(`--runs goes past the largest seed, ${LARGEST_SEED}.`);
  for (let seed = first; seed < first + request.runs; seed++) {
    const run = await Run.open(lines, { seed, rewindable: false });
    try {
      await playToEnd(run, file);
    } finally {
      // What led up to a line that can't be run is the best clue to why.
      const transcript = request.json ? '' : printTranscript(run, comments);
      if (transcript)
        await write(saved.seed === undefined ? transcript : formatLabFile(transcript, seed));
    }
    if (request.json) await write(`${JSON.stringify(recordOf(run))}\n`);
  }
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: { type: 'string' }, runs: { type: 'string' }, json: { type: 'boolean' } },
  });
  const file = oneFile(positionals);
  const { json = false } = values;
  const runs = readInteger('--runs', values.runs ?? '1', 1, MOST_RUNS);
  if (runs > 1 && !json) throw new UsageError('--runs needs --json.');
  await inFile(file, () => play(file, { seed: readSeed(values.seed), runs, json }));
  return EXIT.success;
}
