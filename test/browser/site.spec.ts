import { expect, expectAccessible, test, type } from './fixtures';
import { openTab } from './panel-helpers';
import { narration, playbackButton, stageNode, terminalLog } from './workbench';

test('the home page plays a failover by itself, and leads into the course', async ({ page }) => {
  await page.goto('');
  await expect(page.getByText(/isn’t affiliated with .* Redis Ltd/)).toBeVisible();
  await expect(stageNode(page, 7004)).toHaveAccessibleName(/^7004, master/);
  await expect(stageNode(page, 7001)).toHaveAccessibleName(/replica of 7004/);
  await page.getByRole('link', { name: 'Start the course' }).click();
  await expect(page.getByRole('link', { name: 'Course', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('with reduced motion, the home page waits to be played', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
  await expect(playbackButton(page, 'Play')).toBeVisible();
});

test('an unknown address says so', async ({ page }) => {
  await page.goto('#/constructor');
  await expect(
    page.getByRole('heading', { name: 'There is no page at this address' }),
  ).toBeVisible();
});

test('the language switches without losing the run, and is remembered', async ({ page }) => {
  await page.goto('#/sandbox');
  await type(page, 'lab kill 9999', 'lab pause 7002');
  await expect(narration(page)).toContainText('7002');
  await playbackButton(page, 'Pause').click();
  await page.getByRole('button', { name: '日本語' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(stageNode(page, 7002)).toHaveAccessibleName(/一時停止中|マスター/);
  await expect(page.getByRole('log')).toContainText(/lab kill 9999.*ノード.*lab pause 7002/s);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'コマンド', exact: true })).toBeVisible();
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP' });

  test('the site opens in Japanese', async ({ page }) => {
    await page.goto('');
    await expect(page.getByRole('link', { name: 'コースを始める' })).toBeVisible();
  });
});

test('blocked storage gives a notice and a working lab', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await page.goto('#/sandbox');
  await page.getByRole('button', { name: 'Switch to the dark theme' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('alert')).toContainText('storage is blocked or full');
  await type(page, 'redis-cli -p 7001 ping');
  await expect(terminalLog(page)).toContainText('PONG');
});

for (const [colorScheme, width, height] of [
  ['light', 1440, 900],
  ['dark', 1440, 900],
  ['light', 320, 700],
  ['dark', 390, 844],
] as const) {
  test(`home and sandbox are accessible: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height });
    await page.goto('');
    await expect(stageNode(page, 7001)).toBeVisible();
    await expectAccessible(page);

    await page.goto('#/sandbox');
    await type(
      page,
      'lab kill 7001',
      'lab partition 7005',
      'sleep 30',
      'redis-cli -p 7002 get foo',
    );
    await expect(terminalLog(page)).toContainText('MOVED');
    await playbackButton(page, 'Pause').click();
    await expectAccessible(page);
    await stageNode(page, 7006).click();
    await expect(page.getByRole('button', { name: 'Kill', exact: true })).toBeVisible();
    await expectAccessible(page);
  });
}

test('a scroll that is heard after its page has closed is no error', async ({ page }) => {
  await page.goto('#/sandbox');
  await openTab(page, 'Log');
  const elements = await page.evaluateHandle(() => [...document.querySelectorAll('main *')]);
  await page.evaluate(() => (location.hash = '#/nowhere'));
  await expect(page.getByText('There is no page at this address')).toBeVisible();
  await elements.evaluate((all) => all.forEach((one) => one.dispatchEvent(new Event('scroll'))));
  await expect(page.getByRole('alert')).toHaveCount(0);
});
