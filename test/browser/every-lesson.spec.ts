import { lessonName } from '../../src/course/compile/compile';
import { test } from './fixtures';
import { LESSON_FILES, openLesson, walk, WORDS } from './lesson-helpers';

test.describe.configure({ mode: 'parallel' });

for (const [seed, locale] of [
  [1, 'en'],
  [2, 'ja'],
] as const) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: 'reduce' });
    for (const name of LESSON_FILES.map(lessonName)) {
      test(`${name} can be walked to its end`, async ({ page }) => {
        await walk(page, await openLesson(page, name, { seed }), { words: WORDS[locale] });
      });
    }
  });
}
