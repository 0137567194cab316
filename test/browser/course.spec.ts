import { readFileSync } from 'node:fs';
import { compileLesson } from '../../src/course/compile/compile';
import { createVariant } from '../../src/course/variant';
import { encodeLink } from '../../src/run/link-codec';
import { expect, expectAccessible, test } from './fixtures';
import { answer, button, openLesson, staged, walk, WORDS } from './lesson-helpers';

const PROGRESS = 'test/fixtures/formats/progress-1.json';
const LESSON = 'test/fixtures/formats/lesson-1.md';

test('progress is imported, resumed and exported', async ({ page }) => {
  await page.goto('#/course');
  await expect(page.getByRole('link', { name: /^Start: / })).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(LESSON);
  await expect(page.getByText('isn’t a progress file')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(PROGRESS);
  await expect(page.getByText('Best: 15 / 21')).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  const [saved, given] = [await (await download).path(), PROGRESS].map((file) =>
    readFileSync(file, 'utf8'),
  );
  expect(JSON.parse(saved!)).toEqual(JSON.parse(given!));
  await page.getByRole('link', { name: /^Resume: Hash tags/ }).click();
  await expect(page.getByRole('heading', { name: 'Choose what is hashed' })).toBeVisible();
});

test('a missed question waits in the review until it is put right', async ({ page }) => {
  const variant = await openLesson(page, 'hash-tags', { position: 6 });
  await answer(page.locator('form'), variant, variant.lesson.quiz[1]!, 'no tag');
  await page.goto('#/course/review');
  const key = await page.locator('form code').first().innerText();
  await page.getByRole('textbox').fill(`${key}:more`);
  await button(page, 'Check').click();
  await expect(page.locator('form')).toContainText('Right.');
  await expectAccessible(page);
  await button(page, 'Next').click();
  await expect(page.getByText('Nothing to review')).toBeVisible();
});

test('the exam takes one answer to each question, and resumes after a reload', async ({ page }) => {
  await page.goto('#/course/exam');
  const card = page.locator('form');
  const total = Number(/of (\d+)/i.exec(await card.innerText())![1]);
  let right = 0;
  for (let number = 1; number <= total; number++) {
    await expect(card).toContainText(`Question ${number} of ${total}`);
    if (await card.getByRole('radio').count()) await card.getByRole('radio').first().check();
    if (await card.getByRole('textbox').count()) await card.getByRole('textbox').fill('1');
    await button(card, 'Check').click();
    right += Number((await card.locator('p.verdict').innerText()) === 'Right.');
    await expect(button(card, 'Check')).toHaveCount(0);
    await (number === 2 ? page.reload() : button(page, 'Next').click());
  }
  await expect(page.getByText(`You got ${right} of ${total} right.`)).toBeVisible();
  await expectAccessible(page);
});

test('a teacher mends a lesson, and a student finishes it from the link', async ({ page }) => {
  await page.goto('#/author');
  const source = page.getByRole('textbox', { name: 'Lesson in Markdown' });
  const text = readFileSync(LESSON, 'utf8').replace('A replica takes over', '<b>Week 7</b>');
  const buffer = Buffer.from(text.replace('replicaOf(victim)', 'replicaOf(vitcim)'));
  await page.locator('input[type=file]').setInputFiles({ name: 'week7.md', mimeType: '', buffer });
  await expect(page.getByText(/week7\.md:17: .*Did you mean "victim"/)).toBeVisible();
  await expect(button(page, 'Copy link')).toBeDisabled();
  await source.fill(text);
  await expect(page.getByRole('heading', { name: '<b>Week 7</b>' })).toBeVisible();
  await expect(page.getByText('hold on 20 seeds')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Copy link').click();
  const link = await page.getByRole('textbox', { name: 'Link to this lesson' }).inputValue();

  await page.goto(link.slice(0, -30));
  await expect(page.getByText('This link is cut off')).toBeVisible();
  await page.goto(link);
  await staged(page);
  const [key, record] = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.includes(':shared-'))!,
  );
  const lesson = compileLesson({ file: key.split(':').at(-1)!, text });
  await walk(page, await createVariant(lesson, JSON.parse(record).work.seed), { words: WORDS.en });
});

test('an unknown lesson leads back to the course', async ({ page }) => {
  await page.goto('#/lesson/__proto__');
  await expect(page.getByRole('heading', { name: 'There is no such lesson' })).toBeVisible();
});

test('a drill hides its cause until the debrief replays it', async ({ page }) => {
  const drill = `---\nformat: 1\ntitle: Down\nkind: drill\n---\n## A node is gone
~~~scene\nlab create\n~~~\n~~~setup\nlab kill 7004\n~~~
### Goal: Mend it\n~~~check\nprocess(7004) == "running"\n~~~
~~~solution\nlab start 7004\n~~~\n### Debrief\nIt was killed.`;
  await page.goto(`#/lesson?text=${encodeLink(drill)}`);
  await button(page, 'Show me').click();
  await expect(page.getByRole('log')).toContainText('lab start 7004');
  await expect(page.getByRole('log')).not.toContainText('lab kill');
  await button(page, 'Replay the cause').click();
  await expect(page.getByRole('log')).toContainText('lab kill 7004');
  await button(page, 'Finish').click();
  await expect(page.getByRole('heading', { name: 'Lesson complete' })).toBeVisible();
});
