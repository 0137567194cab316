import { LabError } from '../engine/lab-error';
import { ScriptError } from '../run/errors/script-error';
import { evaluate } from './expression/evaluate';
import type { Scope } from './expression/scope';
import { isTrue } from './expression/values';
import { allQuestions, scoredQuestions, type Lesson, type Route } from './lesson';
import { at, LessonError } from './lesson-error';
import { isRight, modelAnswer, optionsOf } from './questions';
import { markOf, Rehearsal, type Segment } from './rehearsal';
import { createVariant, setupOf, toInputs, toSegment, type Variant } from './variant';
import { emptyWork, UNTOUCHED_STEP, type Attempt, type LessonWork } from './work';

/** Which of a step's goals hold now. The checklist on screen and the grader both call this. */
export function judgeGoals({ lesson }: Variant, index: number, scope: Scope): boolean[] {
  return (lesson.steps[index]?.goals ?? []).map(({ conditions, line }) =>
    at({ file: lesson.file, line }, () => conditions.every((one) => isTrue(evaluate(one, scope)))),
  );
}

/** Plays an attempt at a step, and gives what its goals are judged on. */
export async function playAttempt(
  variant: Variant,
  index: number,
  { earlier, inputs }: Pick<Attempt, 'earlier' | 'inputs'>,
  turn: Segment,
  rehearsal: Rehearsal,
): Promise<Scope> {
  const setup = setupOf(variant, index, earlier);
  const since = markOf(await rehearsal.play(setup));
  const run = await rehearsal.play([...setup, turn]);
  const initial = toInputs(variant, variant.lesson.steps[index]?.figure?.inputs ?? []);
  return { params: variant.params, run, since, inputs: { ...initial, ...inputs } };
}

export const attemptOf = (variant: Variant, { script, inputs }: Route): Attempt => ({
  earlier: [],
  script: toSegment(variant, script).text,
  inputs: toInputs(variant, inputs),
});

export interface StepGrade {
  /** Its index in the lesson. */
  readonly step: number;
  readonly goals: readonly boolean[];
  /** All goals hold on replay, and "show me" wasn't used. */
  readonly earned: boolean;
  /** Why the script couldn't be replayed. `lesson.tooSlow` is one that doesn't end. */
  readonly problem?: Pick<LabError, 'code' | 'details'>;
}

export interface QuestionGrade {
  readonly id: string;
  readonly answered: boolean;
  /** By the first attempt. */
  readonly earned: boolean;
  /** Of a choice: the chosen option's index in the lesson's file, and its misconception. */
  readonly option?: number;
  readonly misconception?: string;
}

/** A point for each step that has goals, and for each question but predictions. */
export interface LessonGrade {
  readonly score: number;
  readonly max: number;
  readonly steps: readonly StepGrade[];
  readonly questions: readonly QuestionGrade[];
}

export function gradeAnswers(variant: Variant, answers: LessonWork['answers']): QuestionGrade[] {
  return scoredQuestions(variant.lesson).map((question) => {
    const { id } = question;
    const [first] = answers[id] ?? [];
    const grade = { id, answered: first !== undefined, earned: isRight(variant, question, first) };
    const chosen = typeof first === 'number' ? optionsOf(variant, question)[first] : undefined;
    if (question.kind !== 'choice' || !chosen) return grade;
    const misconception = grade.earned ? undefined : chosen.misconception;
    return { ...grade, option: question.options.indexOf(chosen), misconception };
  });
}

/**
 * Grades by replay, trusting nothing in the work but its scripts, inputs and answers. The seed is
 * the grader's to give: the work's own is ignored. Throws `LessonError` for a broken lesson only.
 */
export async function gradeWork(
  lesson: Lesson,
  seed: number,
  work: LessonWork,
  rehearsal = new Rehearsal(seed),
): Promise<LessonGrade> {
  const variant = await createVariant(lesson, seed, { rehearsal });
  const steps: StepGrade[] = [];
  for (const [step, { goals: wanted }] of lesson.steps.entries()) {
    if (wanted.length === 0) continue;
    const attempt = work.steps[step];
    const failed = { step, goals: wanted.map(() => false), earned: false };
    try {
      const turn = { text: attempt?.script ?? '' };
      const scope = attempt && (await playAttempt(variant, step, attempt, turn, rehearsal));
      const goals = scope ? judgeGoals(variant, step, scope) : failed.goals;
      steps.push({ step, goals, earned: goals.every(Boolean) && !attempt?.shown });
    } catch (thrown) {
      if (!(thrown instanceof LabError || thrown instanceof ScriptError)) throw thrown;
      // The lesson's own lines can be refused too, after what a learner did to the cluster.
      const isLessonsFault = thrown instanceof LessonError && !attempt?.earlier.some(Boolean);
      if (isLessonsFault && thrown.code !== 'lesson.tooSlow') throw thrown;
      steps.push({ ...failed, problem: { code: thrown.code, details: thrown.details } });
    }
  }
  const questions = gradeAnswers(variant, work.answers);
  const points = [...steps, ...questions];
  const score = points.filter(({ earned }) => earned).length;
  return { score, max: points.length, steps, questions };
}

/** The work of a learner who does everything as the lesson's solutions do. */
export function modelWork(variant: Variant): LessonWork {
  const { lesson, seed } = variant;
  const answers = allQuestions(lesson).map((one) => [one.id, [modelAnswer(variant, one)]] as const);
  return {
    ...emptyWork(seed),
    position: lesson.steps.length + lesson.quiz.length,
    steps: lesson.steps.map(({ solution }) => ({
      ...UNTOUCHED_STEP,
      ...attemptOf(variant, solution),
      done: true,
    })),
    answers: Object.fromEntries(answers.map(([id, list]) => [id, [...list]])),
  };
}
