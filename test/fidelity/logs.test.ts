import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Run } from '../../src/run/run';
import { parseScript } from '../../src/run/script/parse';
import { recordOf } from '../../src/run/transcript/json';

/** The kinds of line that real servers logged after a script's first line, in every run or in some. */
interface Recording {
  script: string;
  always: string[];
  sometimes: string[];
}

const FOLDER = new URL('../fixtures/logs/', import.meta.url);
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

/** What the lab leaves out. docs/fidelity.md lists the same. */
const LEFT_OUT = [
  /^(WARNING: Changing databases|Configuration loaded|monotonic clock|Running mode)/,
  /by pid|^Fork CoW|^Diskless rdb transfer|sync: receiving/,
  /^(Loading RDB produced|RDB age|RDB memory usage|Saving the final RDB)/,
  /AOF|appendonly\.aof/,
  /^Lagging replica|replicas are in sync when shutting down/,
];

const kindOf = (text: string): string =>
  text.replace(/[\da-f]{40}/g, 'ID').replace(/\d+(\.\d+)*/g, 'N');

async function kindsLogged(script: string, seed: number): Promise<string[]> {
  const run = await Run.open(parseScript(script), { seed, rewindable: false });
  run.finish();
  const { steps, log } = recordOf(run);
  return log.filter(({ ms }) => ms > steps[1]!.startMs).map(({ text }) => kindOf(text));
}

const recordings = readdirSync(FOLDER).map(
  (name) => [name, JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8')) as Recording] as const,
);
const everSeen = new Set(
  recordings.flatMap(([, { always, sometimes }]) => [...always, ...sometimes]),
);

describe.each(recordings)('%s', (_, { script, always }) => {
  it('logs what real Redis does, in its words', async () => {
    const logged = new Set<string>();
    for (const seed of SEEDS) for (const kind of await kindsLogged(script, seed)) logged.add(kind);
    const wanted = always.filter((kind) => !LEFT_OUT.some((pattern) => pattern.test(kind)));
    expect(wanted.filter((kind) => !logged.has(kind))).toEqual([]);
    expect([...logged].filter((kind) => !everSeen.has(kind))).toEqual([]);
  });
});
