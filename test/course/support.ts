import { readFileSync } from 'node:fs';
import { checkLesson } from '../../src/course/check';
import { compileLesson } from '../../src/course/compile/compile';
import { LessonError } from '../../src/course/lesson-error';
import { describeLessonError } from '../../src/course/problems/describe';

/** The complete example of docs/authoring.md. */
export const EXAMPLE = /````markdown\n([^]*?)````/.exec(
  readFileSync('docs/authoring.md', 'utf8'),
)![1]!;

export const compile = (text: string, translation?: string) =>
  compileLesson(
    { file: 'a.md', text },
    translation === undefined ? undefined : { file: 'a.ja.md', text: translation },
  );

/** What `lesson check` would say of a lesson on one seed. */
export async function problemOf(text: string, translation?: string) {
  try {
    await checkLesson(compile(text, translation), 1);
    return 'none';
  } catch (thrown) {
    if (thrown instanceof LessonError) return describeLessonError(thrown);
    throw thrown;
  }
}
