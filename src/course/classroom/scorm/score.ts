import { gradeAnswers } from '../../grade';
import { type Question } from '../../lesson';
import { isRight } from '../../questions';
import type { Variant } from '../../variant';
import type { Answer } from '../../work';
import { pointsOf, type Paper, type Tally } from '../paper';
import { type Workbook } from '../workbook';

/** `r` for right, `w` for wrong, and `-` for no answer. */
export const verdictOf = (
  variant: Variant,
  question: Question,
  answer: Answer | undefined,
): string => (answer === undefined ? '-' : isRight(variant, question, answer) ? 'r' : 'w');

export async function examVerdicts(paper: Paper, { questions }: Workbook): Promise<string> {
  let verdicts = '';
  for (const posed of paper.exam) {
    const answer = questions[posed.key];
    verdicts +=
      answer === undefined
        ? '-'
        : verdictOf(await paper.examVariant(posed), posed.question, answer);
  }
  return verdicts;
}

/** By the goals that were met on screen, since the scripts may not have been kept. */
export async function scoreOnScreen(paper: Paper, workbook: Workbook): Promise<number> {
  const tallies: Tally[] = [];
  for (const lesson of paper.syllabus.lessons) {
    const work = workbook.lessons[lesson.name];
    const steps = lesson.steps.flatMap(({ goals }, index) => {
      const { done = false, shown = false } = work?.steps[index] ?? {};
      return goals.length > 0 ? [done && !shown] : [];
    });
    const questions = work ? gradeAnswers(await paper.variant(lesson), work.answers) : [];
    const marks = work ? [...steps, ...questions.map(({ earned }) => earned)] : [false];
    tallies.push({ score: marks.filter(Boolean).length, max: marks.length });
  }
  const right = (await examVerdicts(paper, workbook)).replace(/[^r]/g, '').length;
  return pointsOf(paper.syllabus, [...tallies, { score: right, max: paper.exam.length }]).score;
}
