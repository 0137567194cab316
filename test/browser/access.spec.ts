import type { Page } from '@playwright/test';
import { expect, test, type } from './fixtures';
import { openLesson } from './lesson-helpers';
import { narration, openPausedSandbox, terminalLog } from './workbench';

interface Spoken {
  atMs: number;
  text: string;
  isLog: boolean;
}

/** From now on, notes each addition to a live region that is switched on. */
async function listen(page: Page) {
  const spoken = await page.evaluateHandle(() => {
    const spoken: Spoken[] = [];
    new MutationObserver((records) => {
      for (const { target, addedNodes, type } of records) {
        const element = target instanceof Element ? target : target.parentElement;
        const region = element?.closest('[aria-live], [role=log], [role=status], [role=alert]');
        if (!region || region.ariaLive === 'off') continue;
        for (const { textContent } of type === 'characterData' ? [target] : addedNodes) {
          const text = textContent?.trim();
          if (text) spoken.push({ atMs: performance.now(), text, isLog: region.role === 'log' });
        }
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return spoken;
  });
  return () => spoken.jsonValue();
}

function expectUnhurried(spoken: Spoken[]) {
  const times = spoken.filter(({ isLog }) => !isLog).map(({ atMs }) => atMs);
  expect(times.length).toBeGreaterThan(1);
  // The limit is one in 3 s. A slow frame can make one late, and so bring it closer to the next.
  expect(times.length - 1).toBeLessThanOrEqual((times.at(-1)! - times[0]! + 1000) / 3000);
}

test('a failover is announced a sentence at a time', async ({ page }) => {
  await page.goto('#/sandbox?scene=failover');
  await expect(narration(page)).toBeVisible();
  const heard = await listen(page);
  await expect(terminalLog(page)).toContainText('"Ada"', { timeout: 100_000 });
  const spoken = await heard();
  expectUnhurried(spoken);
  expect(spoken.some(({ text, isLog }) => !isLog && text.includes('7004'))).toBe(true);
});

test('a reshard floods neither the narration nor the terminal’s log', async ({ page }) => {
  await page.goto('#/sandbox');
  await expect(narration(page)).toBeVisible();
  const heard = await listen(page);
  await type(
    page,
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 4000 --cluster-yes',
  );
  await expect(terminalLog(page)).toContainText('Moving slot 3999 from 127.0.0.1:7001', {
    timeout: 100_000,
  });
  const spoken = await heard();
  expectUnhurried(spoken);
  expect(spoken.filter(({ text }) => text.includes('Moving slot')).length).toBeLessThanOrEqual(20);

  await type(page, 'redis-cli -p 7003 ping');
  await expect.poll(async () => (await heard()).map(({ text }) => text)).toContain('PONG');
});

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  test(`with motion set to ${reducedMotion}, a message in flight`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    // With its own clock, the page draws every frame, however slow the machine is.
    await page.clock.install({ time: 0 });
    await openPausedSandbox(page);
    await page.clock.pauseAt(600_000);
    const places = await page.locator('.stage').evaluateHandle((stage) => {
      const places = new Set<string>();
      new MutationObserver(() => {
        const label = [...stage.querySelectorAll('text')].find(({ textContent }) =>
          /^\s*echo/i.test(textContent),
        );
        if (label) places.add(`${label.getCTM()!.e} ${label.getCTM()!.f}`);
      }).observe(stage, { subtree: true, childList: true, attributes: true });
      return places;
    });
    await type(page, 'redis-cli -p 7002 echo hello');
    await expect(async () => {
      await page.clock.runFor(300);
      expect(await terminalLog(page).textContent()).toMatch(/hello.*hello/s);
    }).toPass({ intervals: [0] });
    const count = await places.evaluate(({ size }) => size);
    if (reducedMotion === 'reduce') expect(count).toBe(1);
    else expect(count).toBeGreaterThan(1);
  });
}

test('with reduced motion, a figure’s keys change places without travelling', async ({ page }) => {
  await openLesson(page, 'why-shard');
  const key = page.locator('.scheme circle').first();
  await expect(key).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(key).toHaveCSS('transition-duration', '0s');
});

test('the bus traffic chart has a table, which agrees with the figures', async ({ page }) => {
  await openLesson(page, 'why-16384', { position: 1 });
  await page.getByRole('slider', { name: 'Nodes' }).press('End');
  const row = page
    .getByRole('table', { name: /^Sent by each idle node/ })
    .getByRole('row')
    .last();
  await expect(row.getByRole('rowheader')).toHaveText('1000');
  await expect(row.getByRole('cell').first()).toHaveText(
    await page.locator('.traffic dd').nth(1).innerText(),
  );
});

test('the tabs keep to one row, and each can be reached', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPausedSandbox(page);
  const tabs = page.getByRole('tab');
  await tabs.first().focus();
  const tops = await tabs.evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  await expect(tabs.last()).not.toBeInViewport();
  await page.keyboard.press('End');
  await expect(tabs.last()).toBeInViewport({ ratio: 0.95 });
  await expect(page.getByRole('button', { name: 'Show more tabs' })).toBeDisabled();
  await page.getByRole('button', { name: 'Show earlier tabs' }).click();
  await expect(tabs.last()).not.toBeInViewport();
});

test('a contrast theme still shows the steps, and what is chosen', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openLesson(page, 'monitoring');
  await expect(page.getByRole('button', { pressed: true }).first()).toHaveCSS(
    'text-decoration-line',
    'underline',
  );
  const colors = await page
    .getByRole('button', { name: /^Step [12]$/ })
    .evaluateAll((pips) => pips.map((pip) => getComputedStyle(pip, '::before').backgroundColor));
  expect(new Set(colors).size).toBe(2);
});
