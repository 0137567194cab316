import * as v from 'valibot';
import { LESSON_FORMAT, scoredQuestions } from '../lesson';
import type { Lesson, LessonSummary, Page, Question, Source, Step } from '../lesson';
import { LessonError } from '../lesson-error';
import { LESSON_LIMITS } from '../limits';
import { Director } from './director';
import { readDocument, splitAt, type Part, type Section } from './markdown';
import { Names } from './names';
import { isHidden, requireSameCount, Writer } from './prose';
import { compileQuestion } from './question';
import { compileStep, pairSections } from './step';

const line = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(most));

const WORDS = v.strictObject({ title: line(120), summary: v.optional(line(400), undefined) });

const SETTINGS = v.strictObject({
  format: v.literal(LESSON_FORMAT),
  ...WORDS.entries,
  minutes: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(120)), 5),
  kind: v.optional(v.picklist(['lesson', 'drill']), 'lesson'),
});

/** `lessons/1-keys/3-hash-tags.md` is `hash-tags`: the number only sets the order. */
export const lessonName = (file: string): string =>
  (file.split(/[/\\]/).at(-1) ?? '')
    .replace(/^\d+-/, '')
    .replace(/(\.ja)?\.(md|markdown|txt)$/i, '');

function readLesson(source: Source, translation?: Source): [LessonSummary, Part[], Part[]?] {
  const { settings, parts } = readDocument(source, SETTINGS);
  const words = translation && readDocument(translation, WORDS);
  const { title, summary = '' } = words?.settings ?? settings;
  const { minutes, kind } = settings;
  return [{ name: lessonName(source.file), title, summary, minutes, kind }, parts, words?.parts];
}

function compileQuiz(director: Director, section: Section, twin?: Section): Question[] {
  const { lead, pairs } = pairSections(section, twin, ['question']);
  const play = (fence: Part): void => void director.play(fence);
  const fences = { scene: play, setup: play };
  requireNoText(lead);
  director.read(lead, fences);
  return pairs.map(([one, words]) => {
    director.read(one.parts, { ...fences, answer: () => undefined });
    return compileQuestion(director, director.nextQuestionId(), one, words);
  });
}

function requireNoText(parts: readonly Part[]): void {
  const stray = parts.find((part) => !isHidden(part) && part.tag !== 'h1');
  if (stray) throw new LessonError(stray, 'lesson.strayText');
}

function requireAtMost(file: string, what: 'steps' | 'questions', items: { line: number }[]): void {
  const limit = LESSON_LIMITS[what];
  const extra = items[limit];
  if (extra) throw new LessonError({ file, line: extra.line }, `lesson.many.${what}`, { limit });
}

/** Throws `LessonError`. With a translation, the text is the translation's and all else is shared. */
export function compileLesson(source: Source, translation?: Source): Lesson {
  const { file } = source;
  const [summary, parts, translated] = readLesson(source, translation);
  const [lead, sections] = splitAt(parts, 'h2');
  const [twinLead, twins] = splitAt(translated ?? [], 'h2');
  if (translation) requireSameCount({ file: translation.file, line: 1 }, '##', sections, twins);
  requireNoText([...lead, ...twinLead]);
  const director = new Director();
  director.read(lead);
  const steps: Step[] = [];
  const ending: { quiz?: Lesson['quiz']; recap?: Lesson['recap'] } = {};
  for (const [index, section] of sections.entries()) {
    const title = section.title.trim().toLowerCase();
    const twin = twins[index];
    if (title === 'quiz' && !ending.quiz) ending.quiz = compileQuiz(director, section, twin);
    else if (title === 'recap' && !ending.recap) {
      director.read(section.parts);
      ending.recap = director.writer.prose(section.parts, twin);
    } else if (ending.quiz ?? ending.recap) throw new LessonError(section, 'lesson.stepAfterQuiz');
    else steps.push(compileStep(director, [section, twin], steps));
  }
  director.names.checkLateUses();
  const { quiz = [], recap = [] } = ending;
  if (steps.length + quiz.length === 0) throw new LessonError({ file, line: 1 }, 'lesson.empty');
  const lesson = { ...summary, file, directions: director.directions, steps, quiz, recap };
  requireAtMost(file, 'steps', steps);
  requireAtMost(file, 'questions', scoredQuestions(lesson));
  return lesson;
}

/** A chapter's `index.md`, the glossary or the reference. Each language's file stands alone. */
export function compilePage(source: Source): Page {
  const { settings, parts } = readDocument(source, WORDS);
  const hidden = parts.find(isHidden);
  if (hidden)
    throw new LessonError(hidden, 'lesson.misplacedFence', { name: hidden.info[0] ?? '' });
  const text = new Writer(new Names(), {}).prose(parts);
  return { title: settings.title, summary: settings.summary ?? '', text };
}
