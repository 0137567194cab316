import { Run } from '../../src/run/run';
import { cpuSeconds, heldMegabytes, rounded, type Figure } from './figure';

/** A run that has played its first lines. */
export async function openAfter(script: string, lines: number): Promise<Run> {
  const run = await Run.open(script);
  const { shell } = run.state;
  while (shell.nextLine < lines || shell.lastEndUs === undefined) run.finish(1);
  return run;
}

export async function timeAndWeigh(
  measure: string,
  script: string,
  atMost?: number,
): Promise<Figure> {
  const before = heldMegabytes();
  const run = await Run.open(script);
  const seconds = cpuSeconds(() => run.finish());
  const value = heldMegabytes() - before;
  const note = `${rounded(run.world.step)} steps, ${rounded(seconds)} s of CPU`;
  return { measure, value, unit: 'MB', atMost, note };
}
