import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type } from './fixtures';

const FILE = pathToFileURL(resolve('dist/cluster-lab.html')).href;

test('the site links to the offline copy', async ({ page }) => {
  await page.goto('/');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the offline copy' }).click();
  const saved = readFileSync(await (await download).path());
  expect(saved.equals(readFileSync('dist/cluster-lab.html'))).toBe(true);
});

test.describe('from file:// with no network', () => {
  test.use({ offline: true });

  test.beforeEach(({ context, problems }) => {
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(FILE) && !/^(data|blob):/.test(url)) problems.push(`asked for ${url}`);
    });
  });

  test('the sandbox runs commands and Lua', async ({ page }) => {
    await page.goto(`${FILE}#/sandbox`);
    await type(page, 'redis-cli -p 7001 SET foo bar', 'redis-cli -p 7001 EVAL "return 6 * 7" 0');
    await expect(page.getByRole('log')).toContainText('MOVED 12182 127.0.0.1:7003');
    await expect(page.getByRole('log')).toContainText('(integer) 42');
  });

  test('a lesson opens in both languages', async ({ page }) => {
    await page.goto(`${FILE}#/lesson/hash-tags`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(/hash tag/i);
    await page.getByRole('button', { name: /日本語/ }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('ハッシュタグ');
  });

  test('a what-if experiment runs in workers', async ({ page }) => {
    await page.goto(`${FILE}#/tools/what-if`);
    const worker = page.waitForEvent('worker');
    await page.getByRole('button', { name: /^Run/ }).click();
    expect((await worker).url()).toMatch(/^blob:/);
    await expect(page.getByRole('table').first()).toContainText(/\d s/, { timeout: 100_000 });
  });
});
