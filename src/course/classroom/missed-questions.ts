import { groups } from 'd3-array';
import type { QuestionGrade } from '../grade';
import type { Lesson, Option, Question } from '../lesson';
import { scoredQuestions } from '../lesson';
import type { Result } from './grading';
import type { Syllabus } from './paper';

/** How the class did on one question. */
export interface MissedQuestion {
  readonly lesson: Lesson;
  readonly question: Question;
  readonly answered: number;
  readonly wrong: number;
  /** The wrong options that were chosen, the commonest first. */
  readonly choices: readonly { readonly option: Option; readonly count: number }[];
}

function tallyAnswers(
  lesson: Lesson,
  question: Question,
  grades: readonly QuestionGrade[],
): MissedQuestion {
  const wrong = grades.filter(({ earned }) => !earned);
  const options = question.kind === 'choice' ? question.options : [];
  const choices = options
    .map((option, index) => ({ option, count: wrong.filter((one) => one.option === index).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return { lesson, question, answered: grades.length, wrong: wrong.length, choices };
}

/** The questions that anyone got wrong, the most missed first. Only files that count are read. */
export function findMissedQuestions(
  { lessons, exam }: Syllabus,
  results: readonly Result[],
): MissedQuestion[] {
  const grades = results.flatMap(({ score, marking }) => {
    if (score === undefined || !marking) return [];
    const own = marking.lessons.flatMap(({ questions }, index) =>
      questions.map((grade) => ({ ...grade, id: `${lessons[index]?.name}/${grade.id}` })),
    );
    return [...own, ...marking.exam].filter(({ answered }) => answered);
  });
  const byId = new Map(groups(grades, ({ id }) => id));
  const sources = new Map([...exam.sources, ...lessons.map((one) => [one.name, one] as const)]);
  return [...sources.values()]
    .flatMap((lesson) =>
      scoredQuestions(lesson).map((question) =>
        tallyAnswers(lesson, question, byId.get(`${lesson.name}/${question.id}`) ?? []),
      ),
    )
    .filter(({ wrong }) => wrong > 0)
    .sort((a, b) => b.wrong - a.wrong || a.answered - b.answered);
}
