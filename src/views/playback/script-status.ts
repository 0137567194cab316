import type { Run } from '../../run/run';
import type { ScriptLine } from '../../run/script/line';
import type { Job } from '../../run/state';

/** A line that has heard nothing for this long, beyond its round trip, is blocked. */
const PATIENCE_US = 50_000;

/** What Ctrl-C adds to end a sleep. Any new line would do; the comment tells it from a typed one. */
export const END_SLEEP = 'sleep 0 # Ctrl-C';

export const isSetupLine = (line: ScriptLine | undefined): boolean =>
  /^lab (create|fill)\b/.test(line?.text ?? '');

/** The `sleep` that the script is in, and how much of it has passed, from 0 to 1. */
export function currentSleep(run: Run): { line: ScriptLine; fraction: number } | undefined {
  const { readyUs, lines, state, cursor } = run;
  const line = lines[state.shell.nextLine];
  if (!line?.sleepUs || readyUs === undefined) return undefined;
  return { line, fraction: (cursor.atUs - readyUs) / line.sleepUs };
}

/** The line that a shell would be waiting for: the last one, or the one that it answered. */
export function foregroundJob(run: Run): Job | undefined {
  const { jobs } = run.state.shell;
  if (jobs.size === 0) return undefined;
  return [...jobs.values()].findLast(({ line }) => !run.lines[line]?.background);
}

/** Whether the prompt is back, or a question is waiting. */
export function isAnswered(run: Run): boolean {
  const job = foregroundJob(run);
  return run.isScriptDone && (!job || job.awaiting?.type === 'answer');
}

/** Whether the script is waiting for a reply that may never come, as after `WAIT 5 0`. */
export function isBlocked(run: Run): boolean {
  const job = foregroundJob(run);
  if (!job || job.awaiting?.type === 'answer' || isSetupLine(run.lines[job.line])) return false;
  const { nowUs, network } = run.world;
  const patienceUs = PATIENCE_US + 2 * (network.latency.latencyUs + network.latency.jitterUs);
  const jobs = job.awaiting?.type === 'jobs' ? [...run.state.shell.jobs.values()] : [job];
  return jobs.every(
    ({ awaiting, lastHeardUs }) => awaiting?.type !== 'alarm' && nowUs - lastHeardUs > patienceUs,
  );
}
