import { ANSWERED, linkInflatingTo, REFUSED } from '../run/past-limits';
import { expect, test, type } from './fixtures';
import { commandInput, openPausedSandbox, terminalLog } from './workbench';

test('a line past a limit is told the limit, and the run goes on', async ({ page }) => {
  await openPausedSandbox(page);
  for (const [line, answer] of [...REFUSED, ...ANSWERED]) {
    await type(page, line);
    await expect(terminalLog(page)).toContainText(answer);
  }
  await type(page, 'redis-cli -p 7001 ping');
  await expect(terminalLog(page)).toContainText('PONG');
});

test('a fill of a million keys shows progress, and Ctrl-C keeps what it has written', async ({
  page,
}) => {
  await openPausedSandbox(page);
  await type(page, 'lab fill 1000000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  const keysOf7001 = page
    .getByRole('row', { name: /^7001 / })
    .getByRole('cell')
    .nth(2);
  await expect(keysOf7001).toHaveText(/\d,\d{3}/);
  await commandInput(page).press('Control+c');
  await expect(terminalLog(page)).toContainText('^C');
  await type(page, 'redis-cli -c -p 7001 get key:7');
  await expect(terminalLog(page)).toContainText('"7"');
});

test('a link that inflates past the limit is refused', async ({ page }) => {
  // About the most that fits in Chromium's longest address.
  await page.goto(`#/sandbox?run=${linkInflatingTo(1500)}`);
  await expect(page.getByText(/A link holds at most 1,?000,?000 bytes/)).toBeVisible();
});
