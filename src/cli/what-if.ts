import { parseArgs } from 'node:util';
import { formCluster, settledScript } from '../analysis/formed-cluster';
import { parseSetting } from '../analysis/import/settings';
import { InputError } from '../analysis/input-error';
import {
  FAULTS,
  NUMBER_RANGES,
  planExperiment,
  SCOPES,
  USUAL_EXPERIMENT as USUAL,
} from '../analysis/what-if/experiment';
import { whatIfReport } from '../analysis/what-if/report';
import { runTrials, type Trial } from '../analysis/what-if/trial';
import { Run } from '../run/run';
import { readLabFile } from '../run/script/lab-file';
import { formatScript } from '../run/script/line';
import { parseScript } from '../run/script/parse';
import { oneFile, readInteger } from './arguments';
import { EXIT, UsageError } from './exit';
import { importInput } from './import-input';
import { inFile, readInput, write } from './io';
import { whatIfTable } from './what-if-table';

const OPTIONS = {
  conf: { type: 'string' },
  lose: { type: 'string', default: USUAL.scopes.join() },
  fault: { type: 'string', default: USUAL.fault },
  seeds: { type: 'string', default: `${USUAL.seeds}` },
  rate: { type: 'string', default: `${USUAL.writesPerSecond}` },
  latency: { type: 'string', default: `${USUAL.latencyMs}` },
  compare: { type: 'string' },
  json: { type: 'boolean' },
} as const;

function readChoice<Choice extends string>(
  flag: string,
  given: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((one) => one === given);
  if (choice) return choice;
  throw new UsageError(`${flag} takes ${choices.join(', ')}, not "${given}".`);
}

function readLatencyMs(given: string): number {
  const { least, most } = NUMBER_RANGES.latencyMs;
  if (Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UsageError(`--latency takes milliseconds from ${least} to ${most}, not "${given}".`);
}

/** From `NAME=A,B`. */
function readVariants(compare: string | undefined): ReturnType<typeof parseSetting>[] {
  if (compare === undefined) return [{}];
  const [name, values = ''] = compare.split('=');
  try {
    return values.split(',').map((value) => parseSetting(`${name}=${value}`));
  } catch (thrown) {
    throw thrown instanceof InputError ? new UsageError(`--compare: ${thrown.message}`) : thrown;
  }
}

const LAB_LINE = /^\s*(\S*[$#]\s+)?lab\s+(create|load|add)\b/m;
const GUIDE_LINE = /^\s*(\$\s+)?(docker[ -]compose\s+up|redis-server)\b/;

/** A Compose file can hold a guide's lines too, but never as its first. */
const isScript = (text: string): boolean =>
  LAB_LINE.test(text) || GUIDE_LINE.test(text.replace(/^\s*#.*$/gm, ''));

async function readSetup(file: string, confFile: string | undefined): Promise<string> {
  const text = await readInput(file);
  if (!isScript(text))
    return settledScript(await formCluster(await importInput(file, text, confFile)));
  if (confFile !== undefined) throw new UsageError('--conf goes with an import, not a script.');
  const { script } = readLabFile(text);
  // Played as it was written first, so that a refusal names the file's own line.
  (await Run.open(script, { rewindable: false })).finish();
  return formatScript(parseScript(script));
}

export async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: OPTIONS });
  const file = oneFile(positionals);
  const { seeds, writesPerSecond: rate } = NUMBER_RANGES;
  const choices = {
    variants: readVariants(values.compare),
    scopes: values.lose.split(',').map((scope) => readChoice('--lose', scope, SCOPES)),
    fault: readChoice('--fault', values.fault, FAULTS),
    seeds: readInteger('--seeds', values.seeds, seeds.least, seeds.most),
    writesPerSecond: readInteger('--rate', values.rate, rate.least, rate.most),
    latencyMs: readLatencyMs(values.latency),
  };
  const output = await inFile(file, async () => {
    const plan = await planExperiment({ ...choices, setup: await readSetup(file, values.conf) });
    const trials: Trial[] = [];
    for await (const trial of runTrials(plan)) {
      trials.push(trial);
      if (process.stderr.isTTY) process.stderr.write(`${trials.length} of ${plan.runs} runs\r`);
    }
    return values.json ? JSON.stringify(whatIfReport(plan, trials)) : whatIfTable(plan, trials);
  });
  await write(`${output}\n`);
  return EXIT.success;
}
