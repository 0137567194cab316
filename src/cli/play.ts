import { setImmediate } from 'node:timers/promises';
import type { Run } from '../run/run';
import { displayName } from './io';
import { Interruption } from './exit';

const STEPS_PER_SLICE = 200;
const LISTEN_EVERY_MS = 50;
const FIRST_REPORT_MS = 3000;
const REPORT_EVERY_MS = { terminal: 500, log: 30_000 };
const CLEAR_LINE = '\r\x1b[K';

function placeOf(run: Run, file: string): string {
  const { nextLine, lastEndUs } = run.state.shell;
  // A sleep counts as started only when it is over.
  const line = run.lines[lastEndUs === undefined ? nextLine - 1 : nextLine];
  const seconds = Math.floor(run.cursor.atUs / 1e6);
  return `${displayName(file)}:${line?.number ?? 0}: ${seconds} simulated seconds played`;
}

/** Plays to the script's end. A long run shows its progress, and Ctrl-C stops it between steps. */
export async function playToEnd(run: Run, file: string): Promise<void> {
  const { stderr } = process;
  const heard = { isInterrupted: false, hasReported: false };
  const interrupt = (): void => void (heard.isInterrupted = true);
  let listenMs = performance.now() + LISTEN_EVERY_MS;
  let reportMs = performance.now() + FIRST_REPORT_MS;
  process.once('SIGINT', interrupt);
  try {
    for (let isDone = false; !isDone;) {
      isDone = run.finish(STEPS_PER_SLICE);
      const nowMs = performance.now();
      // Also at the end, or a signal that came during a short run would be lost with its listener.
      if (!isDone && nowMs < listenMs) continue;
      await setImmediate();
      listenMs = nowMs + LISTEN_EVERY_MS;
      if (heard.isInterrupted) throw new Interruption(`${placeOf(run, file)}, then interrupted.`);
      if (isDone || nowMs < reportMs) continue;
      const report = `${placeOf(run, file)}. Ctrl-C stops.`;
      stderr.write(stderr.isTTY ? CLEAR_LINE + report : `${report}\n`);
      heard.hasReported = true;
      reportMs = nowMs + REPORT_EVERY_MS[stderr.isTTY ? 'terminal' : 'log'];
    }
  } finally {
    process.off('SIGINT', interrupt);
    if (heard.hasReported && stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
