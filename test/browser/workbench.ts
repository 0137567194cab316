import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const commandInput = (page: Page) =>
  page.getByRole('textbox', { name: 'Command', exact: true });
export const terminalLog = (page: Page) => page.getByRole('log', { name: 'Terminal' });
export const narration = (page: Page) => page.getByTestId('narration');
export const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
export const stageNode = (page: Page, port: number) =>
  page.getByRole('button', { name: new RegExp(`^${port},`) });
export const playbackButton = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Playback' }).getByRole('button', { name, exact: true });

/** Opens the sandbox, paused at the very end of its `lab create`. */
export async function openPausedSandbox(page: Page) {
  await page.goto('#/sandbox');
  await timeline(page).press('Home');
  await expect(playbackButton(page, 'Play')).toBeVisible();
}

export async function paste(page: Page, text: string) {
  await commandInput(page).evaluate((input, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Presses "Next event" until the sentence matches. */
export async function skipTo(page: Page, sentence: RegExp) {
  for (let presses = 0; presses < 30; presses++) {
    if (sentence.test((await narration(page).textContent()) ?? '')) return;
    const before = await page.getByRole('timer').textContent();
    await playbackButton(page, 'Next event').click();
    await expect(page.getByRole('timer')).not.toHaveText(before!);
  }
  await expect(narration(page)).toContainText(sentence);
}
