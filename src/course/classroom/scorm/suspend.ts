import * as v from 'valibot';
import { decodeLink, encodeLink } from '../../../run/link-codec';
import { attemptOf } from '../../grade';
import { allQuestions, type Question } from '../../lesson';
import { isRight, modelAnswer } from '../../questions';
import type { Variant } from '../../variant';
import { ANSWER, emptyWork, LESSON_WORK, UNTOUCHED_STEP } from '../../work';
import type { Answer, LessonWork } from '../../work';
import { CLASSROOM_LIMITS } from '../limits';
import { type Paper } from '../paper';
import { ClassroomError } from '../problem';
import { EMPTY_WORKBOOK, type Workbook } from '../workbook';
import { examVerdicts, verdictOf } from './score';

// Scripts don't fit in 4,096 characters, so what can't be kept whole is kept as an outline: a
// digit for each step and a letter for each question. At every limit, the outlines alone fit.

/** Position; steps (1 if done, plus 2 if shown); first answers (right, wrong, none). */
const OUTLINE = v.tuple([v.number(), v.string(), v.string()]);

const SUSPENDED = v.object({
  format: v.literal(1),
  key: v.string(),
  /** In the order of their names. */
  lessons: v.array(v.nullable(v.union([OUTLINE, LESSON_WORK]))),
  questions: v.union([v.string(), v.record(v.string(), ANSWER)]),
});

type Suspended = v.InferOutput<typeof SUSPENDED>;
type Outline = v.InferOutput<typeof OUTLINE>;

/** The order of lessons may change without making another assignment. */
const sortedLessons = ({ syllabus }: Paper): Paper['syllabus']['lessons'] =>
  syllabus.lessons.toSorted((a, b) => (a.name < b.name ? -1 : 1));

/** An answer that earns the same. */
function standIn(variant: Variant, question: Question, verdict = '-'): Answer | undefined {
  if (verdict === '-') return undefined;
  if (verdict === 'r') return modelAnswer(variant, question);
  return isRight(variant, question, '–') ? [] : '–';
}

function outlineOf(variant: Variant, { position, steps, answers }: LessonWork): Outline {
  const digits = steps.map((step) => Number(!!step?.done) + 2 * Number(!!step?.shown));
  const verdicts = allQuestions(variant.lesson).map((question) =>
    verdictOf(variant, question, answers[question.id]?.[0]),
  );
  return [position, digits.join(''), verdicts.join('')];
}

/** The lesson's solution stands in for each step that was done. */
function workFrom(variant: Variant, [position, digits, verdicts]: Outline): LessonWork {
  const steps = variant.lesson.steps.map(({ solution }, index) => {
    const digit = Number(digits[index] ?? 0);
    const [done, shown] = [digit % 2 === 1, digit >= 2];
    return { ...UNTOUCHED_STEP, ...(done && attemptOf(variant, solution)), done, shown };
  });
  const answers = allQuestions(variant.lesson).flatMap((question, index) => {
    const first = standIn(variant, question, verdicts[index]);
    const second = verdicts[index] === 'w' ? [modelAnswer(variant, question)] : [];
    return first === undefined ? [] : [[question.id, [first, ...second]]];
  });
  return { ...emptyWork(variant.seed), position, steps, answers: Object.fromEntries(answers) };
}

/** As much as fits is kept whole, starting with the lesson that the student is in. */
export async function suspend(paper: Paper, workbook: Workbook, current?: string): Promise<string> {
  const lessons = sortedLessons(paper);
  const outlines: Suspended['lessons'] = [];
  for (const lesson of lessons) {
    const work = workbook.lessons[lesson.name];
    outlines.push(work ? outlineOf(await paper.variant(lesson), work) : null);
  }
  const questions = await examVerdicts(paper, workbook);
  let kept: Suspended = { format: 1, key: paper.syllabus.key, lessons: outlines, questions };
  let code = encodeLink(JSON.stringify(kept));
  function keepIfItFits(change: Partial<Suspended>): void {
    const json = JSON.stringify({ ...kept, ...change });
    // Past this, no packing could help.
    if (json.length > 50 * CLASSROOM_LIMITS.suspendCharacters) return;
    const longer = encodeLink(json);
    if (longer.length <= CLASSROOM_LIMITS.suspendCharacters)
      [kept, code] = [{ ...kept, ...change }, longer];
  }
  const isCurrent = (index: number): number => Number(lessons[index]?.name === current);
  for (const index of [...lessons.keys()].sort((a, b) => isCurrent(b) - isCurrent(a))) {
    const work = workbook.lessons[lessons[index]?.name ?? ''];
    if (work) keepIfItFits({ lessons: kept.lessons.with(index, work) });
  }
  keepIfItFits({ questions: workbook.questions });
  return code;
}

function readSuspended(code: string, key: string): Suspended {
  try {
    const suspended = v.parse(SUSPENDED, JSON.parse(decodeLink(code)));
    if (suspended.key === key) return suspended;
  } catch {
    // Damaged or newer: either way it must not be written over.
  }
  throw new ClassroomError('scorm.unreadable');
}

/** Throws `ClassroomError`. */
export async function resume(paper: Paper, code: string): Promise<Workbook> {
  if (code.trim() === '') return EMPTY_WORKBOOK;
  const { lessons, questions } = readSuspended(code, paper.syllabus.key);
  const workbook: Workbook = { ...EMPTY_WORKBOOK, lessons: {}, questions: {} };
  for (const [index, lesson] of sortedLessons(paper).entries()) {
    const kept = lessons[index];
    if (!kept) continue;
    const work = Array.isArray(kept) ? workFrom(await paper.variant(lesson), kept) : kept;
    workbook.lessons[lesson.name] = work;
  }
  if (typeof questions !== 'string') return { ...workbook, questions };
  for (const [index, posed] of paper.exam.entries()) {
    if (questions[index] === '-') continue;
    const answer = standIn(await paper.examVariant(posed), posed.question, questions[index]);
    if (answer !== undefined) workbook.questions[posed.key] = answer;
  }
  return workbook;
}
