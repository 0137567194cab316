import { LabError } from '../engine/lab-error';
import { LIMITS } from '../engine/limits';
import { ScriptError } from '../run/errors/script-error';
import type { Run } from '../run/run';
import { parseScript } from '../run/script/parse';
import type { Mark } from './expression/scope';
import { LessonError, type Place } from './lesson-error';
import { LESSON_LIMITS } from './limits';

const SLICE_STEPS = 20_000;

/** A stretch of script. One with no place is a learner's, whose refused lines are part of the run. */
export interface Segment {
  readonly text: string;
  readonly place?: Place;
}

export function engineUnavailable(): never {
  throw new LabError('engine.unavailable');
}

export function markOf({ state, world, cursor }: Run): Mark {
  return { lines: state.shell.nextLine, lastFactId: world.lastFactId, ...cursor };
}

/** Most of a scene's cost is its `lab create`, which on its own can be shared with other scenes. */
function splitCreate(segment: Segment): Segment[] {
  const { text, place } = segment;
  const [create] = /^lab create[\w .-]*\n/.exec(text) ?? [];
  if (!create || !place) return [segment];
  const rest = { text: text.slice(create.length), place: { ...place, line: place.line + 1 } };
  return [{ text: create.trimEnd(), place }, rest];
}

interface Take {
  readonly run: Run;
  /** The segments played so far, and where each ended. */
  readonly played: { readonly text: string; readonly end: Mark }[];
}

/**
 * Plays scripts off screen, within one budget. A lesson plays the same scene many times with
 * different endings, so it rewinds to what they share rather than starting again.
 */
export class Rehearsal {
  private readonly takes = new Map<string, Take>();
  private stepsLeft: number;

  constructor(
    private readonly seed: number,
    private readonly budget: number = LESSON_LIMITS.simulationSteps,
    /** Asked at each step of a learner's script, where a single step can be costly. */
    private readonly isOverdue = (): boolean => false,
  ) {
    this.stepsLeft = budget;
  }

  /** The run at the end of these segments. The next call may move it. */
  async play(all: readonly Segment[]): Promise<Run> {
    const segments = all.flatMap(splitCreate).filter(({ text }) => text.trim() !== '');
    const key = segments[0]?.text ?? '';
    // A lesson with only figures never loads the engine.
    const engine = await import('../run/run').catch(engineUnavailable);
    const take = this.takes.get(key) ?? {
      run: await engine.Run.open([], { seed: this.seed }),
      played: [],
    };
    // A take that throws half way is not used again.
    this.takes.delete(key);
    const { run, played } = take;
    const differs = segments.findIndex(({ text }, index) => played[index]?.text !== text);
    const shared = differs < 0 ? segments.length : differs;
    run.seek(played[shared - 1]?.end ?? { step: 0 });
    for (const [index, segment] of segments.slice(shared).entries()) {
      await this.extend(run, segment);
      if (run.world.step === run.history.frontier.step) run.history.keep(run.state);
      played.splice(shared + index, Infinity, { text: segment.text, end: markOf(run) });
    }
    this.takes.set(key, take);
    return run;
  }

  private async extend(run: Run, { text, place }: Segment): Promise<void> {
    const before = markOf(run);
    const lastNumber = run.lines[before.lines - 1]?.number ?? 0;
    let numbers: number[] | undefined;
    try {
      numbers = parseScript(text).map(({ number }) => number);
      if (numbers.length === 0) return;
      await run.submit(text);
      while (!(place ? run.finish(SLICE_STEPS) : playOut(run, this.isOverdue))) {
        const isStuck = run.nextStepUs > LIMITS.simulatedSeconds * 1e6;
        if (
          isStuck ||
          (!place && this.isOverdue()) ||
          run.world.step - before.step > this.stepsLeft
        ) {
          this.stepsLeft = 0;
          throw new LabError('lesson.tooSlow', { limit: this.budget });
        }
        // A long scene must not freeze the page that asked for it.
        await new Promise((resolve) => setTimeout(resolve));
      }
      this.stepsLeft -= run.world.step - before.step;
    } catch (thrown) {
      if (!place || !(thrown instanceof ScriptError || thrown instanceof LabError)) throw thrown;
      // `submit` numbers the lines anew, one after another.
      const line = thrown instanceof ScriptError ? thrown.line : 1;
      const within = numbers ? (numbers[line - lastNumber - 1] ?? 1) : line;
      const where = { file: place.file, line: place.line + within - 1 };
      throw new LessonError(where, thrown.code, thrown.details);
    }
  }
}

function playOut(run: Run, isOverdue: () => boolean): boolean {
  for (
    let steps = 0;
    steps < SLICE_STEPS && !run.isScriptDone && !isOverdue() && run.step();
    steps++
  );
  return run.isScriptDone;
}
