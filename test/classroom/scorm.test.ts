import { strFromU8, unzipSync } from 'fflate';
import { expect, it, vi } from 'vitest';
import { CLASSROOM_LIMITS } from '../../src/course/classroom/limits';
import { Paper } from '../../src/course/classroom/paper';
import { scormPackage } from '../../src/course/classroom/scorm/package';
import { scoreOnScreen } from '../../src/course/classroom/scorm/score';
import { ScormSession } from '../../src/course/classroom/scorm/session';
import { resume, suspend } from '../../src/course/classroom/scorm/suspend';
import { modelWorkbook, progressOf } from '../../src/course/classroom/workbook';
import { createRandom, randomBelow, randomId } from '../../src/engine/simulation/random';
import { fixture } from '../formats/fixture';
import { SHORT, syllabusOf, WEEK_7 } from './samples';

const random = createRandom(7, 'scorm');
const noise = (ids: number) => Array.from({ length: ids }, () => randomId(random)).join('');

it('lists every file in the manifest, and keeps the title text', async () => {
  const syllabus = await syllabusOf(SHORT.replace('Week 7', 'Q&A <b>'));
  const files = unzipSync(scormPackage(syllabus, '<p>lab', '#/a'));
  const manifest = strFromU8(files['imsmanifest.xml']!);
  expect(Object.keys(files)).toEqual([
    'imsmanifest.xml',
    ...manifest.match(/(?<=<file href=")[^"]+/g)!,
  ]);
  expect(manifest).toContain('<title>Q&#38;A &#60;b&#62;</title>');
});

it('resumes a short assignment exactly', async () => {
  const paper = new Paper(await syllabusOf(`${SHORT}questions: [write-loss]`), 'ann');
  const workbook = await modelWorkbook(paper);
  expect(await resume(paper, await suspend(paper, workbook))).toEqual(workbook);
});

it('keeps the current lesson whole, and the marks of one that doesn’t fit', async () => {
  const paper = new Paper(await syllabusOf(WEEK_7), 'ann');
  const workbook = await modelWorkbook(paper);
  const { steps, answers } = workbook.lessons['hash-tags']!;
  steps[0] = { ...steps[0]!, script: noise(300), shown: true };
  answers.q2 = [noise(3), ...answers.q2!];
  const code = await suspend(paper, workbook, 'write-loss');
  const resumed = await resume(paper, code);
  expect(code.length).toBeLessThanOrEqual(4096);
  expect(resumed.lessons['write-loss']).toEqual(workbook.lessons['write-loss']);
  expect(progressOf(paper, resumed)).toEqual(progressOf(paper, workbook));
  expect(await scoreOnScreen(paper, resumed)).toBe(await scoreOnScreen(paper, workbook));
  expect(await scoreOnScreen(paper, resumed)).toBeLessThan(29);
});

it('fits the most lessons, each with the most questions, in 4,096 characters', async () => {
  const question =
    '### Question\n\nType yes.\n\n```answer\ntext = answer == "yes"\nexample = "yes"\n```\n\n> So.\n\n';
  const text = `---\nformat: 1\ntitle: Quiz\n---\n\n## Quiz\n\n${question.repeat(40)}`;
  const files = Array.from({ length: CLASSROOM_LIMITS.lessons }, (_, at) => ({
    name: `quiz-${at}`,
    text,
  }));
  const paper = new Paper(await syllabusOf(JSON.stringify({ title: 'Large', files })), 'ann');
  const workbook = await modelWorkbook(paper);
  for (const { answers } of Object.values(workbook.lessons))
    for (const id of Object.keys(answers)) if (randomBelow(random, 2)) answers[id] = [noise(3)];
  const code = await suspend(paper, workbook);
  expect(code.length).toBeLessThanOrEqual(4096);
  expect(await scoreOnScreen(paper, await resume(paper, code))).toBe(
    await scoreOnScreen(paper, workbook),
  );
});

it('opens suspended work in format 1, and refuses it for another assignment or cut off', async () => {
  const paper = new Paper(await syllabusOf(fixture('own-lesson-assignment-v1.yaml')), 'S2601');
  const code = fixture('suspend-data-v1.txt');
  expect(await scoreOnScreen(paper, await resume(paper, code))).toBe(10);
  await expect(resume(paper, code.slice(0, 50))).rejects.toThrow('scorm.unreadable');
  await expect(resume(new Paper(await syllabusOf(SHORT), 'S2601'), code)).rejects.toThrow(
    'scorm.unreadable',
  );
});

it('goes on reporting after the LMS has thrown once', async () => {
  const values = new Map<string, string>();
  const api = {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => values.get(name) ?? '',
    LMSSetValue: vi.fn((name, value) => String(!!values.set(name, value))),
    LMSCommit: () => 'true',
    LMSFinish: () => 'true',
  };
  const session = await ScormSession.open(api, new Paper(await syllabusOf(SHORT), 'ann'), () => {});
  api.LMSSetValue.mockImplementationOnce(() => {
    throw new Error('offline');
  });
  await expect(session.complete()).rejects.toThrow('offline');
  await session.complete();
  session.finish(0);
  expect(values.get('cmi.core.lesson_status')).toBe('completed');
});
