import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test, type } from './fixtures';
import { savedBy } from './panel-helpers';
import { stageNode, terminalLog } from './workbench';

const NEWER = JSON.stringify({ format: 2, work: 'x'.repeat(5000) });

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
  test(`a newer version’s ${key} is kept aside and reported`, async ({ page }) => {
    await store(page, key, NEWER);
    await page.goto(`#/${route}`);
    await expect(page.getByRole('alert')).toContainText('newer version');
    expect(await storedTexts(page)).toContain(NEWER);
  });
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
  await store(
    page,
    'class:draft',
    readFileSync('test/fixtures/formats/class-draft-v1.json', 'utf8'),
  );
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
