import { toText } from '../../src/engine/bytes';
import { Run } from '../../src/run/run';
import { expect, test, type } from './fixtures';
import {
  commandInput,
  narration,
  openPausedSandbox,
  paste,
  stageNode,
  terminalLog,
} from './workbench';

test('lines typed without waiting run in order, and text stays text', async ({ page }) => {
  await page.goto('#/sandbox');
  await type(page, 'redis-cli -c -p 7001', 'SET foo "<img src=x onerror=alert(1)>"', 'GET foo');
  await expect(terminalLog(page)).toContainText(
    /7001> SET foo.*Redirected to slot \[12182\].*OK.*7003> GET foo\s*"<img src=x onerror=alert\(1\)>"/s,
  );
  await expect(page.getByRole('img', { name: /^Slots/ })).toHaveAccessibleName(/foo → slot 12182/);
});

test('the same script and seed give the same run in Node and in the browser', async ({ page }) => {
  const script = `redis-cli -c -p 7002 set foo bar
lab latency 3 --jitter 2
lab kill 7003
sleep 25
lab start 7003
sleep 8
redis-cli -p 7001 cluster nodes
redis-cli -p 7006 info replication
redis-cli -p 7002 cluster info`;
  const run = await Run.open(`lab create\n${script}`);
  run.finish();
  const printed = run.terminalEvents.flatMap((event) =>
    event.type === 'print' ? [toText(event.text).replaceAll('\r', '')] : [],
  );
  expect(printed.join('')).toMatch(/7006@17006 master/);

  await openPausedSandbox(page);
  await paste(page, script);
  await expect(terminalLog(page)).toContainText('cluster_stats_messages_received');
  const shown = await terminalLog(page).textContent();
  for (const text of printed) expect(shown).toContain(text);
});

test('history, completion and continued lines', async ({ page }) => {
  await openPausedSandbox(page);
  const input = commandInput(page);
  await type(page, 'redis-cli -p 7001 \\', 'ping', 'lab kil 7001');
  await expect(terminalLog(page)).toContainText(/PONG.*lab kil 7001.*lab kill/s);
  await input.press('ArrowUp');
  await expect(input).toHaveValue('lab kil 7001');
  await input.fill('lab parti');
  await input.press('Tab');
  await expect(input).toHaveValue('lab partition ');
  await input.press('Tab');
  await expect(page.getByRole('status', { name: 'Completions' })).toContainText('7001 7002');
  await input.press('Tab');
  await expect(input).not.toBeFocused();
});

test('the Enter that ends a composition runs nothing', async ({ page }) => {
  await openPausedSandbox(page);
  await commandInput(page).fill('lab kill 7001');
  await commandInput(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(commandInput(page)).toHaveValue('lab kill 7001');
});

test('Ctrl-C stops an endless wait and a long sleep, and the run goes on', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'redis-cli -p 7001 wait 5 0');
  await commandInput(page).press('Control+c');
  await type(page, 'sleep 80000');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/);
  await commandInput(page).press('Control+c');
  await type(page, 'redis-cli -p 7001 ping');
  await expect(terminalLog(page)).toContainText(/wait 5 0\s*\^C.*sleep.*\^C.*PONG/s);
  await expect(page.getByRole('timer')).not.toHaveText(/^22:/);
});

test('each terminal keeps its own connection', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'redis-cli -p 7001', 'SUBSCRIBE news');
  await page.getByRole('button', { name: 'Open another terminal' }).click();
  await type(page, 'redis-cli -p 7002 publish news hello', 'sleep 1');
  await expect(terminalLog(page)).not.toContainText('SUBSCRIBE');
  await page.getByRole('button', { name: 'Terminal 1' }).click();
  await expect(terminalLog(page)).toContainText(/SUBSCRIBE news.*"hello"/s);
});

test('a reshard takes its answers, and its output stays bounded', async ({ page }) => {
  await openPausedSandbox(page);
  await type(page, 'lab fill 2000', 'redis-cli --cluster reshard 127.0.0.1:7001');
  await expect(page.getByText('How many slots do you want to move')).toBeVisible();
  await type(page, '1500', '@7002', '@7001', 'done', 'yes', 'redis-cli -p 7002 ping');
  await expect(terminalLog(page)).toContainText('PONG');
  await expect(page.getByRole('img', { name: /^Slots/ })).toHaveAccessibleName(/7001 · 1500–5460/);
  await expect(page.getByText('Older output isn’t shown.')).toBeVisible();
  expect(await terminalLog(page).locator('*').count()).toBeLessThan(1000);
});

test('a node can be killed in the middle of a reshard', async ({ page }) => {
  await page.goto('#/sandbox');
  await type(
    page,
    'lab fill 20000',
    'redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 4000 --cluster-yes',
  );
  await expect(narration(page)).toContainText(/slot \d+|moved from 7001 to 7002/);
  await type(page, 'lab kill 7002');
  await expect(stageNode(page, 7005)).toHaveAccessibleName(/^7005, master/);
  await expect(terminalLog(page)).not.toContainText('Moving slot 3999 from 127');
});

test('a second lab create offers to start over', async ({ page }) => {
  await openPausedSandbox(page);
  await paste(page, '$ lab create --masters 4\n$ redis-cli -p 7008 role\n1) "slave"');
  await page.getByRole('button', { name: 'Start over with this cluster' }).click();
  await expect(terminalLog(page)).toContainText(/^\$ lab create --masters 4.*\(integer\) 7004/s);
});
