import { collectText } from '../../src/course/classroom/collect';
import { gradeFile } from '../../src/course/classroom/grading';
import { formatSubmission } from '../../src/course/classroom/submission';
import { solve, studentIds, syllabusOf, WEEK_7 } from '../classroom/samples';

/** Reads and grades a class's three-lesson submissions on one thread. Making them isn't timed. */
export async function measureGrading(students = 40) {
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
  return { students, cpuSeconds: (user + system) / 1e6, wallSeconds };
}
