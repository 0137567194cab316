import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { RunRecord } from '../../src/run/transcript/json';
import { expect, expectAccessible, test, type } from './fixtures';
import { linkTo, openTab, press, savedBy } from './panel-helpers';
import {
  commandInput,
  narration,
  openPausedSandbox,
  playbackButton,
  skipTo,
  stageNode,
  terminalLog,
  timeline,
} from './workbench';

const KEY = 'cluster-lab:sandbox';
const STORED = readFileSync('test/fixtures/formats/sandbox-stored-v1.json', 'utf8');
const clock = (page: Page) => page.getByRole('timer');

async function expectWorkingLab(page: Page) {
  await type(page, 'redis-cli -p 7002 CLUSTER KEYSLOT foo');
  await expect(terminalLog(page)).toContainText('(integer) 12182');
}

async function work(page: Page, word: string) {
  await type(page, `redis-cli -p 7002 ECHO ${word}`);
  await expect(terminalLog(page)).toContainText(`"${word}"`);
  await expect(playbackButton(page, 'Play')).toBeVisible();
}

/** Puts text in the storage before the sandbox has run. */
async function store(page: Page, text: string) {
  await page.goto('#/nowhere');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
}

async function openFile(page: Page, content: string | Buffer) {
  await press(page, 'Open and save');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Open a .lab file…'),
  ]);
  await chooser.setFiles({ name: 'a.lab', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

async function stateOf(page: Page) {
  const nodes = await (await openTab(page, 'Nodes')).textContent();
  await openTab(page, 'Log');
  const log = String(await savedBy(page, 'Save the log'));
  return {
    nodes,
    log,
    terminal: await terminalLog(page).innerText(),
    time: await clock(page).textContent(),
  };
}

test('a kill in the middle of a reshard comes back from its link and from its file', async ({
  page,
  browser,
}) => {
  test.slow();
  await openPausedSandbox(page);
  await type(
    page,
    'lab fill 5000',
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 40 --cluster-yes',
    'redis-cli -p 7001 PING',
  );
  await expect(terminalLog(page)).toContainText('Moving slot 39 from 127');
  await timeline(page).press('Home');
  await skipTo(page, /moved from 7001 to 7002/);
  await stageNode(page, 7002).click();
  await press(page, 'Kill');
  await type(
    page,
    'lab wait',
    'sleep 30',
    'redis-cli -p 7001 CLUSTER NODES',
    'redis-cli -p 7005 DBSIZE',
  );
  await expect(terminalLog(page)).toContainText(/DBSIZE\s*\(integer\) \d+/);
  await expect(terminalLog(page)).toContainText(/\[\d+->-[\da-f]{40}\]/);
  await expect(terminalLog(page)).not.toContainText('Moving slot 39 from 127');

  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const file = await savedBy(page, 'Save as a .lab file');
  await press(page, 'Close');
  const made = await stateOf(page);
  expect(link.length).toBeLessThan(2000);
  expect(String(file)).toMatch(/--cluster-yes &\nsleep [\d.]+\nlab kill 7002\n/);
  expect(made.log).toContain('Failover election won');

  const profile = await browser.newContext();
  const fresh = await profile.newPage();
  await fresh.goto(link);
  expect(await stateOf(fresh)).toEqual(made);
  await profile.close();

  const json = execFileSync(process.execPath, ['dist/cli/cluster-lab.js', 'run', '-', '--json'], {
    input: file,
  });
  const record: RunRecord = JSON.parse(String(json));
  const rows = made.log.trimEnd().split('\n');
  expect(record.log.map(({ port, text }) => `${port} ${text}`)).toEqual(
    rows.map((row) => row.replace(/ \| .*? [*#] /, ' ')),
  );
  const printed = record.steps
    .map(({ output }) => output)
    .join('')
    .replace(/(?<!\d)@(70\d\d)/g, (_, port) => record.nodes[port]);
  // On the terminal, the lines typed meanwhile break the reshard's last row in two.
  expect(made.terminal.replace(/^\$ .*|\s/gm, '')).toBe(printed.replace(/\s/g, ''));

  await page.goto('#/sandbox?scene=moved');
  await expect(terminalLog(page)).not.toContainText('reshard');
  await openFile(page, file);
  await expect(terminalLog(page)).toContainText(/DBSIZE\s*\(integer\) \d+/);
  expect(await stateOf(page)).toEqual(made);
});

const BAD_LINKS: [string, (link: string) => string, string][] = [
  ['a cut-off link', (link) => link.slice(0, -25), 'This link is cut off'],
  [
    'a corrupt link',
    (link) => `${link.slice(0, -40)}AAAA${link.slice(-36)}`,
    'This link is damaged',
  ],
  ['a link from a later release', (link) => link.replace('run=1.', 'run=9.'), 'newer version'],
  ['an unknown scene', () => '#/sandbox?scene=constructor', 'no scene named “constructor”'],
];

for (const [name, spoil, message] of BAD_LINKS) {
  test(`${name} gets a message and a working lab`, async ({ page }) => {
    await page.goto(spoil(await linkTo(['lab create', 'lab kill 7001', 'sleep 30'])));
    await expect(page.getByRole('alert')).toContainText(message);
    await expectWorkingLab(page);
  });
}

test('the run survives a reload, and neither a link nor a scene destroys it', async ({ page }) => {
  await openPausedSandbox(page);
  await work(page, 'mine');
  const time = await clock(page).textContent();
  await page.reload();
  await expect(terminalLog(page)).toContainText('"mine"');
  await expect(clock(page)).toHaveText(time!);

  await page.goto('about:blank');
  await page.goto(await linkTo(['lab create', 'redis-cli -p 7001 ECHO theirs']));
  await expect(page.getByText('Your earlier run is kept')).toBeVisible();
  await work(page, 'since');
  await page.reload();
  await expect(terminalLog(page)).toContainText(/"theirs"[^]*"since"/);

  await press(page, 'Scenes');
  await page.getByRole('button', { name: /^MOVED/ }).click();
  await expect(terminalLog(page)).toContainText('MOVED 12182');
  await press(page, 'Open and save');
  const earlier = page.getByRole('dialog').getByRole('listitem');
  await expect(earlier).toHaveText([/ECHO since/, /ECHO mine/]);
  await earlier.last().getByRole('button', { name: /^Open/ }).click();
  await expect(terminalLog(page)).toContainText('"mine"');
});

test('a stored run from another engine is replayed with a notice', async ({ page }) => {
  await store(page, JSON.stringify(JSON.parse(STORED)).replace('"engine":1', '"engine":999'));
  await page.goto('#/sandbox');
  await expect(page.getByRole('alert')).toContainText('made with engine 999');
  await expect(stageNode(page, 7004)).toHaveAccessibleName(/master/);
});

for (const [text, message] of [
  [STORED.slice(0, 99), 'are damaged'],
  ['{"format":2,"sessions":[]}', 'from a newer version'],
]) {
  test(`stored runs are kept aside: ${message}`, async ({ page }) => {
    await store(page, text);
    await page.goto('#/sandbox');
    await expect(page.getByRole('alert')).toContainText(message);
    expect(String(await savedBy(page, 'Download them'))).toBe(text);
    await expectWorkingLab(page);
    expect(await page.evaluate((key) => localStorage.getItem(`${key}-aside-1`), KEY)).toBe(text);
  });
}

test('a file that can’t be played names its line, and the run stays', async ({ page }) => {
  await openPausedSandbox(page);
  await work(page, 'mine');
  await openFile(page, 'lab create\nredis-cli SET a "unclosed\n');
  await expect(page.getByRole('alert')).toContainText('The file wasn’t opened. Line 2:');
  await openFile(page, Buffer.from('lab create', 'utf16le'));
  await expect(page.getByRole('alert').last()).toContainText('UTF-8');
  await expect(terminalLog(page)).toContainText('"mine"');
});

test('undo gets back a future that was abandoned', async ({ page }) => {
  await openPausedSandbox(page);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await work(page, 'first');
  await timeline(page).press('Home');
  await work(page, 'second');
  await expect(terminalLog(page)).not.toContainText('first');
  await press(page, 'Undo');
  await expect(terminalLog(page)).toContainText('"first"');
  await expect(terminalLog(page)).not.toContainText('second');
});

test('the builder makes the cluster that it is asked for', async ({ page }) => {
  await openPausedSandbox(page);
  await press(page, 'Scenes');
  await press(page, 'Build your own');
  await page.getByLabel('Masters', { exact: true }).fill('4');
  await page.getByLabel(/^Replicas each/).fill('70');
  await expect(page.getByRole('dialog')).toContainText('284 nodes, and the lab runs at most 200');
  await page.getByLabel(/^Replicas each/).fill('1, 0, 0, 0');
  await press(page, 'Build the cluster');
  await expect(page.getByRole('tabpanel').getByRole('row')).toHaveText([
    /Role/,
    /7001.*master/,
    /7005.*replica of 7001/,
    /7002.*master/,
    /7003.*master/,
    /7004.*master/,
  ]);
});

test('shortcuts drive the lab, leave typing alone, and can be turned off', async ({ page }) => {
  await page.goto(await linkTo(['lab create', 'lab kill 7001', 'sleep 30'], 'killed'));
  await expect(narration(page)).toContainText('killed');
  await page.keyboard.press('n');
  await expect(narration(page)).toContainText('PFAIL');
  await page.keyboard.press('/');
  await page.keyboard.type('sneg?');
  await expect(commandInput(page)).toHaveValue('sneg?');
  await page.keyboard.press('Escape');
  await page.keyboard.press(']');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Messages');
  await page.keyboard.press('?');
  await page.getByLabel('Use single-key shortcuts').uncheck();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press(']');
  await page.keyboard.press('Control+o');
  await expect(page.getByRole('dialog', { name: 'Open and save' })).toBeVisible();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Messages');
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
] as const) {
  test(`the dialogs are accessible: ${colorScheme}, ${width} px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    await store(page, STORED);
    await page.goto(await linkTo(['lab create']));
    for (const path of [
      ['Scenes'],
      ['Scenes', 'Build your own'],
      ['Open and save'],
      ['Share'],
      [],
    ]) {
      for (const button of path) await press(page, button);
      if (path.length === 0) await page.keyboard.press('?');
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await press(page, 'Close');
      await expect(page.locator('dialog')).toHaveCount(0);
    }
  });
}
