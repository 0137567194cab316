import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { Run } from '../../src/run/run';
import { sandboxLink } from '../../src/run/sandbox-link';

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export async function openTab(page: Page, name: string) {
  await page.getByRole('tab', { name, exact: true }).click();
  const panel = page.getByRole('tabpanel', { name, exact: true });
  await panel.locator('> :not(.waiting)').first().waitFor({ state: 'attached' });
  return panel;
}

/** The file that a button saves. */
export async function savedBy(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path());
}

/** A link to the end of a script, or to the first fact of a type. */
export async function linkTo(lines: string[], factType?: string) {
  const script = lines.join('\n');
  const run = await Run.open(script);
  run.finish();
  return sandboxLink({
    script,
    cursor: run.facts.find(({ type }) => type === factType) ?? run.cursor,
  });
}
