import { writeTotals } from '../../run/observe/writes';
import { Run } from '../../run/run';
import { quoteWord } from '../../run/script/shell-syntax';
import type { Loss, Plan } from './experiment';
import { runningNodes, servedSlots } from '../serving';

/** One run: a loss, a variant (both as positions in the plan's lists) and a seed. */
export interface TrialKey {
  readonly loss: number;
  readonly variant: number;
  readonly seed: number;
}

export interface Trial extends TrialKey {
  /** For how long some slot took no writes. Infinity if the cluster didn't recover by itself. */
  readonly outageMs: number;
  /** Undefined if the killed nodes were never replaced: then it depends on their disks. */
  readonly lostWrites: number | undefined;
  /** For how long after the fault it was watched. */
  readonly watchedUs: number;
}

const SECOND_US = 1_000_000;
const CHECK_EVERY_US = 100_000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Time for a master that returns to be demoted and to make its full sync. */
const RESYNC_SECONDS = 10;
const UNDO = { kill: undefined, pause: 'lab resume', partition: 'lab heal' };

const timeoutUsOf = (plan: Plan, { variant }: TrialKey): number =>
  (plan.nodeTimeoutsMs[variant] ?? 0) * 1000;
const lossOf = (plan: Plan, { loss }: TrialKey): Loss => plan.losses[loss] as Loss;
const addressesOf = ({ nodes }: Loss): string[] => nodes.map(({ address }) => address);
const sleep = (durationUs: number): string => `sleep ${Math.round(durationUs) / SECOND_US}`;

/** Up to the instant of the fault, which successive seeds spread evenly over the heartbeats. */
function linesToFault(plan: Plan, key: TrialKey): string[] {
  const { setup, variants, fault, latencyMs, writesPerSecond } = plan.experiment;
  const lost = addressesOf(lossOf(plan, key));
  const settings = Object.entries(variants[key.variant] ?? {})
    .flat()
    .map(quoteWord)
    .join(' ');
  const phase = (key.seed * GOLDEN_RATIO) % 1;
  // Only a client on the wrong side of a partition can lose writes to it.
  const place = fault === 'partition' ? ` --beside ${lost[0]}` : '';
  return [
    setup.trimEnd(),
    ...(settings === '' ? [] : plan.nodes).map(
      ({ host, port }) => `redis-cli -h ${host} -p ${port} config set ${settings}`,
    ),
    `lab latency ${latencyMs}`,
    sleep(Math.round((timeoutUsOf(plan, key) * (0.5 + phase)) / 1000) * 1000),
    ...(writesPerSecond === 0
      ? []
      : [
          `lab client add app${place}`,
          `lab traffic start --rate ${writesPerSecond} --writes 100 --keys 100000`,
        ]),
    'sleep 1',
  ];
}

/** Writes stop once no lost master can still be taking any, since they are most of a run's cost. */
function trafficUsOf(plan: Plan, key: TrialKey): number {
  const { fault, writesPerSecond } = plan.experiment;
  if (writesPerSecond === 0) return 0;
  return SECOND_US + (fault === 'partition' ? 2 * timeoutUsOf(plan, key) : 0);
}

function undoLines(plan: Plan, key: TrialKey): string[] {
  const { fault, writesPerSecond } = plan.experiment;
  const undo = writesPerSecond > 0 && UNDO[fault];
  if (!undo) return [];
  const whom = fault === 'pause' ? addressesOf(lossOf(plan, key)) : [];
  return [[undo, ...whom].join(' '), `sleep ${RESYNC_SECONDS}`];
}

function faultLines(plan: Plan, key: TrialKey): string[] {
  const trafficUs = trafficUsOf(plan, key);
  return [
    ['lab', plan.experiment.fault, ...addressesOf(lossOf(plan, key))].join(' '),
    ...(trafficUs ? [sleep(trafficUs), 'lab traffic stop'] : []),
  ];
}

/** The very run that was measured: `setup` leads up to the fault, and `script` starts with it. */
export function trialScene(
  plan: Plan,
  trial: Trial,
): { setup: string; script: string; seed: number } {
  const rest = sleep(trial.watchedUs - trafficUsOf(plan, trial));
  const script = [...faultLines(plan, trial), rest, ...undoLines(plan, trial)].join('\n');
  return { setup: linesToFault(plan, trial).join('\n'), script, seed: trial.seed };
}

export async function runTrial(plan: Plan, key: TrialKey): Promise<Trial> {
  const fault = faultLines(plan, key);
  const script = [...linesToFault(plan, key), ...fault].join('\n');
  const run = await Run.open(script, { seed: key.seed, rewindable: false });
  while (run.state.shell.nextLine <= run.lines.length - fault.length) run.finish(1);
  const faultUs = run.cursor.atUs;
  const outageUs = watchOutage(run, plan, key);
  const watchedUs = run.cursor.atUs - faultUs;
  const undo = undoLines(plan, key);
  await run.submit(undo.join('\n'));
  run.finish();
  const isKnown = outageUs < Infinity || plan.experiment.fault !== 'kill';
  const lostWrites = isKnown ? writeTotals(run.state).lost : undefined;
  return { ...key, outageMs: outageUs / 1000, lostWrites, watchedUs };
}

/** Steps on from the fault until the cluster has recovered, or has nothing left to try. */
function watchOutage(run: Run, plan: Plan, key: TrialKey): number {
  const lost = addressesOf(lossOf(plan, key));
  const timeoutUs = Math.max(timeoutUsOf(plan, key), SECOND_US);
  const faultUs = run.cursor.atUs;
  const isServing = (): boolean => servedSlots(runningNodes(run.world, lost)) >= plan.slots;
  // Detection takes up to two timeouts, and a failed election is retried after four.
  const patienceUs = 4 * timeoutUs + 5 * SECOND_US;
  const lastUs = faultUs + 4 * patienceUs;
  const earliestUs = faultUs + Math.max(trafficUsOf(plan, key), SECOND_US);
  let endUs = faultUs + patienceUs;
  let downSinceUs = isServing() ? undefined : faultUs;
  let [outageUs, checkedUs, factsSeen] = [0, faultUs, run.world.lastFactId];
  while (run.nextStepUs <= endUs && run.step()) {
    const { nowUs, lastFactId } = run.world;
    if (lastFactId === factsSeen && nowUs < checkedUs + CHECK_EVERY_US) continue;
    const news = run.history.facts.slice(factsSeen);
    [checkedUs, factsSeen] = [nowUs, lastFactId];
    const wasServing = downSinceUs === undefined;
    if (wasServing !== isServing()) {
      outageUs += nowUs - (downSinceUs ?? nowUs);
      downSinceUs = wasServing ? nowUs : undefined;
      endUs = wasServing ? nowUs + patienceUs : Math.max(earliestUs, nowUs + 2 * SECOND_US);
    } else if (news.some(({ type }) => type === 'electionStarted')) {
      endUs = nowUs + patienceUs;
    }
    endUs = Math.min(endUs, lastUs);
  }
  run.advanceTo(endUs);
  return downSinceUs === undefined ? outageUs : Infinity;
}

/**
 * Every loss gets its first seed before any gets its second, so early results are a fair sample.
 * Several threads can share the seeds, each with its own `part` from 0.
 */
export async function* runTrials(plan: Plan, part = 0, parts = 1): AsyncGenerator<Trial> {
  const { seeds, variants } = plan.experiment;
  for (let seed = 1 + part; seed <= seeds; seed += parts) {
    for (const loss of plan.losses.keys()) {
      for (const variant of variants.keys()) yield await runTrial(plan, { loss, variant, seed });
    }
  }
}
