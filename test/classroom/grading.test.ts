import { beforeAll, expect, it } from 'vitest';
import { describeProblem } from '../../src/cli/assignment-input';
import { findMissedQuestions } from '../../src/course/classroom/missed-questions';
import { gradeFile, settleDuplicates } from '../../src/course/classroom/grading';
import { Paper, type Syllabus } from '../../src/course/classroom/paper';
import { scoresCsv } from '../../src/course/classroom/scores-csv';
import { readSubmission, type Submission } from '../../src/course/classroom/submission';
import { keepInStore, modelWorkbook, workbookKey } from '../../src/course/classroom/workbook';
import { fixture } from '../formats/fixture';
import { grade, solve, syllabusOf } from './samples';

const WARM_UP = fixture('own-lesson-assignment-v1.yaml');

let syllabus: Syllabus;
let model: Submission;
beforeAll(async () => {
  syllabus = await syllabusOf(WARM_UP);
  model = await solve(syllabus, 'ann');
});

type Work = Submission['lessons'][string];
function changed(step: Partial<Work['steps'][0]>, answers?: Work['answers']): Submission {
  const work = model.lessons['warm-up']!;
  const steps = [{ ...work.steps[0]!, ...step }];
  return { ...model, lessons: { 'warm-up': { steps, answers: answers ?? work.answers } } };
}
const codes = ({ problems }: { problems: readonly { code: string }[] }) =>
  problems.map((one) => one.code);

it('still gives full marks to a submission in format 1', async () => {
  const result = await grade(syllabus, readSubmission(fixture('submission-v1.json')));
  expect([result.student, result.score]).toEqual(['S2601', 10]);
});

it('grades lessons, own files and drawn questions by their points', async () => {
  const full = await syllabusOf(fixture('assignment-v1.yaml'));
  const submission = await solve(full, 'ann');
  expect((await grade(full, submission)).marking?.points).toEqual([12.5, 10, 4]);
  const questions = Object.fromEntries(Object.entries(submission.questions).slice(1));
  expect((await grade(full, { ...submission, questions })).score).toBe(24.5);
});

it('puts no score, seed or trace of the ID in a submission', () => {
  expect(JSON.stringify({ ...model, student: '' })).not.toMatch(/score|seed|done|ann/);
});

it('ignores what a file claims', async () => {
  const claims = { ...changed({ script: '', done: true } as object, {}), score: 10 };
  expect((await grade(syllabus, readSubmission(JSON.stringify(claims)))).score).toBe(0);
});

it('gives nothing for a step that was shown, or for a second attempt', async () => {
  const [right] = model.lessons['warm-up']!.answers.q1 as number[];
  expect((await grade(syllabus, changed({ shown: true }))).score).toBe(5);
  const second = await grade(syllabus, changed({}, { q1: [1 - right!, right!] }));
  expect(second.score).toBe(5);
  const [finding, ...others] = findMissedQuestions(syllabus, [
    second,
    await grade(syllabus, model),
  ]);
  expect(others).toEqual([]);
  expect(finding).toMatchObject({
    answered: 2,
    wrong: 1,
    choices: [{ count: 1, option: { misconception: 'slot-for-each-node' } }],
  });
});

it.each(['sleep 1e12', 'sleep 80000', 'redis-cli -p 7001 wait 5 0'])(
  'stops %j and records no score',
  async (script) => {
    const { score, problems } = await grade(syllabus, changed({ script }));
    expect(score).toBeUndefined();
    expect(problems).toEqual([
      { code: 'grade.endless', details: { lesson: 'warm-up', step: 1, score: 5 } },
    ]);
  },
);

it('stops a script of few but costly steps by the clock', async () => {
  let nowMs = 0;
  const submission = changed({ script: 'lab fill 100\n'.repeat(1000) });
  const result = await gradeFile(syllabus, { file: 'a', submission }, () => (nowMs += 5000));
  expect(codes(result)).toEqual(['grade.endless']);
});

it('grades, but flags, another engine’s work, a broken script and empty work', async () => {
  const results = [
    await grade(syllabus, { ...model, engine: model.engine + 1 }),
    await grade(syllabus, changed({ script: 'redis-cli "unclosed' })),
    await grade(syllabus, { ...model, lessons: {} }),
  ];
  expect(results.map((one) => [one.score, ...codes(one)])).toEqual([
    [10, 'grade.otherEngine'],
    [5, 'grade.unplayable'],
    [0, 'grade.noWork'],
  ]);
});

it('writes a row for every file, and never a formula or a silent zero', async () => {
  const other = await syllabusOf(WARM_UP.replace('Warm-up', 'Week 8'));
  const results = settleDuplicates([
    await grade(syllabus, { ...changed({ script: '' }), student: 'ANN' }, 'early.json'),
    await grade(syllabus, model, 'late.json'),
    await grade(syllabus, await solve(other, 'bob'), 'bob.json'),
    await grade(syllabus, await solve(syllabus, '=1+1'), '@home.json'),
  ]);
  expect(scoresCsv(syllabus, results, describeProblem).split('\n')).toEqual([
    'student,score,max,problem,file,warm-up',
    'ANN,,10,"Duplicate: this earns 5, and late.json counts instead.",early.json,',
    'ann,10,10,,late.json,10',
    'bob,,10,Wrong assignment: this is for “Week 8”.,bob.json,',
    "'=1+1,10,10,,'@home.json,10",
    '',
  ]);
});

it('keeps students’ work apart, and sets aside what it can’t read', async () => {
  const data = new Map<string, string | undefined>();
  const store = {
    get: (key: string) => data.get(key),
    set: (key: string, text?: string) => !!data.set(key, text),
  };
  const asides: string[] = [];
  const keeperOf = (id: string) =>
    keepInStore(new Paper(syllabus, id), store, ({ text }) => asides.push(text));
  const paper = new Paper(syllabus, 'ann');
  const workbook = await modelWorkbook(paper);
  keeperOf('ann').write(workbook);
  expect([keeperOf('ANN').read(), keeperOf('bob').read().lessons]).toEqual([workbook, {}]);
  data.set(workbookKey(paper), fixture('workbook-v1.json'));
  expect(keeperOf('ann').read().lessons['warm-up']?.steps[0]?.done).toBe(true);
  data.set(workbookKey(paper), '{"format":2}');
  expect([keeperOf('ann').read().lessons, asides]).toEqual([{}, ['{"format":2}']]);
});
