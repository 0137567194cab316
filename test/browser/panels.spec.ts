import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { linkTo, openTab, press, savedBy } from './panel-helpers';
import { playbackButton, skipTo, stageNode } from './workbench';

const FAILOVER = ['lab create', 'lab kill 7001', 'sleep 30'];
const MARKUP = '<img onerror=x() src=y>';

// A slot half moved, a write lost and an application at work, all with markup for keys and values.
const BUSY = [
  'lab create',
  'lab traffic start --rate 20 --keys 50',
  `redis-cli -p 7003 MSET '${MARKUP}{foo}' '${MARKUP}' {foo}2 two`,
  'redis-cli -p 7001 CLUSTER SETSLOT 12182 IMPORTING @7003',
  'redis-cli -p 7003 CLUSTER SETSLOT 12182 MIGRATING @7001',
  'redis-cli -p 7003 MIGRATE 127.0.0.1 7001 {foo}2 0 5000',
  'lab partition 7002',
  `redis-cli -p 7002 SET '${MARKUP}{c}' '${MARKUP}'`,
  'sleep 30',
  'lab heal',
  'sleep 10',
  `lab client send app GET '${MARKUP}{foo}'`,
  'redis-cli -c -p 7003 GET {foo}2',
  String.raw`redis-cli -c -p 7003 GET $'\x01]]></text>&'`,
  `redis-cli -c -p 7003 SET '${MARKUP}{c}' '${MARKUP}'`,
  `redis-cli -c -p 7003 GET '${MARKUP}{foo}'`,
];

async function tabNames(page: Page) {
  await expect(page.getByRole('tab').nth(9)).toBeVisible();
  return (await page.getByRole('tab').allTextContents()).map((name) => name.trim());
}

test('the matrix follows a failure, and a row sets "view as"', async ({ page }) => {
  await page.goto(await linkTo(FAILOVER, 'killed'));
  const panel = await openTab(page, 'Who believes what');
  await expect(panel.getByRole('row', { name: /^7001/ })).toContainText('stopped');
  await expect(panel.getByRole('cell', { name: /FAIL/ })).toHaveCount(0);
  await skipTo(page, /PFAIL/);
  await expect(
    panel.getByRole('cell', { name: /^PFAIL, reports: \d of the 2 needed/ }),
  ).toHaveCount(1);
  await skipTo(page, /asks for votes/);
  await expect(panel.getByRole('cell', { name: /^FAIL/ })).toHaveCount(5);
  await expect(panel.getByRole('row', { name: /^7004/ })).toContainText(/fail\s*7$/);
  await panel.getByRole('button', { name: /^7003/ }).click();
  await expect(page.getByRole('combobox', { name: 'View as' })).toHaveValue('127.0.0.1:7003');
});

test('the matrix of 30 nodes fits its tab, and narrows to the node in doubt', async ({ page }) => {
  await page.goto(
    await linkTo(['lab create --masters 15', 'lab kill 7001', 'sleep 30'], 'peerFailed'),
  );
  const panel = await openTab(page, 'Who believes what');
  await expect(panel.getByRole('columnheader')).toHaveCount(33);
  await expect(panel.getByRole('columnheader', { name: 'epoch' })).toBeInViewport({ ratio: 1 });
  await panel.getByLabel('Only nodes in doubt').check();
  await expect(panel.getByRole('columnheader')).toHaveText(['seen by', '7001', 'state', 'epoch']);
  await expect(panel.getByText('8/8')).toBeVisible();
});

test('messages follow the cursor, open to their fields, and hide heartbeats', async ({ page }) => {
  await page.goto(await linkTo(['lab create', 'sleep 3', 'redis-cli -c -p 7001 GET foo']));
  const panel = await openTab(page, 'Messages');
  const rows = panel.getByRole('button', { name: / s, / });
  await expect(rows).toHaveText(['GET foo', 'MOVED 7003', 'GET foo', '(nil)']);
  await rows.nth(1).click();
  const details = panel.getByRole('group', { name: 'The message’s fields' });
  await expect(details).toContainText('MOVED 12182 127.0.0.1:7003');
  await expect(details).toContainText('29 bytes');
  await press(page, 'Rewind to it');
  await expect(rows).toHaveCount(2);
  await panel.getByLabel('Heartbeats').check();
  await rows.filter({ hasText: 'PING' }).last().press('Enter');
  await expect(details).toContainText(/Cluster bus · 2,\d{3} bytes[^]*gossip/);
});

test('the statechart lights the selected node’s state and last transition', async ({ page }) => {
  await page.goto(await linkTo(FAILOVER, 'electionStarted'));
  const panel = await openTab(page, 'Statechart');
  await stageNode(page, 7004).click();
  await expect(panel.locator('.leaf.active .name')).toHaveText('collectingVotes');
  await expect(panel.locator('text.taken')).toHaveText(['tick', '/ takeEpoch, requestVotes']);
  await playbackButton(page, 'Back').click();
  await expect(panel.locator('.leaf.active .name')).not.toHaveText('collectingVotes');
  await panel.getByLabel('Machine', { exact: true }).selectOption('Opinion of a peer');
  await expect(panel).toContainText('Opinion of a peer (7001): in fail');
  await panel.getByLabel('Table', { exact: true }).check();
  await expect(panel.getByRole('row', { name: /mastersAgree/ })).toHaveText(
    'pfailtally [mastersAgree]failbroadcastFail',
  );
});

test('the slot map zooms, marks an open slot, and lists its keys on each side', async ({
  page,
}) => {
  await page.goto(await linkTo(BUSY.slice(0, 6)));
  const panel = await openTab(page, 'Slots');
  await panel.getByRole('button', { name: 'Slot 12182 is open: 7003 → 7001' }).click();
  const keys = panel.getByRole('table', { name: 'Keys' }).getByRole('rowheader');
  await expect(keys).toHaveText([`${MARKUP}{foo}`]);
  await panel.getByLabel('Keys on').selectOption('7001');
  await expect(keys).toHaveText(['{foo}2']);
  const map = panel.getByRole('slider');
  for (let times = 0; times < 5; times++) await map.press('+');
  await expect(map.getByText('12183')).toBeVisible();
  await map.getByText('12183').click();
  await expect(map).toHaveAttribute('aria-valuenow', '12183');
  await map.press('ArrowDown');
  await expect(map).toHaveAttribute('aria-valuetext', /^Slot 12311 · owner 7003/);
});

test('the key browser finds one key among a million', async ({ page }) => {
  test.slow();
  await page.goto('#/sandbox');
  await page.getByRole('textbox', { name: 'Command' }).fill('lab fill 1000000 {b}');
  await page.keyboard.press('Enter');
  const panel = await openTab(page, 'Slots');
  await expect(panel).toContainText('1,000,000 keys', { timeout: 240_000 });
  await expect(panel.getByRole('table', { name: 'Keys' }).getByRole('rowheader')).toHaveCount(25);
  await panel.getByLabel('Find keys').fill('*999999');
  await expect(panel.getByRole('table', { name: 'Keys' }).getByRole('rowheader')).toHaveText([
    '{b}999999',
  ]);
});

test('the log filters by node and by text', async ({ page }) => {
  await page.goto(await linkTo(FAILOVER));
  const panel = await openTab(page, 'Log');
  await panel.getByLabel('Filter the log').fill('auth granted');
  await expect(panel.getByRole('listitem')).toHaveCount(2);
  await panel.getByLabel('Log of').selectOption('7003');
  await expect(panel.getByRole('listitem')).toHaveText([
    /^7003 \d+:M 01 Jan 2025 [\d:.]+ \* Failover auth granted to/,
  ]);
});

test('markup in keys and values stays text in every panel and export', async ({ page }) => {
  await page.goto(await linkTo(BUSY));
  const injected = page.locator('main :is(img, script, [onerror])');
  const showing = [];
  for (const name of await tabNames(page)) {
    const panel = await openTab(page, name);
    if (name === 'Slots') await panel.getByLabel('Slot number or key').fill(`${MARKUP}{foo}`);
    if (name === 'Messages')
      await panel
        .getByRole('button', { name: /GET <img/ })
        .last()
        .click();
    if (name === 'Slots' || name === 'Messages')
      await expect(panel).toContainText(`${MARKUP}{foo}`);
    if ((await panel.textContent())?.includes('<img onerror')) showing.push(name);
    await expect(injected).toHaveCount(0);
  }
  expect(showing).toEqual(expect.arrayContaining(['Messages', 'Slots', 'Why']));

  await openTab(page, 'Messages');
  for (const picture of ['Sequence diagram', 'Stage']) {
    if (picture === 'Stage') {
      await openTab(page, 'Slots');
      await page.getByLabel('Slot number or key').fill('{c}');
      await page.getByRole('button', { name: `${MARKUP}{c}` }).click();
      await press(page, 'Share');
    }
    const svg = String(await savedBy(page, `${picture}: save as SVG`));
    const parsed = await page.evaluate((text) => {
      const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
      return {
        tags: [...root.querySelectorAll('*')].map(({ localName }) => localName),
        text: root.textContent,
      };
    }, svg);
    expect(parsed.tags.filter((tag) => /img|script|parsererror|foreignObject/.test(tag))).toEqual(
      [],
    );
    expect(parsed.text).toContain('<img onerror');
    expect(svg).not.toMatch(/var\(|href=|class=|color\(/);
    const png = await savedBy(page, `${picture}: save as PNG`);
    expect(String(png.subarray(1, 4))).toBe('PNG');
    expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)?.[1]));
  }
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 1440],
  ['light', 390],
] as const) {
  test(`every panel is accessible: ${colorScheme}, ${width} px`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await page.goto(await linkTo(BUSY.slice(0, 9)));
    if (colorScheme === 'dark') await press(page, 'Expand the panel');
    for (const name of await tabNames(page)) {
      const panel = await openTab(page, name);
      if (name === 'Messages') await panel.getByRole('button', { name: / s, / }).last().click();
      if (name === 'Slots') await panel.getByRole('button', { name: 'Heat' }).click();
      await test.step(name, () => expectAccessible(page));
    }
  });
}
