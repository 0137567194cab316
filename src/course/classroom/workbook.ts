import * as v from 'valibot';
import { modelWork } from '../grade';
import { modelAnswer } from '../questions';
import { readKept, type SetAside, type Store } from '../store';
import {
  ANSWER,
  finishedParts,
  LESSON_WORK,
  mergeWork,
  type Answer,
  type LessonWork,
} from '../work';
import type { Paper } from './paper';
import { foldId } from './student';

const WORKBOOK = v.object({
  format: v.literal(1),
  lessons: v.record(v.string(), LESSON_WORK),
  /** By `lesson/question`. An exam question has one attempt. */
  questions: v.record(v.string(), ANSWER),
});

/** All that a student has done for an assignment so far. */
export type Workbook = v.InferOutput<typeof WORKBOOK>;

export const EMPTY_WORKBOOK: Workbook = { format: 1, lessons: {}, questions: {} };

/** Where a workbook is kept: in the browser, or by an LMS. */
export interface Keeper {
  /** Afresh each time, as another tab may have changed it. */
  read(): Workbook;
  /** `part` names the lesson that the student is in. */
  write(workbook: Workbook, part?: string): void;
}

export const workbookKey = ({ syllabus, student }: Paper): string =>
  `class:${syllabus.key}:${foldId(student)}`;

export function keepInStore(
  paper: Paper,
  store: Store,
  onSetAside: (aside: SetAside) => void,
): Keeper {
  const key = workbookKey(paper);
  return {
    read: () => readKept(store, key, WORKBOOK, onSetAside) ?? EMPTY_WORKBOOK,
    write: (workbook) => void store.set(key, JSON.stringify(workbook)),
  };
}

export function withWork(
  workbook: Workbook,
  name: string,
  after: LessonWork,
  before: LessonWork,
): Workbook {
  const stored = workbook.lessons[name];
  const work = stored ? mergeWork(stored, before, after) : after;
  return { ...workbook, lessons: { ...workbook.lessons, [name]: work } };
}

/** An answer that is already there stays. */
export const withAnswer = (workbook: Workbook, key: string, answer: Answer): Workbook => ({
  ...workbook,
  questions: { [key]: answer, ...workbook.questions },
});

/** For each part, how many of its steps and questions the student has been through. */
export function progressOf(paper: Paper, workbook: Workbook): { done: number; total: number }[] {
  const lessons = paper.syllabus.lessons.map((lesson) => {
    const work = workbook.lessons[lesson.name];
    return work ? finishedParts(lesson, work) : [...lesson.steps, ...lesson.quiz].map(() => false);
  });
  const exam = paper.exam.map(({ key }) => key in workbook.questions);
  return [...lessons, ...(exam.length > 0 ? [exam] : [])].map((flags) => ({
    done: flags.filter(Boolean).length,
    total: flags.length,
  }));
}

/** The workbook of a student who does everything as the lessons' solutions do. */
export async function modelWorkbook(paper: Paper): Promise<Workbook> {
  const workbook: Workbook = { ...EMPTY_WORKBOOK, lessons: {}, questions: {} };
  for (const lesson of paper.syllabus.lessons)
    workbook.lessons[lesson.name] = modelWork(await paper.variant(lesson));
  for (const posed of paper.exam)
    workbook.questions[posed.key] = modelAnswer(await paper.examVariant(posed), posed.question);
  return workbook;
}
