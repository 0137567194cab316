import { readFileSync } from 'node:fs';
import { expect, test, type } from './fixtures';
import { linkTo } from './panel-helpers';
import {
  narration,
  openPausedSandbox,
  playbackButton,
  skipTo,
  stageNode,
  terminalLog,
  timeline,
} from './workbench';

test('a kill by mouse writes its command, and the failover follows by itself', async ({ page }) => {
  await page.goto('#/sandbox');
  const before = await stageNode(page, 7004).boundingBox();
  await stageNode(page, 7001).click();
  await page.getByRole('button', { name: 'Kill', exact: true }).click();
  await expect(terminalLog(page)).toContainText('$ lab kill 7001');
  await expect(narration(page)).toContainText('7004 is now the master');
  await expect(stageNode(page, 7001)).toHaveAccessibleName(/stopped, FAIL for 5 of 5/);
  await expect(page.getByRole('img', { name: /^Slots/ })).toHaveAccessibleName(/7004 · 0–5460/);
  const after = await stageNode(page, 7004).boundingBox();
  expect(after).toEqual(before);
});

test('nodes can be paused and partitioned by keyboard alone', async ({ page }) => {
  await openPausedSandbox(page);
  await stageNode(page, 7001).focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Kill', exact: true })).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(terminalLog(page)).toContainText('lab pause 7002');
  await expect(stageNode(page, 7002)).toBeFocused();

  await page.getByRole('button', { name: 'Partition', exact: true }).press('Enter');
  await stageNode(page, 7003).press('Enter');
  await stageNode(page, 7006).press('Space');
  await page.getByRole('button', { name: 'Cut off 2 nodes' }).press('Enter');
  await expect(terminalLog(page)).toContainText('lab partition 7003 7006');
});

test('a line drawn across the stage cuts off the smaller side', async ({ page }) => {
  await openPausedSandbox(page);
  await page.getByRole('button', { name: 'Partition', exact: true }).click();
  const box = (await stageNode(page, 7001).boundingBox())!;
  await page.mouse.move(box.x + box.width + 10, box.y - 50);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 10, box.y + 150, { steps: 5 });
  await page.mouse.up();
  await expect(terminalLog(page)).toContainText(/lab partition 7001\s*$/);
  await page.getByRole('button', { name: 'Heal' }).click();
  await expect(narration(page)).toContainText('whole again');
});

test('"view as" shows the two sides of a partition disagreeing', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'lab partition 7001', 'sleep 30');
  await expect(stageNode(page, 7004)).toHaveAccessibleName(/^7004, master/);
  const strip = page.getByRole('img', { name: /^Slots/ });
  await page.getByRole('combobox', { name: 'View as' }).selectOption('7001');
  await expect(stageNode(page, 7004)).toHaveAccessibleName('7004, replica of 7001, PFAIL');
  await expect(strip).toHaveAccessibleName(/7001 · 0–5460/);
  await page.getByRole('combobox', { name: 'View as' }).selectOption('7002');
  await expect(stageNode(page, 7001)).toHaveAccessibleName(/FAIL$/);
  await expect(strip).toHaveAccessibleName(/7004 · 0–5460/);
});

test('an election can be stepped through, rewound and changed', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'lab kill 7001');
  await expect(narration(page)).toContainText('7001 was killed');
  await skipTo(page, /asks for votes/);
  await expect(stageNode(page, 7004)).toHaveAccessibleName(/candidate · 0 of 2 votes/);
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /after election, cluster down/);
  await playbackButton(page, 'Step').click();
  await expect(page.getByText('vote · 7')).toHaveCount(2);
  await playbackButton(page, 'Back').click();
  await expect(page.getByText('vote for me · 7')).toBeVisible();
  await skipTo(page, /is now the master/);
  await type(page, 'redis-cli -p 7004 role');
  await expect(terminalLog(page)).toContainText('"master"');

  for (const key of ['Home', 'ArrowRight']) await timeline(page).press(key);
  await expect(narration(page)).toContainText('7001 was killed');
  await type(page, 'lab start 7001', 'sleep 30', 'redis-cli -p 7004 role');
  await expect(terminalLog(page)).toContainText('"slave"');
  await expect(terminalLog(page)).not.toContainText('"master"');
});

test('a client’s view is its slot cache, stale or not', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'lab client add shop --kind never-refresh', 'lab kill 7001', 'sleep 30');
  await expect(stageNode(page, 7004)).toHaveAccessibleName(/^7004, master/);
  await page.getByRole('combobox', { name: 'View as' }).selectOption({ label: 'shop' });
  await expect(stageNode(page, 7001)).toHaveAccessibleName('7001, master');
  await expect(stageNode(page, 7004)).toHaveAccessibleName('7004, not known');
  await expect(page.getByRole('img', { name: /^Slots/ })).toHaveAccessibleName(/7001 · 0–5460;/);
});

test('an error in the lab itself offers the script', async ({ page, problems }) => {
  await page.goto('#/sandbox');
  await type(page, 'lab kill 7002');
  await expect(terminalLog(page)).toContainText('lab kill 7002');
  await page.evaluate(() => {
    const { freeze } = Object;
    // The engine freezes each new state of a machine, as when a peer is suspected.
    Object.freeze = (value: object) => {
      if (!('timers' in value)) return freeze(value);
      Object.freeze = freeze;
      throw new Error('planted');
    };
  });
  await expect(page.getByRole('alert')).toContainText('planted');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download the script' }).click();
  expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(
    /seed=1\nlab create.*lab kill 7002/s,
  );
  expect(problems.splice(0)).toEqual([expect.stringContaining('planted')]);
});

test('dragging along the timeline rewinds the stage', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'sleep 2', 'lab kill 7001', 'sleep 30', 'redis-cli -p 7002 ping');
  await expect(terminalLog(page)).toContainText('PONG');
  await timeline(page).getByText('promoted').hover();
  await page.mouse.down();
  await expect(narration(page)).toContainText('7004 is now the master');
  await timeline(page).getByText('kill').hover();
  await page.mouse.up();
  await expect(narration(page)).toContainText('7001 was killed');
  await expect(stageNode(page, 7004)).toHaveAccessibleName('7004, replica of 7001');
  await expect(terminalLog(page)).not.toContainText('PONG');
});

test('the timeline’s labels keep apart when events are dense', async ({ page }) => {
  const moves =
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002';
  await page.goto(await linkTo(['lab create', `${moves} --cluster-slots 40 --cluster-yes`]));
  const labels = timeline(page).locator('text');
  await expect(labels.nth(3)).toBeVisible();
  const boxes = await labels.evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  const gaps = boxes.flatMap((a) =>
    boxes.filter((b) => b.top === a.top && b.left > a.left).map((b) => b.left - a.right),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(5);
});

test('one side of a partition is one island, with the clients beside it', async ({ page }) => {
  const lines = ['lab create', 'lab client add shop --beside 7003', 'lab partition 7003 7004'];
  await page.goto(await linkTo(lines));
  await expect(page.locator('.bridge')).toHaveAttribute('d', /^(M[^M]+){2}$/);
});
