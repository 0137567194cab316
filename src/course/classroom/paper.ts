import { sum } from 'd3-array';
import { createRandom, randomBelow } from '../../engine/simulation/random';
import { examKey, type QuestionRef } from '../exam';
import type { Lesson, Question } from '../lesson';
import { shuffled } from '../shuffled';
import { createVariant, type Variant } from '../variant';
import type { Assignment } from './assignment';
import { foldId } from './student';

/** An assignment with its lessons loaded. It is plain data, which a worker can be sent. */
export interface Syllabus {
  readonly assignment: Assignment;
  /** Tells this assignment from others, and seeds it. */
  readonly key: string;
  readonly lessons: readonly Lesson[];
  readonly exam: {
    readonly pool: readonly QuestionRef[];
    readonly draw: number;
    readonly sources: ReadonlyMap<string, Lesson>;
  };
  /** Each lesson, and then the exam questions if there are any. */
  readonly parts: readonly { readonly name: string; readonly points: number }[];
  readonly max: number;
}

/** An exam question, as one student gets it. */
export interface Posed {
  /** `hash-tags/q2`. */
  readonly key: string;
  readonly lesson: Lesson;
  readonly question: Question;
}

/** How many of a part's marks were earned. */
export interface Tally {
  readonly score: number;
  readonly max: number;
}

export const roundScore = (points: number): number => Math.round(points * 100) / 100;

/** The points for each part, given its tally, and their total. */
export function pointsOf(
  { parts }: Syllabus,
  tallies: readonly Tally[],
): { points: number[]; score: number } {
  const points = parts.map((part, index) => {
    const { score = 0, max = 0 } = tallies[index] ?? {};
    // A lesson that is only for reading has nothing to miss.
    return roundScore(part.points * (max === 0 ? 1 : score / max));
  });
  return { points, score: roundScore(sum(points)) };
}

/** One student's own version of an assignment. */
export class Paper {
  /** Of every lesson. */
  readonly seed: number;
  /** Another, so that an exam question doesn't repeat its lesson's quiz. */
  readonly examSeed: number;
  readonly exam: readonly Posed[];
  private readonly variants = new Map<string, Promise<Variant>>();

  constructor(
    readonly syllabus: Syllabus,
    readonly student: string,
  ) {
    const random = createRandom(0, `${syllabus.key}/${foldId(student)}`);
    this.seed = randomBelow(random, 2 ** 32);
    this.examSeed = randomBelow(random, 2 ** 32);
    const { pool, draw, sources } = syllabus.exam;
    this.exam = shuffled(pool, random)
      .slice(0, draw)
      .flatMap((ref) => {
        const lesson = sources.get(ref.lesson);
        const question = lesson?.quiz.find(({ id }) => id === ref.question);
        return lesson && question ? [{ key: examKey(ref), lesson, question }] : [];
      });
  }

  variant(lesson: Lesson, seed = this.seed): Promise<Variant> {
    const key = `${seed}/${lesson.name}`;
    const variant = this.variants.get(key) ?? createVariant(lesson, seed);
    this.variants.set(key, variant);
    return variant;
  }

  examVariant({ lesson }: Posed): Promise<Variant> {
    return this.variant(lesson, this.examSeed);
  }
}
