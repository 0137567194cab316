import { ENGINE_VERSION } from '../../run/version';
import { gradeAnswers, gradeWork, type LessonGrade, type QuestionGrade } from '../grade';
import { Rehearsal } from '../rehearsal';
import type { Collected } from './collect';
import { CLASSROOM_LIMITS } from './limits';
import { Paper, pointsOf, type Syllabus } from './paper';
import { problem, problemOf, type Problem } from './problem';
import { foldId } from './student';
import { workOf, type Submission } from './submission';

export interface Marking {
  /** For each part of the syllabus. */
  readonly points: readonly number[];
  readonly lessons: readonly LessonGrade[];
  /** Their IDs are `lesson/question`. */
  readonly exam: readonly QuestionGrade[];
}

/** What became of one file. */
export interface Result {
  readonly file: string;
  /** Empty if the file can't be read. */
  readonly student: string;
  /** Undefined, never zero, where there is no score to record. `problems` then says why. */
  readonly score?: number | undefined;
  readonly problems: readonly Problem[];
  readonly submission?: Submission;
  readonly marking?: Marking;
}

async function markExam(paper: Paper, { questions }: Submission): Promise<QuestionGrade[]> {
  const grades: QuestionGrade[] = [];
  for (const posed of paper.exam) {
    const [{ id }, answer] = [posed.question, questions[posed.key]];
    const all =
      answer === undefined ? [] : gradeAnswers(await paper.examVariant(posed), { [id]: [answer] });
    const grade = all.find((one) => one.id === id) ?? { answered: false, earned: false };
    grades.push({ ...grade, id: posed.key });
  }
  return grades;
}

const isEndless = ({ code }: Problem): boolean =>
  code === 'lesson.tooSlow' || code.startsWith('limit.');

async function mark(
  syllabus: Syllabus,
  submission: Submission,
  clockMs: () => number,
): Promise<Pick<Result, 'score' | 'problems' | 'marking'>> {
  const paper = new Paper(syllabus, submission.student);
  const { replaySteps, replaySeconds } = CLASSROOM_LIMITS;
  const lessons: LessonGrade[] = [];
  for (const lesson of syllabus.lessons) {
    const dueMs = clockMs() + replaySeconds * 1000;
    const rehearsal = new Rehearsal(paper.seed, replaySteps, () => clockMs() > dueMs);
    const work = workOf(submission, lesson.name, paper.seed);
    lessons.push(await gradeWork(lesson, paper.seed, work, rehearsal));
  }
  const exam = await markExam(paper, submission);
  const examTally = { score: exam.filter(({ earned }) => earned).length, max: exam.length };
  const { points, score } = pointsOf(syllabus, [...lessons, examTally]);

  // A lesson's first failure explains the later ones, as its steps share one limit.
  const problems = lessons.flatMap(({ steps }, index) => {
    const failed = steps.find((step) => step.problem);
    if (!failed?.problem) return [];
    const place = { lesson: syllabus.lessons[index]?.name ?? '', step: failed.step + 1 };
    return isEndless(failed.problem)
      ? [problem('grade.endless', { ...place, score })]
      : [problem('grade.unplayable', place, failed.problem)];
  });
  const isWhole = problems.every(({ code }) => code !== 'grade.endless');
  if (submission.engine !== ENGINE_VERSION)
    problems.push(
      problem('grade.otherEngine', { theirs: submission.engine, ours: ENGINE_VERSION }),
    );
  if (Object.keys({ ...submission.lessons, ...submission.questions }).length === 0)
    problems.push(problem('grade.noWork'));
  return { score: isWhole ? score : undefined, problems, marking: { points, lessons, exam } };
}

/** Replays a submission on the seed of the ID in it. It never throws. */
export async function gradeFile(
  syllabus: Syllabus,
  collected: Collected,
  clockMs: () => number,
): Promise<Result> {
  if ('problem' in collected)
    return { file: collected.file, student: '', problems: [collected.problem] };
  const { student, assignment } = collected.submission;
  const result = { ...collected, student };
  if (assignment.key !== syllabus.key) {
    const isNamesake = assignment.title === syllabus.assignment.title;
    const code = isNamesake ? 'grade.otherEdition' : 'grade.otherAssignment';
    return { ...result, problems: [problem(code, { title: assignment.title })] };
  }
  try {
    return { ...result, ...(await mark(syllabus, collected.submission, clockMs)) };
  } catch (thrown) {
    return { ...result, problems: [problemOf(thrown)] };
  }
}

/** A file can't prove when it was made, so of one student's files the best counts. */
export function settleDuplicates(
  results: readonly Result[],
  whose: (student: string) => unknown = foldId,
): Result[] {
  const best = new Map<unknown, Result>();
  for (const result of results) {
    const owner = whose(result.student);
    if ((result.score ?? -1) > (best.get(owner)?.score ?? -1)) best.set(owner, result);
  }
  return results.map((result) => {
    const { score, student, problems } = result;
    const counted = best.get(whose(student));
    if (score === undefined || !counted || counted === result) return result;
    const duplicate = problem('grade.duplicate', { score, file: counted.file });
    return { ...result, score: undefined, problems: [duplicate, ...problems] };
  });
}
