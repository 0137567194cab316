import { readdirSync, readFileSync } from 'node:fs';
import { bisectRight, median } from 'd3-array';
import { beforeAll, describe, expect, it } from 'vitest';
import { createRandom, randomBelow } from '../../src/engine/simulation/random';
import { Run } from '../../src/run/run';
import { parseScript } from '../../src/run/script/parse';
import { recordOf, type RunRecord } from '../../src/run/transcript/json';

interface Mark {
  text: string;
  port?: number;
}

interface Recording {
  script: string;
  marks: Record<string, Mark>;
  samplesMs: Record<string, number[]>;
}

const FOLDER = new URL('../fixtures/timing/', import.meta.url);
const SEEDS = 200;

/** The real runs slept for 7 to 14.5 s before the fault, so that it met the heartbeats anywhere. */
async function simulate(script: string, seed: number): Promise<RunRecord> {
  const sleepMs = 7000 + randomBelow(createRandom(seed, 'phase'), 7500);
  const lines = parseScript(script.replace(/sleep \d+/, `sleep ${sleepMs / 1000}`));
  const run = await Run.open(lines, { seed, rewindable: false });
  run.finish();
  return recordOf(run);
}

function msAfterFault({ steps, log }: RunRecord, { text, port }: Mark): number {
  const faultMs = steps[2]!.startMs;
  const first = log.find(
    (line) => line.ms >= faultMs && (port ?? line.port) === line.port && line.text.match(text),
  );
  return (first?.ms ?? Infinity) - faultMs;
}

/** Kolmogorov–Smirnov: the widest gap between two sorted samples' cumulative shares. */
function distance(a: number[], b: number[]): number {
  const gapAt = (ms: number) => bisectRight(a, ms) / a.length - bisectRight(b, ms) / b.length;
  return Math.max(...[...a, ...b].map((ms) => Math.abs(gapAt(ms))));
}

describe.each(readdirSync(FOLDER))('%s', (name) => {
  const { script, marks, samplesMs }: Recording = JSON.parse(
    readFileSync(new URL(name, FOLDER), 'utf8'),
  );
  const runs: RunRecord[] = [];
  beforeAll(async () => {
    for (let seed = 1; seed <= SEEDS; seed++) runs.push(await simulate(script, seed));
  }, 600_000);

  it.each(Object.entries(marks))('reaches %s when real Redis does', (mark, pattern) => {
    const real = samplesMs[mark]!;
    const simulated = runs.map((run) => msAfterFault(run, pattern)).sort((a, b) => a - b);
    const [realMs, simulatedMs, gap] = [
      median(real)!,
      median(simulated)!,
      distance(real, simulated),
    ];
    if (process.env.FIGURES) {
      console.log(
        `${name} ${mark}: ${realMs} ms real, ${simulatedMs} ms here, KS ${gap.toFixed(3)}`,
      );
    }
    expect(simulated.at(-1)).toBeLessThan(Infinity);
    expect(Math.abs(simulatedMs / realMs - 1)).toBeLessThanOrEqual(0.05);
    expect(gap).toBeLessThanOrEqual(0.22);
  });
});
