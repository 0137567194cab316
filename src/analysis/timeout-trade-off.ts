import { SLOT_COUNT } from '../engine/cluster/key-slot';
import type { Fact } from '../engine/facts';
import { Run } from '../run/run';
import { runningNodes, servedSlots } from './serving';

export const TIMEOUTS_MS = [500, 1000, 2000, 3000, 5000, 10_000, 15_000];
const SEEDS = [1, 2, 3];
export const QUIET_MS = 60_000;
const SAMPLE_MS = 100;

/** Plays a run until `isDone`, however the caller likes to spread the work. */
export type Play = (run: Run, isDone: () => boolean) => Promise<void>;

const isPromotion = ({ type }: Fact): boolean => type === 'promoted';
const create = (timeoutMs: number): string => `lab create --cluster-node-timeout ${timeoutMs}`;

/** The median time from a master's crash to its replica's promotion, on a good network. */
export async function measureOutageMs(timeoutMs: number, play: Play): Promise<number> {
  const outagesMs: number[] = [];
  for (const seed of SEEDS) {
    const script = `${create(timeoutMs)}\nsleep ${seed * 1.7}\nlab kill 7001`;
    const run = await Run.open(script, { seed, rewindable: false });
    const { facts } = run.history;
    await play(run, () => facts.some(isPromotion));
    const killedUs = facts.find(({ type }) => type === 'killed')?.atUs ?? 0;
    outagesMs.push((run.cursor.atUs - killedUs) / 1000);
  }
  return outagesMs.sort((a, b) => a - b)[Math.floor(SEEDS.length / 2)] ?? 0;
}

/** For how long in a minute some slot takes no writes, with nothing wrong but jitter. */
export async function measureNeedlessOutageMs(
  timeoutMs: number,
  jitterMs: number,
  play: Play,
): Promise<number> {
  const script = `${create(timeoutMs)}\nlab latency 0.1 --jitter ${jitterMs}`;
  const run = await Run.open(script, { rewindable: false });
  await play(run, () => run.isScriptDone);
  const startUs = run.cursor.atUs;
  let [watchedMs, outageMs] = [0, 0];
  await play(run, () => {
    for (
      ;
      watchedMs < QUIET_MS && startUs + watchedMs * 1000 < run.nextStepUs;
      watchedMs += SAMPLE_MS
    ) {
      if (servedSlots(runningNodes(run.world)) < SLOT_COUNT) outageMs += SAMPLE_MS;
    }
    return watchedMs >= QUIET_MS;
  });
  return outageMs;
}
