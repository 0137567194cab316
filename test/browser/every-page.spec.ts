import type { Page } from '@playwright/test';
import { readSource } from '../../src/cli/lesson-files';
import { compileLesson } from '../../src/course/compile/compile';
import { PAGES } from '../../src/site/pages';
import { openAssignment, WARM_UP } from './classroom-helpers';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './fixtures';
import { LESSON_FILES, openLesson, staged } from './lesson-helpers';

test.use({ reducedMotion: 'reduce' });

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };
/** What a window of 1280 × 800 leaves to the page at 200% zoom. */
const ZOOMED = { width: 640, height: 400 };

/** Each with something that shows only once the page has been drawn. */
const ROUTES = {
  '': '.stage',
  sandbox: '[role=tabpanel] table',
  course: 'h1',
  'course/exam': 'form',
  'course/review': 'h1',
  'course/glossary': 'main input',
  'course/reference': 'main input',
  'lesson/no-such-lesson': 'h1',
  author: '.lesson[aria-busy=false]',
  tools: 'textarea',
  'tools/check-up': 'h1',
  'tools/what-if': 'h1',
  'tools/keys': 'textarea',
  classroom: 'main [type=checkbox]',
  'classroom/grade': 'h2',
  'classroom/present': 'main li a',
  'classroom/print': 'h2',
  'classroom/work': 'h1',
  'classroom/lms': 'h1',
  'embed?scene=failover': '.stage',
  nowhere: 'h1',
};
/** site.spec.ts runs axe on these. */
const AUDITED_ELSEWHERE = ['', 'sandbox'];

async function resize(page: Page, size: typeof PHONE) {
  await page.setViewportSize(size);
  // Pictures take their new width a frame after the page does.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Axe asks for a name only of a picture that declares a role. */
const unnamedPictures = (page: Page) =>
  page.locator('svg:not(svg svg), canvas').evaluateAll((pictures) =>
    pictures
      .filter((picture) => !picture.closest('[aria-hidden=true]'))
      .filter((picture) => !picture.ariaLabel && !picture.querySelector('[aria-label]'))
      .map(({ outerHTML }) => outerHTML.slice(0, 200)),
  );

async function audit(page: Page, expectSound = expectAccessible) {
  await expect(page.locator('.waiting')).toHaveCount(0);
  expect(await unnamedPictures(page)).toEqual([]);
  for (const [colorScheme, size, check] of [
    ['light', DESKTOP, expectSound],
    ['light', ZOOMED, expectNoSidewaysScroll],
    ['dark', PHONE, expectSound],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await resize(page, size);
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await test.step(`${colorScheme}, ${size.width} px`, () => check(page));
  }
  const toJapanese = page.getByRole('button', { name: '日本語' });
  if (!(await toJapanese.isVisible())) return;
  await toJapanese.click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await resize(page, PHONE);
  await test.step('Japanese', () => expectNoSidewaysScroll(page));
}

test('no page is missing from this list', () => {
  const visited = Object.keys(ROUTES).map((route) => route.split(/[/?]/)[0]);
  expect(visited).toEqual(expect.arrayContaining([...PAGES.keys()]));
});

for (const [route, drawn] of Object.entries(ROUTES)) {
  test(`#/${route}`, async ({ page }) => {
    await page.goto(`#/${route}`);
    await page.locator(drawn).first().waitFor({ state: 'attached' });
    await audit(page, AUDITED_ELSEWHERE.includes(route) ? expectNoSidewaysScroll : undefined);
  });
}

for (const tab of ['/grade', '/print']) {
  test(`#/classroom${tab} with an assignment`, async ({ page }) => {
    await openAssignment(page, WARM_UP, tab);
    await expect(page.getByRole('button', { name: /another/i })).toBeVisible();
    await audit(page);
  });
}

test('the slides', async ({ page }) => {
  await page.goto('#/classroom/present');
  await page.getByRole('link', { name: 'Hash tags keep keys together' }).click();
  await expect(page.locator('.stage').last()).toBeVisible();
  await audit(page);
});

/** The first step of the course that shows each figure, and the first lesson and drill without. */
const SAMPLES = new Map<string, { name: string; position: number }>();
for (const file of LESSON_FILES) {
  const { name, kind, steps } = compileLesson(readSource(file));
  for (const [position, { figure }] of steps.entries()) {
    const sample = figure ? `the figure ${figure.name}` : `a ${kind}`;
    if (!SAMPLES.has(sample)) SAMPLES.set(sample, { name, position });
  }
}

for (const [sample, { name, position }] of SAMPLES) {
  test(sample, async ({ page }) => {
    await openLesson(page, name, { position });
    await staged(page);
    await audit(page);
  });
}
