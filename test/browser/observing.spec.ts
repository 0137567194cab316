import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, type } from './fixtures';
import { narration, openPausedSandbox, terminalLog } from './workbench';

async function openPanel(page: Page, name: string) {
  await page.getByRole('tab', { name, exact: true }).click();
  return page.getByRole('tabpanel');
}

/** Types the lines, and waits until the last has been played. */
async function play(page: Page, ...lines: string[]) {
  const mark = `played-${await terminalLog(page)
    .getByText(/^"played-\d+"/)
    .count()}`;
  await type(page, ...lines, `redis-cli -p 7003 echo ${mark}`);
  await expect(terminalLog(page)).toContainText(`"${mark}"`);
}

const setOnReplica = (setting: string) => `redis-cli -p 7004 config set cluster-replica-${setting}`;

const BLOCKED = [
  {
    name: 'no majority',
    lines: ['lab kill 7001 7002', 'sleep 40'],
    text: 'There is no majority. It can reach 1 of 3 masters, and both FAIL and an election take 2.',
    wayOut: 'lab start 7001 7002',
  },
  {
    name: 'a stale replica',
    lines: [
      setOnReplica('no-failover yes'),
      'lab kill 7001',
      'sleep 200',
      setOnReplica('no-failover no'),
    ],
    text: /Its data is too old: 18\d s, and\s+cluster-replica-validity-factor\s+allows 160 s/,
    wayOut: 'redis-cli -p 7004 cluster failover force',
  },
  {
    name: 'no-failover',
    lines: [setOnReplica('no-failover yes'), 'lab kill 7001', 'sleep 40'],
    text: /cluster-replica-no-failover yes\s*, so it never stands/,
    wayOut: setOnReplica('no-failover no'),
  },
  {
    name: 'no replica',
    lines: ['lab kill 7001 7004', 'sleep 40'],
    text: 'It has no running replica.',
    wayOut: 'lab start 7001',
  },
];

for (const { name, lines, text, wayOut } of BLOCKED) {
  test(`"why not" names ${name}, and its way out works`, async ({ page }) => {
    await openPausedSandbox(page);
    await play(page, ...lines);
    const blocked = (await openPanel(page, 'Why')).getByRole('region', {
      name: 'What is in the way',
    });
    const first = blocked.getByRole('listitem').first();
    await expect(first).toContainText(text);
    await expect(blocked).toContainText(/cluster_state:fail\s+on/);
    await first.getByRole('button', { name: wayOut, exact: true }).click();
    await expect(terminalLog(page)).toContainText(`$ ${wayOut}`);
    await play(page, 'sleep 45');
    await expect(blocked).toContainText('Nothing is blocked');
  });
}

test('writes go from at risk to lost, and "Why?" leads back to the partition', async ({ page }) => {
  const incr = 'redis-cli -p 7001 incr bar';
  await openPausedSandbox(page);
  const panel = await openPanel(page, 'Writes');
  await play(page, incr, incr, 'lab partition 7001', incr, incr, incr);
  await expect(panel).toContainText('3 acknowledged writes exist only on 7001');
  await expect(panel.getByRole('row', { name: /^7004/ }).getByText(': replicated')).toHaveCount(2);
  await play(page, 'sleep 30');
  await expect(panel).toContainText('3 acknowledged writes were lost');
  await expect(panel.getByRole('row', { name: /^7001/ }).getByText(': lost')).toHaveCount(3);

  await panel.getByRole('button', { name: 'Why?' }).click();
  const links = panel.getByRole('list', { name: /^Causes/ }).getByRole('listitem');
  await expect(links.last()).toContainText('lab partition 7001');
  const quorum = links.filter({ hasText: /2 of 3 masters \(.*\) reported it within 30 s/ });
  await quorum.getByRole('button').click();
  await expect(narration(page)).toContainText('has failed: FAIL');
  await expect(links.first()).toContainText('They are lost');

  await narration(page).getByRole('button', { name: 'Why?' }).click();
  await expect(links.first()).toContainText('has failed: FAIL');
});

test('the Clients panel writes its verbs, and shows a cache going stale', async ({ page }) => {
  await openPausedSandbox(page);
  const panel = await openPanel(page, 'Clients');
  await panel.getByRole('combobox', { name: 'Behaviour' }).selectOption('never-refresh');
  await panel.getByRole('button', { name: 'Add client' }).click();
  await expect(terminalLog(page)).toContainText('$ lab client add app --kind never-refresh');
  await expect(panel).toContainText('The cache is up to date.');
  await panel.getByRole('button', { name: 'Start traffic' }).click();
  await expect(terminalLog(page)).toContainText('$ lab traffic start app --rate 100');
  await play(page, 'redis-cli -p 7004 cluster failover', 'sleep 5');
  await panel.getByRole('button', { name: 'Stop traffic' }).click();
  await expect(panel).toContainText('The cache is wrong about 5,461 slots.');
  await expect(panel).toContainText(/MOVED\s*[1-9]/);

  await openPanel(page, 'Charts');
  await panel.getByRole('combobox', { name: 'Time span' }).selectOption('wholeRun');
  await panel.getByRole('checkbox', { name: 'Show as tables' }).check();
  const moved = panel.getByRole('table', { name: 'Redirects a second' }).getByRole('row').last();
  await expect(moved).toContainText('MOVED');
  expect(Number(await moved.getByRole('cell').last().textContent())).toBeGreaterThan(15);

  const highest = await moved.getByRole('cell').last().innerText();
  await panel.locator('figure', { hasText: 'Redirects a second' }).getByText('Each change').click();
  const changes = panel.getByRole('group', { name: 'Redirects a second: each change' });
  await expect(changes.getByRole('rowheader').nth(1)).toHaveText(/^\d+ s$/);
  expect(await changes.getByRole('cell').allInnerTexts()).toContain(highest);
  await expectAccessible(page);
});

const MARKUP = '<img src=x onerror=alert(1)>';

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`the panels keep markup as text, and are accessible (${colorScheme})`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await openPausedSandbox(page);
    await play(
      page,
      'lab traffic start --rate 20 --writes 0',
      `lab client send app EVAL "return redis.error_reply('<img/src=x> e')" 0`,
      `redis-cli -p 7001 set '{bar}${MARKUP}' '${MARKUP}'`,
      'lab partition 7001',
      `redis-cli -p 7001 set bar '${MARKUP}'`,
    );
    const check = async (name: string, text: string) => {
      const panel = await openPanel(page, name);
      await expect(panel).toContainText(text);
      await expect(page.locator('img[src="x"]')).toHaveCount(0);
      await expectAccessible(page);
    };
    await check('Why', MARKUP);
    await check('Writes', `set {bar}${MARKUP} ${MARKUP}: replicated`);
    await play(page, 'sleep 30');
    await check('Writes', `set bar ${MARKUP}: lost`);
    await check('Why', 'What is in the way');
    await check('Clients', '<img/src=x>');
    await check('Charts', '<img/src=x>');
  });
}
