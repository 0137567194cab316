import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { button, guide, openLesson, staged } from './lesson-helpers';
import { linkTo, openTab } from './panel-helpers';
import { stageNode, terminalLog } from './workbench';

test.use({ reducedMotion: 'reduce' });

const PARTITIONED = ['lab create', 'lab client add shop', 'lab partition 7003', 'sleep 1'];

/** Runs in the page. Undefined once the focus has left it. */
function describeFocus() {
  const focused = document.activeElement!;
  if (focused === document.body) return undefined;
  // The terminal's field rings the whole terminal, and a node on the stage has a stroke.
  const isRinged = [focused, focused.closest('.terminal') ?? focused].some((element) => {
    const { outlineStyle, stroke } = getComputedStyle(element);
    return element instanceof SVGCircleElement ? stroke !== 'none' : outlineStyle !== 'none';
  });
  const { x, width, top, bottom } = focused.getBoundingClientRect();
  const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  const onTop = document.elementFromPoint(x + width / 2, middle);
  const name = (focused.ariaLabel ?? focused.textContent).trim();
  return { name, isSeen: isRinged && (focused.contains(onTop) || !!onTop?.contains(focused)) };
}

/** Tabs through the page, and gives the name of each stop. */
async function tabThrough(page: Page) {
  const names = [];
  for (let presses = 0; presses < 80; presses++) {
    await page.keyboard.press('Tab');
    const stop = await page.evaluate(describeFocus);
    if (!stop) return names;
    expect(stop.isSeen, `the focus can be seen on "${stop.name}"`).toBe(true);
    names.push(stop.name);
  }
  throw new Error(`The focus is trapped among: ${names.slice(-5)}`);
}

for (const viewport of [
  { width: 1440, height: 900 },
  { width: 640, height: 400 },
]) {
  test(`Tab goes through a lesson in order, in sight, at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openLesson(page, 'write-loss', { position: 1 });
    await expect(page.getByRole('tabpanel')).toContainText('acknowledged');
    const [picture, text] = [
      ['Partition', '7001, master'],
      ['Lesson text', 'Skip'],
    ];
    const order = [
      ...['Skip to the content', 'Step 1'],
      ...(viewport.width < 960 ? [...picture, ...text] : [...text, ...picture]),
      ...['Play', 'Timeline', 'Command', 'Writes'],
    ];
    expect((await tabThrough(page)).filter((name) => order.includes(name))).toEqual(order);
  });
}

test('when a button goes away, the focus stays near it', async ({ page }) => {
  await page.goto(await linkTo(PARTITIONED));
  await expect(page.getByText('Cut off from the rest: 7003.')).toBeAttached();
  await button(page, 'Heal').press('Enter');
  await expect(terminalLog(page)).toContainText('lab heal');
  await expect(page.locator(':focus')).toHaveText('Partition');

  const clients = await openTab(page, 'Clients');
  await button(clients, 'Remove').press('Enter');
  await expect(terminalLog(page)).toContainText('lab client remove shop');
  await expect(button(clients, 'Remove')).toHaveCount(0);
  await expect(page.locator('.panels:focus-within')).toBeVisible();

  await openLesson(page, 'moved-vs-ask');
  await page.reload();
  await staged(page);
  await button(page, 'Show me').press('Enter');
  await expect(button(page, 'Next step')).toBeVisible();
  await expect(guide(page).locator('footer:focus-within')).toBeVisible();
});

test('the zoomed slot map pans without a drag', async ({ page }) => {
  await page.goto('#/sandbox');
  await expect(stageNode(page, 7001)).toBeVisible();
  const panel = await openTab(page, 'Slots');
  for (let presses = 0; presses < 5; presses++) await button(panel, 'Zoom in').click();
  const map = panel.getByRole('slider');
  await panel.getByRole('searchbox').first().fill('1000');
  await expect(map.getByText('1000', { exact: true })).toBeVisible();
  await expect(map.getByText('1004', { exact: true })).toHaveCount(0);
  await map.getByText('1002', { exact: true }).click({ position: { x: 1, y: 5 }, force: true });
  await expect(map.getByText('1004', { exact: true })).toBeVisible();
});
