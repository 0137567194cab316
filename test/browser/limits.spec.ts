import { encodeLink } from '../../src/run/link-codec';
import { ANSWERED, REFUSED } from '../run/past-limits';
import { expect, test, type } from './fixtures';
import { openPausedSandbox, terminalLog } from './workbench';

test('a line past a limit is told the limit, and the run goes on', async ({ page }) => {
  await openPausedSandbox(page);
  for (const [line, answer] of [...REFUSED, ...ANSWERED]) {
    await type(page, line);
    await expect(terminalLog(page)).toContainText(answer);
  }
  await type(page, 'redis-cli -p 7001 ping');
  await expect(terminalLog(page)).toContainText('PONG');
});

test('a link that inflates past the limit is refused', async ({ page }) => {
  await page.goto(`#/sandbox?run=${encodeLink('a'.repeat(50_000_000), Infinity)}`);
  await expect(page.getByText(/A link holds at most 1,?000,?000 bytes/)).toBeVisible();
});
