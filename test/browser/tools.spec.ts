import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, type } from './fixtures';

const sample = (name: string) => `test/fixtures/imports/${name}`;
const click = (page: Page, name: string | RegExp, role: 'button' | 'link' = 'button') =>
  page.getByRole(role, { name, exact: true }).first().click();

async function paste(page: Page, text: string) {
  await page.goto('#/tools');
  await page.getByLabel('Your cluster').fill(text);
}

async function runExperiment(page: Page, seeds: number) {
  await page.getByLabel('Runs of each').fill(`${seeds}`);
  await click(page, 'Run the experiment');
}

test('a chosen file becomes a twin in the sandbox, under other addresses if asked', async ({
  page,
}) => {
  await page.goto('#/tools');
  await page.locator('input[type=file]').first().setInputFiles(sample('redis7-nodes.conf'));
  await expect(page.getByRole('heading', { name: 'A cluster of 6 nodes' })).toBeVisible();
  await page.getByLabel('Replace addresses').check();
  await click(page, 'Open in the sandbox', 'link');
  await type(page, 'redis-cli -h 203.0.113.4 -p 6379 cluster nodes');
  await expect(page.getByRole('log')).toContainText(/myself,master .* 100-5460 \[100->-1d656db6/);
  await expect(page.locator('main')).not.toContainText(/192\.0\.2|example\.com/);
});

test('a dropped file is read, and a refusal names the line and keeps the text', async ({
  page,
}) => {
  const text = readFileSync(sample('two-views-disagree.txt'), 'utf8');
  await page.goto('#/tools');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'nodes.txt'));
    return transfer;
  }, text);
  await page.getByLabel('Your cluster').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(/Line 8: .*5461-5999/);
  await expect(page.getByLabel('Your cluster')).toHaveValue(text);
});

test('a Compose file’s mounted redis.conf is asked for, and its password stays out', async ({
  page,
}) => {
  await paste(
    page,
    'services:\n  r:\n    image: redis\n    command: redis-server /r.conf\n    scale: 6',
  );
  await expect(page.getByRole('alert')).toContainText('/r.conf');
  await page
    .getByLabel('redis.conf', { exact: true })
    .fill('cluster-enabled yes\nrequirepass hunter2');
  await page.getByText('The twin’s script').click();
  const script = page.getByRole('group', { name: 'The twin’s script' });
  await expect(script).toContainText('lab add 172.18.0.7:6379 --name r-6');
  await expect(script).not.toContainText('hunter2');
  await click(page, 'Check-up', 'link');
  await expect(page.getByRole('heading', { name: 'The check-up found nothing' })).toBeVisible();
});

test('a finding gives its commands, and can be watched', async ({ page }) => {
  await page.goto('#/tools/check-up');
  const finding = page.locator('section', { hasText: 'shares a host with its replica' });
  await expect(finding).toContainText('-p 7001 cluster replicate');
  await finding.getByRole('link', { name: 'Watch it happen' }).click();
  await expect(page.getByRole('log')).toContainText('lab kill 192.0.2.13:7000 192.0.2.13:7001');
});

test('what-if finds the fatal pairs, and a dot opens its run', async ({ page }) => {
  await page.goto('#/tools/what-if');
  await page.getByLabel('Compare a setting').selectOption('cluster-node-timeout');
  await runExperiment(page, 1);
  await expect(page.getByText('Finished 48 runs.')).toBeVisible({ timeout: 100_000 });
  await expect(page.getByText(/[AB]: 6 of 15 stop the cluster/)).toHaveCount(2);
  const [fast, slow] = (await page.locator('td.median').allTextContents()).map(parseFloat);
  expect(fast).toBeGreaterThan(5);
  expect(slow).toBeGreaterThan(15);
  await page.locator('circle[data-seed]').first().click();
  await expect(page.getByRole('log')).toContainText('lab kill 192.0.2.11:7000');
  await page.goBack();
  await expect(page.getByText('Finished 48 runs.')).toBeVisible();
});

test('an experiment can be cancelled, and keeps the runs that had finished', async ({ page }) => {
  await page.goto('#/tools/what-if');
  await runExperiment(page, 1000);
  await expect(page.locator('circle[data-seed]').first()).toBeVisible();
  await click(page, 'Cancel');
  await expect(page.getByText(/Cancelled after [1-9][\d,]* of 24,000 runs/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('the key checker marks hashed parts and CROSSSLOT, and takes 100,000 keys', async ({
  page,
}) => {
  await page.goto('#/tools/keys');
  await page.getByLabel('Keys or commands').fill('{user:1000}.<b>x</b>\nMGET foo bar');
  const row = page.getByRole('row', { name: '{user:1000}.<b>x</b>' });
  await expect(row.locator('mark')).toHaveText('user:1000');
  await expect(row).toContainText(/1649\s*7001/);
  await expect(page.getByRole('row', { name: 'MGET foo bar' })).toContainText('CROSSSLOT');

  const keys = Array.from({ length: 100_000 }, (_, index) => `{foo}:${index}`).join('\n');
  const file = { name: 'keys.txt', mimeType: 'text/plain', buffer: Buffer.from(keys) };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('row', { name: /^\{foo\} 12182/ })).toContainText('100,000');
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height: 900 } });

    test('every tool is accessible', async ({ page }) => {
      await paste(page, readFileSync(sample('managed-fragmented-wrapped.txt'), 'utf8'));
      await page.getByText('The twin’s script').click();
      await expectAccessible(page);
      await click(page, 'Example output');
      await click(page, 'Check-up', 'link');
      await expect(page.getByText('How to mend it')).toHaveCount(3);
      await expectAccessible(page);
      await click(page, 'What if', 'link');
      await runExperiment(page, 1);
      await expect(page.getByText('Finished 24 runs.')).toBeVisible({ timeout: 100_000 });
      await click(page, 'List the 1 run');
      await expectAccessible(page);
      await click(page, 'Key checker', 'link');
      await click(page, 'Example keys');
      await expect(page.getByText('Hottest tags')).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test.describe('in Japanese', () => {
  test.use({ locale: 'ja-JP' });

  test('a refusal is translated', async ({ page }) => {
    await page.goto('#/tools');
    await page.getByLabel('クラスターの情報').fill('cluster-enabled maybe');
    await expect(page.getByRole('alert')).toContainText('1 行目: Redis は cluster-enabled');
  });
});
