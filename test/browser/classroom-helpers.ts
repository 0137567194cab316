import { readFileSync } from 'node:fs';
import type { FrameLocator, Page } from '@playwright/test';
import { expect } from './fixtures';

export const WARM_UP = readFileSync('test/fixtures/formats/own-lesson-assignment-v1.yaml', 'utf8');

export const upload = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

export async function choose(page: Page, button: string, ...files: ReturnType<typeof upload>[]) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles(files);
}

export async function openAssignment(page: Page, yaml: string, tab = '') {
  await page.goto(`#/classroom${tab}`);
  await choose(page, 'Open a file…', upload('assignment.yaml', yaml));
}

/** Does the step of the warm-up lesson, and returns the key that it asked for. */
export async function storeTheKey(within: Page | FrameLocator) {
  await within.getByRole('link', { name: /^Start Store a key/ }).click();
  const key = await within.locator('.guide code', { hasText: 'ticket:' }).first().innerText();
  const input = within.getByRole('textbox', { name: 'Command', exact: true });
  await input.fill(`redis-cli -c -p 7001 set ${key} open`);
  await input.press('Enter');
  await expect(within.getByText('1 of 1 met')).toBeVisible();
  return key;
}

export async function answerTheQuiz(within: Page | FrameLocator, option: string) {
  await within.getByRole('button', { name: 'On to the quiz' }).click();
  await within.getByRole('radio', { name: option }).check();
  await within.getByRole('button', { name: 'Check', exact: true }).click();
}
