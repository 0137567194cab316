import { readFileSync } from 'node:fs';
import { BUDGETS } from '../../scripts/build/budgets.js';
import { SPEEDS } from '../../src/views/playback/pace';
import { expect, test } from './fixtures';
import { openHost, weighFetches } from './host';
import { LESSON_FILES, staged } from './lesson-helpers';

const reported = (name: string) => JSON.parse(readFileSync('dist/sizes.json', 'utf8'))[name];

test('a page pays only for the loader until a widget is seen', async ({ page }) => {
  const weight = weighFetches(page);
  const files = { 'host.css': 'h1 { height: 3000px }' };
  await openHost(page, '<cluster-lab scene="failover"></cluster-lab>', { files });
  await page.waitForLoadState('networkidle');
  expect(await weight()).toBe(reported('loader'));
  expect(await weight()).toBeLessThanOrEqual(BUDGETS.loader.mostBytes);
});

for (const [lang, name] of [
  ['en', 'widget'],
  ['ja', 'widget in Japanese'],
]) {
  test(`a ${name} plays a whole failover within its budget`, async ({ page }) => {
    const weight = weighFetches(page);
    await openHost(page, `<cluster-lab scene="failover" lang="${lang}" autoplay></cluster-lab>`);
    await expect(page.getByRole('log')).toContainText('lab kill 7001');
    await page.getByRole('combobox').selectOption({ index: Object.keys(SPEEDS).length - 1 });
    await expect(page.getByRole('log')).toContainText(/"Ada".*lab start 7001.*sleep 10/s);
    expect(await weight()).toBe(reported(name));
    expect(await weight()).toBeLessThanOrEqual(BUDGETS[name].mostBytes);
  });
}

test('the first lesson keeps to its budget', async ({ page }) => {
  const weight = weighFetches(page);
  await page.goto(`#/lesson/${/\d+-([^/]+)\.md$/.exec(LESSON_FILES[0])![1]}`);
  await staged(page);
  await expect(page.locator('.stage').getByRole('button').first()).toBeVisible();
  await page.waitForLoadState('networkidle');
  expect(await weight()).toBe(reported('first lesson'));
  expect(await weight()).toBeLessThanOrEqual(BUDGETS['first lesson'].mostBytes);
});
