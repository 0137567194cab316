import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { readAssignment } from '../../src/course/classroom/assignment';
import { Paper } from '../../src/course/classroom/paper';
import { modelAnswer } from '../../src/course/questions';
import { grade, SHORT, solve, syllabusOf } from '../classroom/samples';
import {
  answerTheQuiz,
  choose,
  openAssignment,
  storeTheKey,
  upload,
  WARM_UP,
} from './classroom-helpers';
import { expect, expectAccessible, test } from './fixtures';
import { answer, button, walk, WORDS } from './lesson-helpers';
import { savedBy } from './panel-helpers';

test.use({ reducedMotion: 'reduce' });

async function signIn(page: Page, id: string) {
  await page.getByRole('textbox', { name: 'Student ID' }).fill(id);
  await page.keyboard.press('Enter');
}
const toOverview = (page: Page) => page.getByRole('link', { name: /^←/ }).click();

test('from assigning, through two students’ work, to the gradebook', async ({ page }) => {
  test.slow();
  await page.goto('#/classroom');
  await page.getByRole('textbox', { name: 'Title' }).fill('Week 7');
  await page.getByRole('checkbox', { name: /^MOVED is for good/ }).check();
  await choose(
    page,
    'Add a lesson file…',
    upload('warm-up.md', readAssignment(WARM_UP).files[0]!.text),
  );
  await page.getByRole('spinbutton', { name: 'Points for warm-up' }).fill('4');
  await page.getByRole('checkbox', { name: 'Allow hints' }).uncheck();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByRole('textbox', { name: 'Link for students' }).inputValue();
  const syllabus = await syllabusOf(String(await savedBy(page, 'Download the file')));

  await page.goto(link);
  await signIn(page, ' ｓ２６０１ ');
  const firstKey = await storeTheKey(page);
  await answerTheQuiz(page, '16384');
  await toOverview(page);
  await page.getByRole('link', { name: /^Start MOVED/ }).click();
  await expect(page.locator('.lesson[aria-busy=false]')).toBeVisible();
  const variant = await new Paper(syllabus, 's2601').variant(syllabus.lessons[0]!);
  await walk(page, variant, { words: WORDS.en });
  await toOverview(page);
  await page.reload();
  await expect(page.getByText('Everything is done.')).toBeVisible();
  await expectAccessible(page);
  const file = await savedBy(page, 'Download my submission');

  await button(page, 'Switch student').click();
  await signIn(page, 'two@example.edu');
  expect(await storeTheKey(page)).not.toBe(firstKey);
  await answerTheQuiz(page, 'One for each master');
  await toOverview(page);
  const code = await page.getByRole('textbox', { name: 'Submission code' }).inputValue();

  const endless = JSON.parse(String(file));
  endless.student = 's2603';
  endless.lessons = { 'warm-up': { ...endless.lessons['warm-up'] } };
  endless.lessons['warm-up'].steps[0].script = 'sleep 80000';
  const zip = zipSync({
    'One_1_assignsubmission_file/renamed.txt': file,
    'Two_2_assignsubmission_onlinetext/onlinetext.html': strToU8(`<p>${code}</p>`),
    'Three_3_assignsubmission_file/endless.json': strToU8(JSON.stringify(endless)),
    '__MACOSX/._renamed.txt': strToU8('resource fork'),
  });
  await page.goto('#/classroom/grade');
  await choose(
    page,
    'Choose files…',
    upload('lms.zip', zip),
    upload('cut.json', file.subarray(0, 99)),
  );
  await expect(page.getByText('4 of 4 checked')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('table', { name: 'Scores' }).locator('tbody tr')).toHaveText([
    /s2601\s+14\s*10\s*4/,
    /two@example.edu\s+2\s*0\s*2/,
  ]);
  await expect(page.getByRole('row', { name: /endless\.json/ })).toContainText('Endless');
  await expect(page.getByRole('row', { name: /cut\.json/ })).toContainText('cut off');
  await expect(page.getByRole('article')).toContainText(/1 of 2 wrong.*slot-for-each-node/s);

  const moodle = readFileSync('test/fixtures/gradebooks/moodle.csv', 'utf8');
  await choose(page, 'Fill in my gradebook…', upload('moodle.csv', moodle));
  expect(String(await savedBy(page, 'Download the gradebook'))).toBe(
    moodle.replace('-,9.50', '14,9.50').replace('-,-', '2,-'),
  );
  await expect(page.getByRole('list', { name: 'Left as they were' })).toContainText('s2603');
  expect(String(await savedBy(page, 'Download the scores'))).toContain('\ns2601,14,14,,');
  await expectAccessible(page);

  await button(page, 's2601').click();
  await page.getByRole('button', { name: 'Step 1' }).last().click();
  await expect(page.getByRole('log')).toContainText(`set ${firstKey} open`);
  await expect(page.getByRole('dialog').getByRole('slider')).not.toHaveCount(0);
});

test('exam questions take one answer each, on a phone', async ({ page }) => {
  const yaml = 'title: Exam\nquestions: [hash-tags]\ndraw: 2\n';
  const paper = new Paper(await syllabusOf(yaml), 'ann');
  await page.setViewportSize({ width: 390, height: 844 });
  await openAssignment(page, yaml, '/work');
  await signIn(page, 'Ann');
  await page.getByRole('link', { name: /^Start Exam questions/ }).click();
  for (const [index, posed] of paper.exam.entries()) {
    if (index > 0) await button(page, 'Next question').click();
    const card = page.getByRole('form', { name: `Question ${index + 1} of 2` });
    await answer(card, await paper.examVariant(posed), posed.question);
    await expect(button(card, 'Check')).toHaveCount(0);
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Review and hand in' }).click();
  const submission = JSON.parse(String(await savedBy(page, 'Download my submission')));
  expect(submission.questions).toEqual((await solve(paper.syllabus, 'ann')).questions);
  expect((await grade(paper.syllabus, submission)).score).toBe(2);
});

test('a bad assignment names its cause', async ({ page }) => {
  await openAssignment(page, 'title: A\nlessons: [hash-tag]');
  await expect(page.getByRole('alert')).toContainText('Did you mean “hash-tags”?');
  await page.goto('#/classroom/work?a=1.90.abc');
  await expect(page.getByRole('alert')).toContainText('This link is cut off');
});

test('a clicker asks, plays the run, and then reveals', async ({ page }) => {
  await page.goto('#/classroom/present');
  await page.getByRole('link', { name: 'Hash tags keep keys together' }).click();
  const slide = page.getByRole('region', { name: 'Slide' });
  await expect(slide).toContainText('Two keys, one command');
  await page.keyboard.press('PageDown');
  await expect(slide.getByRole('listitem')).toHaveCount(4);
  await expect(slide).not.toContainText('Answer:');
  await expect(page.getByRole('log')).not.toContainText('CROSSSLOT');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('log')).toContainText('CROSSSLOT');
  await page.keyboard.press('PageDown');
  await expect(slide.locator('.right')).toContainText('An error, and neither of the values');
  await expectAccessible(page);
  await page.keyboard.press('b');
  await expect(button(page, 'Show the slide again')).toBeVisible();
  for (const key of ['b', 'PageUp', 'PageUp']) await page.keyboard.press(key);
  await expect(page.getByRole('log')).not.toContainText('CROSSSLOT');
});

test('each student’s worksheet has their own keys, and only the key has answers', async ({
  page,
}) => {
  const syllabus = await syllabusOf(SHORT);
  await openAssignment(page, SHORT, '/print');
  await page.getByRole('textbox', { name: /^Student IDs/ }).fill('ann\nbob\n');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Print 2 sheets')).toBeVisible();
  const variant = await new Paper(syllabus, 'bob').variant(syllabus.lessons[0]!);
  const example = String(modelAnswer(variant, variant.lesson.quiz[1]!));
  const sheet = page.getByRole('article').last();
  await expect(sheet).toContainText(String(variant.params.get('cart')));
  await expect(sheet).not.toContainText(example);
  await page.getByRole('checkbox', { name: 'Answer key' }).check();
  await expect(sheet).toContainText(example);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(sheet).toBeVisible();
});
