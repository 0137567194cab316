import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createPatch } from 'diff';
import { readScriptFile } from '../../src/run/script/parse';
import { canIsolate, Host, redisVersion } from './host';
import { playOnRedis, render } from './play';
import { reasonToSkip } from './skip';

const USAGE = `Usage: npm run test:redis -- [--quick] [--record] [--jobs 10] [--times OUT.json] [FILE|FOLDER...]

Plays transcripts on real Redis 7.4, from PATH or the folder in REDIS_BIN. See docs/fidelity.md.`;

const TRANSCRIPTS = 'test/fixtures/transcripts';
const QUICK = [
  'data-errors',
  'data-strings-and-counters',
  'failover-manual',
  'manager-check-and-info',
  'membership-addslots-delslots',
  'migrate-one-slot-by-hand',
  'migrate-tryagain',
  'partition-healed-before-timeout',
  'redirect-moved',
  'redirect-transactions',
  'replication-wait',
  'slots-keyslot-hash-tags',
];

interface Result {
  readonly outcome: 'passed' | 'failed' | 'skipped';
  readonly note: string;
  readonly seconds?: number;
}

function quit(message: string): never {
  console.error(message);
  process.exit(2);
}

function listFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.lab')).map((name) => join(path, name));
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        quick: { type: 'boolean' },
        record: { type: 'boolean' },
        jobs: { type: 'string', default: '10' },
        times: { type: 'string' },
      },
    });
    if (!/^[1-9]\d*$/.test(values.jobs)) throw new Error('--jobs takes a number from 1 up.');
    const paths = (positionals.length > 0 ? positionals : [TRANSCRIPTS])
      .flatMap(listFiles)
      .filter((path) => !values.quick || QUICK.includes(basename(path, '.lab')));
    if (paths.length === 0) throw new Error('There is no transcript to play.');
    return { ...values, paths: paths.sort() };
  } catch (thrown) {
    return quit(`${(thrown as Error).message}\n${USAGE}`);
  }
}

async function runFile(path: string, isolated: boolean, record = false): Promise<Result> {
  const file = readScriptFile(readFileSync(path, 'utf8'));
  const reason = await reasonToSkip(file, isolated);
  if (reason) return { outcome: 'skipped', note: reason };
  const startMs = performance.now();
  const host = await Host.create(isolated);
  const actual = await playOnRedis(host, file).finally(() => host.shutDown());
  const seconds = Math.round(performance.now() - startMs) / 1000;
  const expected = render(file, file.entries);
  const note = `${seconds.toFixed(1)} s`;
  if (actual === expected) return { outcome: 'passed', note, seconds };
  if (!record) {
    const patch = createPatch(path, expected, actual, 'recorded', 'real Redis');
    return { outcome: 'failed', note: `${note}\n${patch}`, seconds };
  }
  writeFileSync(path, actual);
  return { outcome: 'passed', note: `${note}, recorded anew`, seconds };
}

const { paths, record, jobs, times } = readArguments();
const version = redisVersion();
if (!version?.startsWith('7.4.')) {
  quit(`Found ${version ? `Redis ${version}` : 'no redis-server'}. Put Redis 7.4 on PATH, or its folder in REDIS_BIN:
  micromamba create -p /opt/redis -c conda-forge redis-server=7.4.7 && export REDIS_BIN=/opt/redis/bin`);
}
// Exiting is what stops the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
const isolated = canIsolate();
console.log(
  isolated
    ? `Redis ${version}, ${jobs} files at a time, each on a network of its own.`
    : `Redis ${version}, one file at a time. Partitions and running side by side need Linux, root, iproute2 and nftables.`,
);

const results = new Map<string, Result>();
const queue = paths.values();
const workers = Array.from({ length: isolated ? Number(jobs) : 1 }, async () => {
  for (const path of queue) {
    const failure = ({ message }: Error): Result => ({ outcome: 'failed', note: message });
    const result = await runFile(path, isolated, record).catch(failure);
    results.set(path, result);
    console.log(`${result.outcome.padEnd(7)} ${path}: ${result.note}`);
  }
});
await Promise.all(workers);

const timed = [...results].flatMap(([path, { seconds }]) =>
  seconds ? [[path, seconds] as const] : [],
);
const totalSeconds = timed.reduce((sum, [, seconds]) => sum + seconds, 0);
if (times) writeFileSync(times, JSON.stringify({ totalSeconds, files: Object.fromEntries(timed) }));
const count = (outcome: string) =>
  [...results.values()].filter((r) => r.outcome === outcome).length;
console.log(`Summed run time: ${totalSeconds.toFixed(1)} s`);
console.log(`${count('passed')} passed, ${count('failed')} failed, ${count('skipped')} skipped`);
process.exitCode = count('failed') > 0 ? 1 : 0;
