import type { Snippet } from 'svelte';
import type { Lesson } from '../../course/lesson';
import type { LessonWork } from '../../course/work';

export interface LessonEvents {
  /** After every change. Keep it, and give it back as `work` to resume. */
  onwork?: (work: LessonWork, before: LessonWork) => void;
  ongoal?: (event: { step: number; goal: number; isStepDone: boolean }) => void;
  onanswer?: (event: { question: string; isRight: boolean; isFirst: boolean }) => void;
}

export interface LessonProps extends LessonEvents {
  /** It may change to the same lesson in another language. For another lesson, use `{#key}`. */
  lesson: Lesson;
  /** Read once. `emptyWork(seed)` starts afresh. */
  work: LessonWork;
  /** Small text above the title. */
  eyebrow?: string;
  /** 1 where the lesson is the page, and lower inside another. */
  headingLevel?: number;
  hints?: boolean;
  showMe?: boolean;
  /** Links for the last page, such as to the next lesson. */
  onward?: Snippet;
}
