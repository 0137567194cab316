import { createRandom } from '../engine/simulation/random';
import { evaluate, fill } from './expression/evaluate';
import { outputOf } from './expression/history-functions';
import type { Inputs, Mark, Scope } from './expression/scope';
import { needsRun } from './expression/syntax';
import { asText, type Fields, type Value } from './expression/values';
import { sceneStart, type Binding, type Lesson, type Script } from './lesson';
import { at } from './lesson-error';
import { markOf, Rehearsal, type Segment } from './rehearsal';

/** A lesson for one seed: every parameter has its value. Both languages share the values. */
export interface Variant {
  readonly lesson: Lesson;
  readonly seed: number;
  readonly params: Fields;
}

export function toSegment({ lesson, params }: Variant, { text, line }: Script): Required<Segment> {
  const place = { file: lesson.file, line };
  return { text: at(place, () => fill(text, { params })), place };
}

export function toInputs({ lesson, params }: Variant, bindings: readonly Binding[]): Inputs {
  return Object.fromEntries(
    bindings.map(({ name, value, line }) => {
      const input = at({ file: lesson.file, line }, () => evaluate(value, { params }));
      return [name, typeof input === 'object' ? asText(input) : input];
    }),
  );
}

export interface VariantOptions {
  /** Shared with a replay that follows, it saves playing each scene twice. */
  readonly rehearsal?: Rehearsal;
  /** Given the script up to each `transcript` fence, and the transcript. */
  readonly onTranscript?: (before: Segment[], transcript: Required<Segment>) => Promise<void>;
  readonly onReply?: (output: string) => void;
  /** Stops where the first cluster would start, which is enough for the steps before that. */
  readonly isOpeningOnly?: boolean;
}

/** Follows the lesson's directions. It plays the reference run only as far as a parameter needs. */
export async function createVariant(
  lesson: Lesson,
  seed: number,
  { rehearsal = new Rehearsal(seed), onTranscript, onReply, isOpeningOnly }: VariantOptions = {},
): Promise<Variant> {
  const params = new Map<string, Value>();
  const variant = { lesson, seed, params };
  let script: Segment[] = [];
  let beforeSolution: Segment[] = [];

  async function runScope(): Promise<Partial<Scope>> {
    const since: Mark = markOf(await rehearsal.play(beforeSolution));
    return { since, run: await rehearsal.play(script) };
  }

  for (const direction of lesson.directions) {
    if (isOpeningOnly && script.some(({ text }) => text !== '')) break;
    if (direction.type === 'scene') [script, beforeSolution] = [[], []];
    if (direction.type === 'param') {
      const { name, value, line } = direction;
      const random = createRandom(seed, `${lesson.name}/${name}`);
      const scope = { ...(needsRun(value) && (await runScope())), params, random };
      params.set(
        name,
        at({ file: lesson.file, line }, () => evaluate(value, scope)),
      );
    } else if (direction.type === 'solve') {
      const solution = lesson.steps[direction.step]?.solution.script;
      beforeSolution = script;
      script = solution ? [...script, toSegment(variant, solution)] : script;
    } else if (direction.type === 'reply') {
      const run = await rehearsal.play([...script, toSegment(variant, direction)]);
      const lastLine = run.state.shell.nextLine - 1;
      const output = outputOf(run, lastLine).trimEnd();
      params.set(direction.name, output);
      onReply?.(output);
    } else if (direction.type === 'transcript') {
      await onTranscript?.(script, toSegment(variant, direction));
    } else {
      script = [...script, toSegment(variant, direction)];
    }
  }
  return variant;
}

/**
 * All that is played before the learner's turn in a step. `earlier` has what they typed in each
 * earlier step of the scene; where it has nothing, that step's solution stands in.
 */
export function setupOf(
  variant: Variant,
  index: number,
  earlier: readonly (string | null)[] = [],
): Segment[] {
  const steps = variant.lesson.steps.slice(sceneStart(variant.lesson, index), index + 1);
  const segments = steps.flatMap(({ setup, solution }, offset) => {
    const typed = earlier[offset];
    const turn = typeof typed === 'string' ? { text: typed } : toSegment(variant, solution.script);
    return [...setup.map((script) => toSegment(variant, script)), turn];
  });
  return segments.slice(0, -1);
}

/** Whether a position is a step that comes before the lesson's first cluster. */
export const isOpening = (lesson: Lesson, position: number): boolean =>
  position < lesson.steps.length && !hasCluster(lesson, position);

/** Whether a step has a cluster at all, or only text and a figure. */
export function hasCluster({ steps }: Lesson, index: number): boolean {
  return steps
    .slice(0, index + 1)
    .some(({ setup, solution }) => setup.length + solution.script.text.length > 0);
}
