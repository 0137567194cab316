import * as v from 'valibot';
import { LabError } from '../../engine/lab-error';
import { decodeLink, encodeLink } from '../../run/link-codec';
import { ENGINE_VERSION } from '../../run/version';
import { LESSON_LIMITS } from '../limits';
import { ANSWER, emptyWork, LESSON_WORK, STEP_WORK, type LessonWork } from '../work';
import { CLASSROOM_LIMITS } from './limits';
import type { Paper } from './paper';
import { ClassroomError } from './problem';
import { readStudentId } from './student';
import type { Workbook } from './workbook';

const KIND = 'cluster-lab submission';
const SUBMISSION_FORMAT = 1;

/** Starts a pasteable code. No code has a full stop this far in, so it can be searched for. */
export const CODE_MARK = 'CLUSTERLAB.';

const STEP = v.omit(STEP_WORK, ['done']);

// It has no score, no seed and nothing derived from the ID. Whatever else a file holds is dropped.
const SUBMISSION = v.object({
  kind: v.literal(KIND),
  format: v.literal(SUBMISSION_FORMAT),
  engine: LESSON_WORK.entries.engine,
  student: v.string(),
  assignment: v.object({
    title: v.pipe(v.string(), v.maxLength(CLASSROOM_LIMITS.titleCharacters)),
    key: v.string(),
  }),
  lessons: v.record(
    v.string(),
    v.object({
      steps: v.pipe(v.array(v.nullable(STEP)), v.maxLength(LESSON_LIMITS.steps)),
      answers: LESSON_WORK.entries.answers,
    }),
  ),
  questions: v.record(v.string(), ANSWER),
});

export type Submission = v.InferOutput<typeof SUBMISSION>;

export function toSubmission({ syllabus, student }: Paper, workbook: Workbook): Submission {
  const engines = Object.values(workbook.lessons).map(({ engine }) => engine);
  return v.parse(SUBMISSION, {
    ...workbook,
    kind: KIND,
    format: SUBMISSION_FORMAT,
    engine: engines.find((engine) => engine !== ENGINE_VERSION) ?? ENGINE_VERSION,
    student,
    assignment: { title: syllabus.assignment.title, key: syllabus.key },
  });
}

/** A lesson's part of a submission, in the form that the lesson's grader takes. */
export function workOf({ lessons, engine }: Submission, name: string, seed: number): LessonWork {
  const { steps = [], answers = {} } = lessons[name] ?? {};
  const undone = steps.map((step) => step && { ...step, done: false });
  return { ...emptyWork(seed), engine, steps: undone, answers };
}

export const formatSubmission = (submission: Submission): string =>
  `${JSON.stringify(submission, undefined, 1)}\n`;

export const submissionCode = (submission: Submission): string =>
  CODE_MARK + encodeLink(JSON.stringify(submission));

/** Throws `ClassroomError`. */
export function readSubmission(json: string): Submission {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new ClassroomError(json.includes(KIND) ? 'file.cutOff' : 'file.other');
  }
  if (!v.is(v.object({ kind: v.literal(KIND) }), data)) throw new ClassroomError('file.other');
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(SUBMISSION_FORMAT)) }), data))
    throw new ClassroomError('file.newer');
  const { success, output, issues } = v.safeParse(SUBMISSION, data, { abortEarly: true });
  if (success) return { ...output, student: readStudentId(output.student) };
  throw new ClassroomError('file.field', { field: (v.getDotPath(issues[0]) ?? '').slice(0, 80) });
}

/** Takes what follows `CODE_MARK`. Throws `ClassroomError`. */
export function readSubmissionCode(code: string): Submission {
  const limit = CLASSROOM_LIMITS.fileBytes;
  let json: string;
  try {
    json = decodeLink(code, limit);
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    if (thrown.code === 'link.tooLarge') throw new ClassroomError('file.tooLarge', { limit });
    throw new ClassroomError(thrown.code === 'link.newer' ? 'file.newer' : 'file.cutOff');
  }
  return readSubmission(json);
}
