import { Run, type Cursor } from '../../run/run';
import type { Scene } from '../../run/scene';
import { formatScript } from '../../run/script/line';
import { readScript } from '../../run/script/load';
import { isSetupLine } from './script-status';
import { inSlices } from './slices';

export type { Scene };

export interface Staged {
  readonly run: Run;
  readonly setupLines: number;
  readonly origin: Cursor;
}

/**
 * Plays a scene up to its cursor, in slices. `onProgress` gets the fraction done, where that is
 * known, and returns false to give up. Throws `ScriptError` for a scene that can't be played.
 */
export async function stageScene(
  { setup, script = '', seed, cursor }: Scene,
  onProgress: (fraction: number | undefined) => boolean,
): Promise<Staged> {
  const first = await readScript(setup ?? '');
  const lines = [...first, ...(await readScript(script))];
  let setupLines = first.length;
  while (setup === undefined && isSetupLine(lines[setupLines])) setupLines++;

  const run = await Run.open(lines, { seed });
  const isSetUp = (): boolean =>
    run.state.shell.nextLine >= setupLines && run.readyUs !== undefined;
  await inSlices(
    () => !isSetUp() && !run.finish(1),
    () => onProgress(undefined),
  );
  const origin = run.cursor;
  run.history.keep(run.state);
  if (cursor && cursor.step >= origin.step) {
    await inSlices(
      () => run.world.step < cursor.step && run.nextStepUs <= cursor.atUs && run.step(),
      () => onProgress(run.world.nowUs / cursor.atUs),
    );
    run.seek({ step: run.world.step, atUs: cursor.atUs });
  }
  return { run, setupLines, origin };
}

/** The scene that gives this run again. */
export function sceneOf({ run, setupLines }: Staged, cursor: Cursor): Scene {
  return {
    setup: formatScript(run.lines.slice(0, setupLines)),
    script: formatScript(run.lines.slice(setupLines)),
    seed: run.world.seed,
    cursor,
  };
}
