import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkTranscript } from '../../src/run/transcript/check';
import { redisVersion } from '../redis/host';
import { rounded, wallMs, type Figure } from './figure';

/** Each file's seconds. */
function timeOnRedis(selection: string[]): Record<string, number> {
  const folder = mkdtempSync(join(tmpdir(), 'cluster-lab-bench-'));
  const times = join(folder, 'times.json');
  try {
    const options = ['--jobs', '6', '--times', times, ...selection];
    const { status, stdout, stderr } = spawnSync('npm', ['run', 'test:redis', '--', ...options]);
    if (status !== 0) throw new Error(`npm run test:redis failed:\n${stdout}${stderr}`);
    return JSON.parse(readFileSync(times, 'utf8')).files;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function compareWithRedis(selection: string[]): Promise<Figure[]> {
  if (!redisVersion()) {
    console.error('Skipped the transcripts: no redis-server on PATH or in REDIS_BIN.');
    return [];
  }
  const files = Object.entries(timeOnRedis(selection));
  const redisSeconds = files.reduce((sum, [, seconds]) => sum + seconds, 0);
  const engineMs = await wallMs(async () => {
    for (const [path] of files) {
      const [mismatch] = await checkTranscript(readFileSync(path, 'utf8'), 1);
      if (mismatch) throw new Error(`${path} differs:\n${mismatch.diff}`);
    }
  });
  return [
    {
      measure: `${files.length} transcripts, against real Redis`,
      value: (redisSeconds * 1000) / engineMs,
      unit: '× as fast',
      atLeast: 100,
      note: `${rounded(redisSeconds)} s and ${(engineMs / 1000).toFixed(2)} s, from a cold start`,
    },
  ];
}

export const quickTranscripts = () => compareWithRedis(['--quick']);
export const allTranscripts = () => compareWithRedis([]);
