import type { Assignment } from '../../../course/classroom/assignment';
import { examKey } from '../../../course/exam';
import type { Chapter } from '../../../course/lesson';

export const quizKeys = ({ name, quiz }: Chapter['lessons'][number]): string[] =>
  quiz.map((question) => examKey({ lesson: name, question }));

/** Each as `lesson/question`, even where the assignment names a whole quiz. */
export const pickedQuestions = (
  { questions }: Assignment,
  chapters: readonly Chapter[],
): string[] =>
  chapters
    .flatMap(({ lessons }) => lessons)
    .flatMap((lesson) =>
      quizKeys(lesson).filter((key) => questions.includes(key) || questions.includes(lesson.name)),
    );
