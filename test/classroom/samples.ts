import { findMarkdown, readSource } from '../../src/cli/lesson-files';
import { readAssignment } from '../../src/course/classroom/assignment';
import { gradeFile } from '../../src/course/classroom/grading';
import { Paper, type Syllabus } from '../../src/course/classroom/paper';
import { toSubmission, type Submission } from '../../src/course/classroom/submission';
import { openSyllabus } from '../../src/course/classroom/syllabus';
import { modelWorkbook } from '../../src/course/classroom/workbook';
import { compileLesson, lessonName } from '../../src/course/compile/compile';

export const WEEK_7 = 'title: Week 7\nlessons: [hash-tags, moved-vs-ask, write-loss]\n';
export const SHORT = 'title: Week 7\nlessons: [hash-tags]\n';

const fromFile = async (name: string) =>
  compileLesson(readSource(findMarkdown('lessons').find((file) => lessonName(file) === name)!));

/** From the lessons' files, so that it needs no bundler. */
export const syllabusOf = (yaml: string) => openSyllabus(readAssignment(yaml), 'en', fromFile);

export async function solve(syllabus: Syllabus, student: string) {
  const paper = new Paper(syllabus, student);
  return toSubmission(paper, await modelWorkbook(paper));
}

/** The clock stands still, so that only the count of steps can stop a script. */
export const grade = (syllabus: Syllabus, submission: Submission, file = 'work.json') =>
  gradeFile(syllabus, { file, submission }, () => 0);

export const studentIds = (count: number) =>
  Array.from({ length: count }, (_, index) => `s${2601 + index}`);
