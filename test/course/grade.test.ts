import { describe, expect, it } from 'vitest';
import { loadChapters, loadLesson } from '../../src/course/built-in';
import { drawExam } from '../../src/course/exam';
import { gradeWork, modelWork } from '../../src/course/grade';
import { layoutOf, modelAnswer, readAnswer } from '../../src/course/questions';
import { searchPage } from '../../src/course/search';
import { plainText } from '../../src/course/text';
import { compilePage } from '../../src/course/compile/compile';
import { createVariant } from '../../src/course/variant';
import { emptyWork, type LessonWork } from '../../src/course/work';
import { compile, EXAMPLE } from './support';

const lesson = compile(EXAMPLE);
const variant = await createVariant(lesson, 7);
const model = modelWork(variant);
const withStep = (change): LessonWork => ({ ...model, steps: [{ ...model.steps[0]!, ...change }] });
const grade = (work: LessonWork) => gradeWork(lesson, 7, JSON.parse(JSON.stringify(work)));

describe('grading by replay', () => {
  it('gives full marks to the model, and none to empty work', async () => {
    expect(await grade(model)).toMatchObject({ score: 4, max: 4 });
    expect(await grade(emptyWork(7))).toMatchObject({ score: 0, max: 4 });
  });

  it('ignores a claim to be done, and says which goals hold', async () => {
    const script = `lab kill ${variant.params.get('victim')!['label']}\nsleep 10`;
    const { steps } = await grade(withStep({ script, done: true }));
    expect(steps).toEqual([{ step: 0, goals: [true, false], earned: false }]);
  });

  it('gives nothing for a step that was shown', async () => {
    expect((await grade(withStep({ shown: true }))).score).toBe(3);
  });

  it('scores the first attempt, and names its misconception', async () => {
    const wrong = layoutOf(variant, lesson.quiz[1]!).indexOf(1);
    const answers = { ...model.answers, q2: [wrong, ...model.answers.q2!] };
    expect((await grade({ ...model, answers })).questions[1]).toMatchObject({
      earned: false,
      option: 1,
      misconception: 'master-names-successor',
    });
  });

  it('reports a script that can’t be replayed, and grades the rest', async () => {
    const { score, steps } = await grade(withStep({ script: 'lab kill 9999' }));
    expect([score, steps[0]!.problem?.code]).toEqual([3, 'lab.unknownNode']);
  });

  it('grades work from another engine all the same', async () => {
    expect(await grade({ ...model, engine: 0 })).toMatchObject({ score: 4 });
  });
});

describe.each(['hash-tags', 'moved-vs-ask', 'write-loss'])('%s', (name) => {
  it('earns under half with another student’s work, on at least 19 of 20 seeds', async () => {
    const own = (await loadLesson(name, 'en'))!;
    const copied = modelWork(await createVariant(own, 100));
    expect(await gradeWork(own, 100, copied)).toSatisfy(({ score, max }) => score === max);
    let caught = 0;
    for (let seed = 101; seed <= 120; seed++) {
      const { score, max } = await gradeWork(own, seed, copied);
      caught += Number(score < max / 2);
    }
    expect(caught).toBeGreaterThanOrEqual(19);
  });

  it('has the same variant and answers in both languages', async () => {
    const [en, ja] = await Promise.all([loadLesson(name, 'en'), loadLesson(name, 'ja')]);
    expect(modelWork(await createVariant(ja!, 3))).toEqual(modelWork(await createVariant(en!, 3)));
  });
});

it('puts the right option in each position about equally often', () => {
  const counts = [0, 0, 0];
  for (let seed = 0; seed < 600; seed++)
    counts[Number(modelAnswer({ ...variant, seed }, lesson.quiz[1]!))]!++;
  expect(Math.min(...counts)).toBeGreaterThan(160);
});

it.each([
  ['2.5', 2.5],
  [' ２．５ 秒', 2.5],
  ['2,5', 2.5],
  ['0,125', 0.125],
  ['16,384', 16384],
  ['about 40%', 40],
  ['1/9', undefined],
  ['', undefined],
])('reads the number %j', (typed, number) =>
  expect(readAnswer(lesson.quiz[0]!, typed)).toBe(number),
);

it('draws an exam from every chapter, differently for each seed', async () => {
  const chapters = await loadChapters('en');
  const exam = drawExam(chapters, 1);
  for (const { lessons } of chapters)
    expect(exam.filter((one) => lessons.some(({ name }) => name === one.lesson)).length).toBe(3);
  expect(new Set(exam.map((one) => JSON.stringify(one))).size).toBe(exam.length);
  expect(drawExam(chapters, 2)).not.toEqual(exam);
});

it('filters a page by entry, and a table by row', () => {
  const text =
    '---\ntitle: T\n---\n## Slot\nOne of many.\n## Commands\n|a|b|\n|-|-|\n|`WAIT`|x|\n|GET|y|';
  const find = (query: string) =>
    searchPage(compilePage({ file: '', text }).text, query).map((entry) =>
      plainText(entry, variant),
    );
  expect(find('')).toHaveLength(2);
  expect(find('MANY slot')).toEqual(['Slot One of many.']);
  expect(find('ｗａｉｔ')).toEqual(['Commands a b WAIT x']);
});
