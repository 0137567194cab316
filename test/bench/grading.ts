import { collectText } from '../../src/course/classroom/collect';
import { gradeFile } from '../../src/course/classroom/grading';
import { formatSubmission } from '../../src/course/classroom/submission';
import { solve, studentIds, syllabusOf, WEEK_7 } from '../classroom/samples';
import { rounded, type Figure } from './figure';

/** Reads and grades a class's three-lesson submissions on one thread. Making them isn't timed. */
export async function grading(students = 40): Promise<Figure[]> {
  const syllabus = await syllabusOf(WEEK_7);
  const files: string[] = [];
  for (const id of studentIds(students)) files.push(formatSubmission(await solve(syllabus, id)));

  const [cpuBefore, startMs] = [process.cpuUsage(), performance.now()];
  for (const collected of files.flatMap((text) => collectText('work.json', text))) {
    const { student, score } = await gradeFile(syllabus, collected, () => performance.now());
    if (score !== syllabus.max) throw new Error(`${student}'s model work earned ${score}.`);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const wallSeconds = (performance.now() - startMs) / 1000;
  const measure = `Grade ${students} submissions of three lessons`;
  const note = `${rounded(wallSeconds)} s by the clock, on one thread`;
  return [{ measure, value: (user + system) / 1e6, unit: 's of CPU', atMost: 10, note }];
}
