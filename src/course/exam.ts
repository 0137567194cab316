import { createRandom } from '../engine/simulation/random';
import type { Chapter } from './lesson';
import { shuffled } from './shuffled';

const QUESTIONS_PER_CHAPTER = 3;

/** A quiz question of a lesson. */
export interface QuestionRef {
  readonly lesson: string;
  readonly question: string;
}

export const examKey = ({ lesson, question }: QuestionRef): string => `${lesson}/${question}`;

/** A few questions from every chapter, from as many different lessons as it has. */
export function drawExam(chapters: readonly Chapter[], seed: number): QuestionRef[] {
  return chapters.flatMap(({ lessons }, index) => {
    const random = createRandom(seed, `exam/${index}`);
    const refs = shuffled(lessons, random).flatMap(({ name, quiz }) =>
      shuffled(quiz, random).map((question, round) => ({ lesson: name, question, round })),
    );
    return refs
      .sort((a, b) => a.round - b.round)
      .slice(0, QUESTIONS_PER_CHAPTER)
      .map(({ lesson, question }) => ({ lesson, question }));
  });
}
