import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import type { ClusterLabElement } from '../../src/embed/public';
import { expect } from '../browser/fixtures';
import { exec, whileServing } from './scratch';

const VITE = resolve('node_modules/.bin/vite');

/** Between them they need lazy chunks, the other language, Lua, the compiler and a worker. */
async function expectWidgetsWork(page: Page, url: string) {
  await page.goto(url);
  const scene = page.locator('#scene');
  await expect(scene.getByRole('log')).toContainText('MOVED 12182');
  await expect(scene.getByRole('button', { name: 'リセット' })).toBeVisible();
  const lua = 'redis-cli -p 7001 EVAL "return 42" 0';
  expect(await scene.evaluate((one: ClusterLabElement, line) => one.run(line), lua)).toBe(
    '(integer) 42',
  );
  await expect(scene.getByRole('link')).toHaveCount(0);

  await page.locator('#own').scrollIntoViewIfNeeded();
  await expect(page.getByRole('button', { name: /^7001, master/ })).toBeVisible();
  await page.locator('#worker').scrollIntoViewIfNeeded();
  await expect(page.getByText('6 of 15 pairs')).toBeVisible({ timeout: 120_000 });
}

/** `app` has the package installed. Vite treats it differently in a build and in development. */
export async function expectWorksInVite(page: Page, app: string) {
  cpSync('test/hosts/vite', app, { recursive: true });
  cpSync('test/fixtures/formats/lesson-1.md', join(app, 'public/own.md'));
  exec(app, VITE, 'build', '--base', '/handbook/');
  for (const command of ['preview', 'dev']) {
    const args = [command, '--base', '/handbook/', '--host', '127.0.0.1', '--port', '0'];
    await whileServing(app, [VITE, ...args], (url) => expectWidgetsWork(page, url));
  }
}
