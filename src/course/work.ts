import * as v from 'valibot';
import { ENGINE_VERSION } from '../run/version';
import { sceneStart, type Lesson, type Question } from './lesson';
import { LESSON_LIMITS } from './limits';

const WORK_FORMAT = 1;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const script = text(LESSON_LIMITS.characters);

const ATTEMPT = v.object({
  /** What was typed in the scene's earlier steps; null where the step's solution stood in. */
  earlier: v.pipe(v.array(v.nullable(script)), v.maxLength(LESSON_LIMITS.steps)),
  script,
  /** What was set in the step's figure. */
  inputs: v.record(v.string(), v.union([text(1000), v.number(), v.boolean()])),
});

export const STEP_WORK = v.object({
  ...ATTEMPT.entries,
  /** Kept for the course map, and through a change of engine. Grading ignores it. */
  done: v.boolean(),
  hints: COUNT,
  /** Whether "show me" was used before the step was done. */
  shown: v.boolean(),
});

// A choice is its position on screen, and an order is a list of such positions, so neither means
// the same for another seed. A node is its label.
export const ANSWER = v.union([v.number(), text(1000), v.pipe(v.array(COUNT), v.maxLength(10))]);

/** Every attempt at each question, by its ID. The first is the one that is scored. */
const ANSWERS = v.record(v.string(), v.pipe(v.array(ANSWER), v.maxLength(100)));

export const LESSON_WORK = v.object({
  format: v.literal(WORK_FORMAT),
  engine: COUNT,
  seed: COUNT,
  /** Where the learner is: a step, then each question of the quiz, then the end. */
  position: COUNT,
  steps: v.pipe(v.array(v.nullable(STEP_WORK)), v.maxLength(LESSON_LIMITS.steps)),
  answers: ANSWERS,
});

export type Attempt = v.InferOutput<typeof ATTEMPT>;
export type StepWork = v.InferOutput<typeof STEP_WORK>;
export type Answer = v.InferOutput<typeof ANSWER>;

/** All that a learner did in a lesson, as JSON. Parse untrusted work with `LESSON_WORK`. */
export type LessonWork = v.InferOutput<typeof LESSON_WORK>;

export const emptyWork = (seed: number): LessonWork => ({
  format: WORK_FORMAT,
  engine: ENGINE_VERSION,
  seed,
  position: 0,
  steps: [],
  answers: {},
});

export const UNTOUCHED_STEP: StepWork = {
  earlier: [],
  script: '',
  inputs: {},
  done: false,
  hints: 0,
  shown: false,
};

/** For each step and then each question of the quiz, whether the learner has been through it. */
export function finishedParts({ steps, quiz }: Lesson, work: LessonWork): boolean[] {
  const isAnswered = ({ id }: Question): boolean => work.answers[id] !== undefined;
  return [
    ...steps.map(
      ({ questions }, index) => !!work.steps[index]?.done && questions.every(isAnswered),
    ),
    ...quiz.map(isAnswered),
  ];
}

/** A step goes on as it was begun, or else from the learner's own run of the step before. */
export function earlierOf(lesson: Lesson, work: LessonWork, index: number): Attempt['earlier'] {
  const [previous, own] = [work.steps[index - 1], work.steps[index]];
  if (own?.script) return own.earlier;
  const stepsBefore = index - sceneStart(lesson, index);
  if (stepsBefore === 0 || !previous?.done) return [];
  const before = Array.from({ length: stepsBefore - 1 }, (_, at) => previous.earlier[at] ?? null);
  return [...before, previous.script];
}

const areAlike = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The work's steps with one changed, or the same array if that changes nothing. */
export function withStep(
  { steps }: LessonWork,
  index: number,
  change: Partial<StepWork>,
): LessonWork['steps'] {
  const before = steps[index] ?? UNTOUCHED_STEP;
  const changed = { ...before, ...change };
  // A record with a script past the limit couldn't be read again. The last one that fitted stays.
  const fits = changed.script.length <= LESSON_LIMITS.characters;
  const after = fits ? changed : { ...changed, earlier: before.earlier, script: before.script };
  if (areAlike(after, before)) return steps;
  const length = Math.max(steps.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? after : (steps[at] ?? null)));
}

/** Applies only what changed from `before` to `after`, so that another tab's work stays. */
export function mergeWork(stored: LessonWork, before: LessonWork, after: LessonWork): LessonWork {
  const length = Math.max(stored.steps.length, after.steps.length);
  const steps = Array.from({ length }, (_, index) => {
    const [theirs = null, mine = null] = [stored.steps[index], after.steps[index]];
    const known = before.steps[index] ?? null;
    if (mine === known) return theirs;
    if (!theirs?.done) return mine && theirs?.shown ? { ...mine, shown: true } : mine;
    // Whichever tab finished the step first holds its proof, and decides whether it was shown.
    return mine?.done && areAlike(theirs, known) ? mine : theirs;
  });
  const answers = { ...stored.answers };
  for (const [id, mine] of Object.entries(after.answers)) {
    const [known = [], theirs = []] = [before.answers[id], stored.answers[id]];
    if (mine === known) continue;
    // Attempts made in another tab meanwhile come first, so a first attempt stays the first.
    answers[id] = areAlike(theirs, known) ? mine : [...theirs.slice(0, 50), ...mine.slice(-1)];
  }
  return { ...after, steps, answers };
}
