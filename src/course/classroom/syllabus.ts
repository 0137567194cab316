import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { sum } from 'd3-array';
import { suggest } from '../../run/suggest';
import { loadChapters, loadLesson, type CourseLanguage } from '../built-in';
import { examKey, type QuestionRef } from '../exam';
import type { Lesson } from '../lesson';
import { LessonError } from '../lesson-error';
import { QUESTIONS, type Assignment, type OwnLesson } from './assignment';
import { CLASSROOM_LIMITS } from './limits';
import { roundScore, type Syllabus } from './paper';
import { ClassroomError, problem } from './problem';

export const USUAL_LESSON_POINTS = 10;

/** Of all that decides what a student is asked. Points and allowances may change afterwards. */
function keyOf({ title, lessons, files, questions, draw }: Assignment): string {
  const texts = files.map(({ name, text }) => `${name}\n${text.trim()}`);
  const lists = [lessons, texts, questions].map((list) => list.toSorted());
  const digest = sha256(utf8ToBytes(JSON.stringify([title.normalize('NFKC'), lists, draw ?? 0])));
  return bytesToHex(digest).slice(0, 16);
}

/** Throws `ClassroomError`, which names the file and the line. */
export async function compileOwnLesson({ name, text }: OwnLesson): Promise<Lesson> {
  const { compileLesson } = await import('../compile/compile');
  try {
    return { ...compileLesson({ file: `${name}.md`, text }), name };
  } catch (thrown) {
    if (!(thrown instanceof LessonError)) throw thrown;
    const { place, code, details } = thrown;
    throw new ClassroomError('assignment.ownLesson', { ...place }, { code, details });
  }
}

async function builtIn(name: string, language: CourseLanguage): Promise<Lesson> {
  const lesson = await loadLesson(name, language);
  if (lesson) return lesson;
  const names = (await loadChapters(language)).flatMap((one) => one.lessons.map((l) => l.name));
  const meant = suggest(name, names);
  const hint = meant ? problem('assignment.didYouMean', { name: meant }) : undefined;
  throw new ClassroomError('assignment.noLesson', { name }, hint);
}

/** Loads all that an assignment names, by default from the built course. Throws `ClassroomError`. */
export async function openSyllabus(
  assignment: Assignment,
  language: CourseLanguage,
  load = builtIn,
): Promise<Syllabus> {
  const lessons = await Promise.all([
    ...assignment.lessons.map((name) => load(name, language)),
    ...assignment.files.map(compileOwnLesson),
  ]);
  const sources = new Map<string, Lesson>();
  const pool = new Map<string, QuestionRef>();
  for (const name of assignment.questions) {
    const [lessonName = '', ...id] = name.split('/');
    const lesson = await load(lessonName, language);
    const asked = lesson.quiz.filter((one) => id.length === 0 || one.id === id.join('/'));
    if (asked.length === 0) throw new ClassroomError('assignment.noQuestion', { name });
    sources.set(lessonName, lesson);
    for (const { id: question } of asked) {
      const ref = { lesson: lessonName, question };
      pool.set(examKey(ref), ref);
    }
  }
  const limit = CLASSROOM_LIMITS.questions;
  if (pool.size > limit) throw new ClassroomError('assignment.list', { name: QUESTIONS, limit });
  const { draw = pool.size, points } = assignment;
  if (draw > pool.size) throw new ClassroomError('assignment.draw');
  const parts = [
    ...lessons.map(({ name }) => ({ name, points: points[name] ?? USUAL_LESSON_POINTS })),
    ...(draw > 0 ? [{ name: QUESTIONS, points: points[QUESTIONS] ?? draw }] : []),
  ];
  return {
    assignment,
    key: keyOf(assignment),
    lessons,
    exam: { pool: [...pool.keys()].sort().flatMap((key) => pool.get(key) ?? []), draw, sources },
    parts,
    max: roundScore(sum(parts, (part) => part.points)),
  };
}
