import { loadChapters, loadLesson } from '../../course/built-in';
import type { Lesson, Question } from '../../course/lesson';
import { createVariant } from '../../course/variant';
import { emptyWork } from '../../course/work';
import { encodeLink } from '../../run/link-codec';
import type { Language } from '../i18n/format';
import type { LessonEvents } from '../lesson/props';
import { asName, formOf } from './attributes';
import { formWith, type Form, type WidgetRequest } from './form';
import { fetchSource, notOneOf, readSeed, WidgetError } from './options';

interface Found {
  readonly lesson: Lesson;
  readonly link: () => string;
}

async function builtIn(name: string, language: Language): Promise<Found> {
  const lesson = await loadLesson(asName(name), language);
  if (lesson) return { lesson, link: () => `#/lesson/${lesson.name}` };
  const lessons = (await loadChapters(language)).flatMap((chapter) => chapter.lessons);
  const names = lessons.map((outline) => outline.name);
  throw notOneOf('lesson', name, names);
}

async function fromFile(src: string): Promise<Found> {
  const text = await fetchSource(src);
  const { compileLesson } = await import('../../course/compile/compile');
  // A docs generator turns each .md into a page, so there a lesson's name ends in .md.txt.
  const file = src.replace(/[?#].*/, '').replace(/(\.md)\.txt$/i, '$1');
  const lesson = compileLesson({ file, text });
  return { lesson, link: () => `#/lesson?text=${encodeLink(text)}` };
}

/** By its ID or its number. With neither, the whole quiz. */
function pickQuestions({ quiz }: Lesson, wanted: string): readonly Question[] {
  if (quiz.length === 0) throw new WidgetError('noQuiz');
  if (wanted === '') return quiz;
  const question = quiz.find(({ id }) => asName(id) === wanted) ?? quiz[Number(wanted) - 1];
  if (question) return [question];
  const ids = quiz.map(({ id }) => id);
  throw notOneOf('quiz', wanted, ids);
}

export async function open({ attributes, language, emit }: WidgetRequest): Promise<Form> {
  const { src, quiz = '' } = attributes;
  const seed = readSeed(attributes) ?? 1;
  // With no lesson beside it, `quiz` is LESSON or LESSON/QUESTION.
  const source = src ?? attributes.lesson;
  const [name = '', wanted = ''] = source === undefined ? quiz.split('/') : [source, quiz];
  const { lesson, link } = await (src === undefined ? builtIn(name, language) : fromFile(src));
  const events = {
    ongoal: (goal) => emit('goal', { lesson: lesson.name, ...goal }),
    onanswer: (answer) => emit('answer', { lesson: lesson.name, ...answer }),
  } satisfies LessonEvents;

  if (formOf(attributes) === 'lesson') {
    const { default: LessonView } = await import('../lesson/LessonView.svelte');
    const props = { lesson, work: emptyWork(seed), headingLevel: 2, ...events };
    return { ...formWith(LessonView, props), link };
  }
  const questions = pickQuestions(lesson, asName(wanted));
  const variant = await createVariant(lesson, seed);
  const { default: Quiz } = await import('./Quiz.svelte');
  return { ...formWith(Quiz, { variant, questions, onanswer: events.onanswer }), link };
}
