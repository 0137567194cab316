import { describe, expect, it } from 'vitest';
import { main } from '../../src/cli/lesson';
import { findMarkdown, isPageFile, readSource, readTranslation } from '../../src/cli/lesson-files';
import { compileLesson, compilePage, lessonName } from '../../src/course/compile/compile';
import { allQuestions, type Lesson, type Prose } from '../../src/course/lesson';
import { leavesOf } from '../../src/course/text';
import { capture } from '../cli/cli';

const FILES = findMarkdown('lessons');
const LESSONS = FILES.filter((file) => !isPageFile(file));
const JAPANESE = /[\u3040-\u30ff\u4e00-\u9fff]/;

function passagesOf(lesson: Lesson): Prose[] {
  const line = (children) => [{ type: 'paragraph', children, line: 0 }] as Prose;
  return [
    line([lesson.title]),
    line([lesson.summary]),
    lesson.recap,
    ...lesson.steps.flatMap((step) => [
      line(step.title),
      ...step.goals.map((goal) => line(goal.text)),
      ...[step.text, step.task, step.explanation, ...step.hints],
    ]),
    ...allQuestions(lesson).flatMap((question) => [
      question.prompt,
      question.explanation,
      ...(question.kind === 'order' ? question.items : []),
      ...(question.kind === 'choice' ? question.options.flatMap((o) => [o.text, o.why]) : []),
    ]),
  ];
}

/** Paragraphs of several English words, outside code, with no Japanese in them. */
const untranslated = (passages: readonly Prose[]) =>
  passages
    .flat()
    .map((block) =>
      leavesOf([block])
        .flatMap(({ kind, text }) => (kind === 'text' ? text : []))
        .filter((part) => typeof part === 'string')
        .join(''),
    )
    .filter((text) => /\b[a-z]+ [a-z]+\b/.test(text) && !JAPANESE.test(text));

describe.each(LESSONS.map((file) => [lessonName(file), file]))('%s', (name, file) => {
  it('passes lesson check on 20 seeds', async () => {
    const { output, status } = await capture(() => main(['check', file]));
    expect(output).toMatch(new RegExp(`^ok +${name} \\(20 seeds.*\n1 passed, 0 failed\n$`));
    expect(status).toBe(0);
  }, 600_000);

  it('is all there in Japanese', () => {
    const translation = readTranslation(file);
    expect(translation).toBeDefined();
    expect(untranslated(passagesOf(compileLesson(readSource(file), translation)))).toEqual([]);
  });
});

it('would notice a lesson left in English', () => {
  expect(untranslated(passagesOf(compileLesson(readSource(LESSONS[0]!))))).not.toEqual([]);
});

it.each(FILES.filter(isPageFile))('%s is all there in Japanese', (file) => {
  const [english, japanese] = [readSource(file), readTranslation(file)!].map(compilePage);
  expect(japanese!.title).toMatch(JAPANESE);
  expect(japanese!.text.length).toBe(english!.text.length);
  expect(untranslated([japanese!.text.filter(({ type }) => type !== 'heading')])).toEqual([]);
});

it('gives each lesson a name of its own', () => {
  expect(new Set(LESSONS.map(lessonName)).size).toBe(LESSONS.length);
});
