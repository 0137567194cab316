// Not part of the program: scripts/build/lessons-plugin.js calls this to compile `lessons/`.
import { basename, dirname } from 'node:path';
import { compileLesson, compilePage, lessonName } from '../course/compile/compile';
import type { Chapter, Lesson, Page, Source } from '../course/lesson';
import { LessonError } from '../course/lesson-error';
import { describeLessonError } from '../course/problems/describe';
import { findMarkdown, isPageFile, readSource, readTranslation } from './lesson-files';

const isChapter = (file: string): boolean => basename(file) === 'index.md';

const sourcesOf = (file: string, language: string): [Source, Source | undefined] => [
  readSource(file),
  language === 'ja' ? readTranslation(file) : undefined,
];

function compile(file: string, language: string): Lesson | Page {
  const [source, translation] = sourcesOf(file, language);
  if (isPageFile(file)) return compilePage(translation ?? source);
  return { ...compileLesson(source, translation), file: basename(file) };
}

function outlineOf(file: string, language: string): Chapter['lessons'][number] {
  const { name, title, summary, minutes, kind, quiz } = compileLesson(...sourcesOf(file, language));
  return { name, title, summary, minutes, kind, quiz: quiz.map(({ id }) => id) };
}

function outlineModule(files: readonly string[], language: string): string {
  const lessons = files.filter((file) => !isPageFile(file));
  const chapters = files.filter(isChapter).map((index): Chapter => {
    const { title, summary } = compile(index, language);
    const own = lessons.filter((file) => dirname(file) === dirname(index));
    return { title, summary, lessons: own.map((file) => outlineOf(file, language)) };
  });
  const loaders = (some: readonly string[]): string[] =>
    some.map(lessonName).map((name) => {
      const id = `virtual:course/${language}/${name}`;
      return `[${JSON.stringify(name)}, () => import(${JSON.stringify(id)})]`;
    });
  return `export default {
    chapters: ${JSON.stringify(chapters.filter((chapter) => chapter.lessons.length > 0))},
    lessons: new Map([${loaders(lessons).join()}]),
    pages: new Map([${loaders(files.filter((file) => isPageFile(file) && !isChapter(file))).join()}]),
  };`;
}

/** The code of `virtual:course/LANGUAGE`, or with a name, of one lesson or page. */
export function courseModule(folder: string, language: string, name?: string): string {
  const files = findMarkdown(folder);
  const file = files.find((candidate) => lessonName(candidate) === name);
  try {
    if (!file) return outlineModule(files, language);
    return `export default JSON.parse(${JSON.stringify(JSON.stringify(compile(file, language)))});`;
  } catch (thrown) {
    throw thrown instanceof LessonError ? new Error(describeLessonError(thrown)) : thrown;
  }
}
