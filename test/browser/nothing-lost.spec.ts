import type { Page } from '@playwright/test';
import { Paper } from '../../src/course/classroom/paper';
import { workbookKey } from '../../src/course/classroom/workbook';
import { Run } from '../../src/run/run';
import { readLabFile } from '../../src/run/script/lab-file';
import { printTranscript } from '../../src/run/transcript/print';
import { assignmentHash } from '../../src/site/classroom/links';
import { syllabusOf } from '../classroom/samples';
import { fixture } from '../formats/fixture';
import { storeTheKey, WARM_UP } from './classroom-helpers';
import { expect, test, type } from './fixtures';
import { button, openLesson, solutionLines, staged } from './lesson-helpers';
import { savedBy } from './panel-helpers';
import { stageNode, terminalLog } from './workbench';

const NEWER = JSON.stringify({ format: 2, work: 'x'.repeat(5000) });
const DAMAGED = '{"format":1,"wo';

/** Stores the text before the site opens. With `fill`, other data then takes all the room left. */
async function store(page: Page, key: string, text: string, fill = false) {
  await page.goto('#/nowhere');
  await page.evaluate(
    ([key, text, fill]) => {
      localStorage.setItem(`cluster-lab:${key}`, text);
      for (let size = fill ? 2 ** 22 : 0; size >= 1; size /= 2) {
        try {
          localStorage.setItem('other', (localStorage.other ?? '') + 'x'.repeat(size));
        } catch {
          // That much doesn't fit, but half of it may.
        }
      }
    },
    [key, text, fill] as const,
  );
}

const storedTexts = (page: Page) => page.evaluate(() => Object.values(localStorage));

for (const [key, route] of [
  ['lesson:hash-tags', 'lesson/hash-tags'],
  ['exam', 'course/exam'],
  ['review', 'course/review'],
  ['class:draft', 'classroom'],
] as const) {
  for (const [kind, text, notice] of [
    ['a newer version’s', NEWER, 'newer version'],
    ['a damaged', DAMAGED, 'couldn’t be read'],
  ] as const) {
    test(`${kind} ${key} is kept aside and reported`, async ({ page }) => {
      await store(page, key, text);
      await page.goto(`#/${route}`);
      await expect(page.getByRole('alert')).toContainText(notice);
      expect(await storedTexts(page)).toContain(text);
    });
  }
}

for (const [key, route] of [
  ['lesson:hash-tags', 'lesson/hash-tags'],
  ['sandbox', 'sandbox'],
] as const) {
  test(`with no room for a copy, an unreadable ${key} isn’t written over`, async ({ page }) => {
    await store(page, key, NEWER, true);
    await page.goto(`#/${route}`);
    await expect(stageNode(page, 7001)).toBeVisible();
    await expect(page.getByText('newer version')).toBeVisible();
    await expect(page.getByText('storage is blocked or full')).toBeVisible();
    expect(await page.evaluate((key) => localStorage[`cluster-lab:${key}`], key)).toBe(NEWER);
  });
}

test('an instructor’s draft in format 1 opens', async ({ page }) => {
  await store(page, 'class:draft', fixture('class-draft-v1.json'));
  await page.goto('#/classroom');
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue('Week 7');
  await expect(page.getByRole('checkbox', { name: /^Hash tags keep/ }).first()).toBeChecked();
});

test('two tabs of the lesson editor keep each other’s text', async ({ page, context }) => {
  const other = await context.newPage();
  const editors = [page, other].map((tab) => tab.locator('.desk > textarea'));
  for (const tab of [page, other]) await tab.goto('#/author');
  await expect(editors[1]).toBeVisible();
  await editors[0].fill('first');
  await expect(editors[1]).toHaveValue('first');
  await editors[1].fill('first, second');
  await page.reload();
  await expect(editors[0]).toHaveValue('first, second');
});

test('two sandboxes each keep their own run', async ({ page, context }) => {
  const other = await context.newPage();
  for (const [index, tab] of [page, other].entries()) {
    await tab.goto('#/sandbox');
    await type(tab, `lab pause 700${index + 1}`);
    await expect(terminalLog(tab)).toContainText(`lab pause 700${index + 1}`);
  }
  await type(page, 'lab kill 7006');
  await expect
    .poll(async () => (await storedTexts(page)).join())
    .toMatch(/^(?=.*lab kill 7006)(?=.*lab pause 7002)/);
});

test('an error outside the workbench offers the script too', async ({ page, problems }) => {
  await page.goto('#/sandbox');
  await type(page, 'lab kill 7002');
  await expect(terminalLog(page)).toContainText('lab kill 7002');
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('planted');
    };
  });
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('planted');
  expect(String(await savedBy(page, 'Download the script'))).toMatch(/lab create.*lab kill 7002/s);
  expect(problems.splice(0)).toEqual([expect.stringContaining('planted')]);
});

test('a student’s work is kept aside when it can’t be read, and merges across tabs', async ({
  page,
  context,
}) => {
  const paper = new Paper(await syllabusOf(WARM_UP), 'ann');
  const link = assignmentHash(paper.syllabus.assignment);
  await store(page, workbookKey(paper), DAMAGED);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(link);
    await tab.getByRole('textbox', { name: 'Student ID' }).fill('ann');
    await tab.keyboard.press('Enter');
    await expect(tab.getByText('Working as')).toBeVisible();
  }
  await expect(page.getByRole('alert')).toContainText('set aside');
  expect(await storedTexts(page)).toContain(DAMAGED);
  await other.getByRole('link', { name: /^Start Store a key/ }).click();
  await staged(other);
  const key = await storeTheKey(page);
  await type(other, 'redis-cli -p 7001 ping');
  await expect(terminalLog(other)).toContainText('PONG');
  await other.getByRole('link', { name: /^←/ }).click();
  expect(String(await savedBy(other, 'Download my submission'))).toContain(`set ${key} open`);
});

test('all that was set aside is in one file, which is still offered on a later visit', async ({
  page,
}) => {
  for (const key of ['lesson:hash-tags', 'lesson:wait', 'sandbox-aside-1'])
    await store(page, key, DAMAGED + key);
  const expected = {
    'aside:lesson:hash-tags:1': `${DAMAGED}lesson:hash-tags`,
    'aside:lesson:wait:1': `${DAMAGED}lesson:wait`,
    'sandbox-aside-1': `${DAMAGED}sandbox-aside-1`,
  };
  const saved = async (button: string) => JSON.parse(String(await savedBy(page, button)));
  await page.goto('#/course');
  expect(await saved('Save it as a file')).toEqual(expected);
  await page.reload();
  expect(await saved('Download data that was set aside')).toEqual(expected);
});

test('two tabs of the exam keep each other’s answers', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('#/course/exam');
  for (const [index, tab] of [page, other].entries()) {
    const card = tab.locator('form');
    await expect(card).toContainText(`Question ${index + 1} of`);
    if (await card.getByRole('radio').count()) await card.getByRole('radio').first().check();
    if (await card.getByRole('textbox').count()) await card.getByRole('textbox').fill('1');
    await button(card, 'Check').click();
  }
  await page.reload();
  await expect(page.locator('form')).toContainText('Question 3 of');
});

test('"Show me" in one tab doesn’t take back what another has earned', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const variant = await openLesson(page, 'moved-vs-ask');
  await openLesson(other, 'moved-vs-ask');
  for (const tab of [page, other]) await staged(tab);
  await type(page, ...solutionLines(variant, 0));
  await expect(button(page, 'Next step')).toBeVisible();
  await button(other, 'Show me').click();
  await expect(button(other, 'Next step')).toBeVisible();
  const record = await other.evaluate(() => localStorage['cluster-lab:lesson:moved-vs-ask']);
  expect(JSON.parse(record).work.steps[0]).toMatchObject({ done: true, shown: false });
});

test('an error in a lesson offers a script with its scene', async ({ page, problems }) => {
  await openLesson(page, 'moved-vs-ask');
  await staged(page);
  await type(page, 'redis-cli -p 7001 ping');
  await expect(terminalLog(page)).toContainText('PONG');
  await page.evaluate(() => reportError(new Error('planted')));
  const { script, seed } = readLabFile(String(await savedBy(page, 'Download the script')));
  const run = await Run.open(script, { seed });
  run.finish();
  expect(printTranscript(run)).toMatch(/lab create.*ping\nPONG/s);
  expect(problems.splice(0)).toEqual([expect.stringContaining('planted')]);
});
