import { beforeAll, expect, it } from 'vitest';
import type { Syllabus } from '../../src/course/classroom/paper';
import type { Submission } from '../../src/course/classroom/submission';
import { grade, solve, studentIds, syllabusOf, WEEK_7 } from './samples';

let syllabus: Syllabus;
let copied: Submission;
beforeAll(async () => {
  syllabus = await syllabusOf(WEEK_7);
  copied = await solve(syllabus, 'original');
});

it('gives 40 model submissions full marks', async () => {
  for (const student of studentIds(40)) {
    const { score, problems } = await grade(syllabus, await solve(syllabus, student));
    expect({ student, score, problems }).toEqual({ student, score: 30, problems: [] });
  }
});

it('gives a relabelled submission less than half, for at least 19 of 20 IDs', async () => {
  const scores = [];
  for (const student of studentIds(20))
    scores.push((await grade(syllabus, { ...copied, student })).score);
  expect(scores).not.toContain(undefined);
  expect(scores.filter((score) => score! < 15).length).toBeGreaterThanOrEqual(19);
});
