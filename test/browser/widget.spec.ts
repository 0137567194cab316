import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { ClusterLabElement } from '../../src/embed/public';
import { expect, expectAccessible, test, type } from './fixtures';
import { openHost, STRICT_CSP, weighFetches } from './host';
import { button } from './lesson-helpers';

const MOVED = '(error) MOVED 12182 127.0.0.1:7003';
const SET_FOO = 'lab create\nredis-cli -p 7001 SET foo bar';

const widgets = (page: Page) => page.locator('cluster-lab');
const ready = (widget: Locator) => expect(button(widget, 'Reset')).toBeVisible();
const run = (widget: Locator, lines: string) =>
  widget.evaluate((element: ClusterLabElement, text) => element.run(text), lines);
const terminal = (attributes: string, inside = '') =>
  `<cluster-lab view="terminal" ${attributes}>${inside}</cluster-lab>`;

async function hear(page: Page, type: string) {
  const heard: unknown[] = [];
  await page.exposeFunction('heard', (detail: unknown) => heard.push(detail));
  await page.addInitScript(`addEventListener('${type}', (event) => heard(event.detail))`);
  return heard;
}

test('a scene plays, and opens in the full lab', async ({ page, context }) => {
  await openHost(page, '<cluster-lab scene="moved" seed="7" panels="log" autoplay></cluster-lab>');
  await expect(page.getByRole('log').first()).toContainText(MOVED);
  const opening = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Open in the full lab' }).click();
  const lab = await opening;
  await expect(lab.getByRole('log').first()).toContainText(MOVED);
  expect(lab.url()).toContain('/docs/lab/index.html#/sandbox');
});

test('a script comes from an attribute, a file, a pre or a fence', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 1600 });
  const body = [
    terminal(`script="${SET_FOO}"`),
    terminal('src="a.lab"'),
    terminal('', `<pre>\n    ${SET_FOO.replace('\n', '\n    ')}\n  </pre>`),
    `<pre><code class="language-cluster-lab">## widget view=terminal\n${SET_FOO}</code></pre>`,
  ];
  const files = { 'a.lab': `\ufeff${SET_FOO.replace('\n', '\r\n')}\r\n` };
  await openHost(page, body.join(''), { files });
  await expect(page.getByRole('log')).toContainText([MOVED, MOVED, MOVED, MOVED]);

  const fallback = widgets(page).nth(2).locator('> pre');
  await expect(fallback).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(fallback).toBeVisible();
  await expect(widgets(page).nth(2).getByRole('log')).toBeHidden();
});

test('run, step and reset drive it', async ({ page }) => {
  await openHost(page, '<cluster-lab scene="moved" readonly></cluster-lab>');
  const widget = widgets(page);
  await ready(widget);
  await expect(widget.getByRole('textbox')).toHaveCount(0);
  await expect(widget.getByRole('button', { name: /Back/ })).toBeDisabled();
  await widget.evaluate((element: ClusterLabElement) => element.step());
  await expect(widget.getByRole('button', { name: /Back/ })).toBeEnabled();
  await widget.evaluate((element: ClusterLabElement) => element.reset());
  expect(await run(widget, 'redis-cli -p 7003 SET foo 41\nredis-cli -p 7003 INCR foo')).toBe(
    'OK\n(integer) 42',
  );
  await expect(run(widget, 'lab kill 9999')).rejects.toThrow(/9999/);
  await widget.evaluate((element: ClusterLabElement) => element.reset());
  expect(await run(widget, 'redis-cli -p 7003 GET foo')).toBe('(nil)');
});

test('ten are independent, and a bad one says why', async ({ page }) => {
  const errors = await hear(page, 'cluster-lab-error');
  const bad = terminal('script="lab create\nsleep 1\nlab kill 9999"');
  await openHost(page, bad + terminal('').repeat(9));
  await expect(widgets(page).first().getByRole('alert')).toContainText(/^Line 3: .*9999/);
  await expect.poll(() => errors).toMatchObject([{ line: 3 }]);
  const good = (await widgets(page).all()).slice(1);
  for (const [index, widget] of good.entries())
    expect(await run(widget, `redis-cli -p 7003 INCRBY foo ${index}`)).toBe(`(integer) ${index}`);
});

test('a mistake in an attribute is named', async ({ page, problems }) => {
  await page.setViewportSize({ width: 900, height: 2600 });
  const mistakes = {
    'scene="failovr"': 'scene="failovr" is unknown. Choose from: cluster,',
    'seed="-1"': 'seed takes a whole number',
    'panels="log, nope"': 'panels="nope" is unknown',
    'scene="moved" script="lab create"': 'Give scene or script, not both.',
    'quiz="hash-tags/99"': 'quiz="99" is unknown',
    'src="gone.lab"': 'Could not load gone.lab (HTTP 404).',
  };
  await openHost(
    page,
    Object.keys(mistakes)
      .map((given) => terminal(given))
      .join(''),
  );
  await expect(page.getByRole('alert')).toContainText(Object.values(mistakes));
  expect(problems.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('the calculator works without the engine', async ({ page }) => {
  const weight = weighFetches(page);
  await openHost(page, '<cluster-lab view="calculator" value="foo" lang="ja"></cluster-lab>');
  await expect(widgets(page).getByRole('status')).toContainText('スロット 12182');
  await page.getByRole('textbox').fill('{user1000}.following');
  await expect(widgets(page).getByRole('status')).toContainText('3443');
  expect(await weight()).toBeLessThan(50_000);
});

test('a quiz tells the page of each answer', async ({ page }) => {
  const answers = await hear(page, 'cluster-lab-answer');
  await openHost(page, '<cluster-lab quiz="hash-tags/1"></cluster-lab>');
  for (const name of [/MOVED/, /CROSSSLOT/]) {
    await page.getByRole('radio', { name }).check();
    await page.locator('form button.primary').click();
  }
  await expect
    .poll(() => answers)
    .toMatchObject([
      { lesson: 'hash-tags', isRight: false, isFirst: true },
      { lesson: 'hash-tags', isRight: true, isFirst: false },
    ]);
});

test('a lesson tells the page of each goal', async ({ page }) => {
  const goals = await hear(page, 'cluster-lab-goal');
  await openHost(page, '<cluster-lab lesson="hash-tags"></cluster-lab>');
  await page.getByRole('radio').first().check();
  await page.getByRole('button', { name: /^Run / }).first().click();
  await expect
    .poll(() => goals)
    .toEqual([{ lesson: 'hash-tags', step: 0, goal: 0, isStepDone: false }]);
  expect(await run(widgets(page), 'redis-cli -p 7001 CLUSTER KEYSLOT foo')).toBe('(integer) 12182');
});

test('a lesson comes from a file, and opens in the full lab', async ({ page, context }) => {
  const goals = await hear(page, 'cluster-lab-goal');
  const lesson = readFileSync('test/fixtures/formats/lesson-1.md', 'utf8');
  const files = { 'own.md': lesson, 'bad.md.txt': lesson.replace('owner(key)', 'ownr(key)') };
  const body = '<cluster-lab src="own.md?v=2"></cluster-lab><cluster-lab src="bad.md.txt">';
  await openHost(page, body, { files });
  await page.getByRole('radio').first().check();
  for (const name of [/^Run lab kill/, /^Run sleep/])
    await page.getByRole('button', { name }).click();
  await expect.poll(() => goals).toEqual([{ lesson: 'own', step: 0, goal: 0, isStepDone: false }]);

  await widgets(page).last().scrollIntoViewIfNeeded();
  await expect(page.getByRole('alert')).toContainText(/16.*ownr/s);

  const opening = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Open in the full lab' }).first().click();
  await expect((await opening).getByRole('heading', { level: 1 })).toHaveText(
    'A replica takes over',
  );
});

for (const width of [320, 640, 720, 1200]) {
  test(`it fills the height that it reserved at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 1400 });
    const forms = ['', 'view="stage"', 'view="terminal"', 'panels="log"'];
    const body = forms.map((form) => `<cluster-lab scene="failover" ${form}></cluster-lab>`);
    const files = { 'host.css': 'body { margin: 0 } h1 { height: 2000px }' };
    await openHost(page, body.join(''), { files });
    const heights = () => widgets(page).evaluateAll((all) => all.map((one) => one.clientHeight));
    const reserved = await heights();
    for (const widget of await widgets(page).all()) {
      await widget.scrollIntoViewIfNeeded();
      await ready(widget);
      const overflow = () =>
        widget
          .locator('.widget > .body')
          .evaluate((body) => [
            body.scrollWidth - body.clientWidth,
            body.scrollHeight - body.clientHeight,
          ]);
      await expect.poll(overflow).toEqual([0, 0]);
    }
    expect(await heights()).toEqual(reserved);
  });
}

test('it follows the host’s colours and language', async ({ page }) => {
  const css = `.night { color: oklch(0.95 0 0); background: #111 }
    #own { --cluster-lab-background: rgb(255, 250, 240) }`;
  const body = '<cluster-lab></cluster-lab><cluster-lab id="own" theme="light"></cluster-lab>';
  await page.setViewportSize({ width: 900, height: 1700 });
  await openHost(page, body, { files: { 'host.css': css } });
  const [follower, own] = [0, 1].map((index) => widgets(page).nth(index).locator('.card'));
  await expect(follower).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.locator('main').evaluate((main) => main.classList.add('night'));
  await expect(follower).toHaveCSS('background-color', 'rgb(25, 29, 38)');
  await expect(own).toHaveCSS('background-color', 'rgb(255, 250, 240)');
  await page.locator('#own').evaluate((element) => element.remove());
  await expectAccessible(page);
  await page.evaluate(() => (document.documentElement.lang = 'ja-JP'));
  await expect(button(page, 'リセット')).toBeVisible();
});

test('its key presses stay inside', async ({ page }) => {
  await page.addInitScript(`addEventListener('keydown', ({ key }) => (document.title += key))`);
  await openHost(page, terminal(''));
  await page.getByRole('textbox').pressSequentially('redis-cli -p 7001 ECHO s/n\n');
  await expect(page.getByRole('log')).toContainText('"s/n"');
  await page.getByRole('heading').click();
  await page.keyboard.press('/');
  await expect(page).toHaveTitle('Guide/');
});

test('it asks for no frames off screen or once removed', async ({ page }) => {
  await page.addInitScript(`{ const ask = requestAnimationFrame; window.asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, ask(callback));
    window.frame = () => new Promise(ask); }`);
  const files = { 'host.css': 'main { height: 5000px }' };
  await openHost(page, '<cluster-lab scene="failover" autoplay></cluster-lab>', { files });
  const askedIn5Frames = () =>
    page.evaluate(
      '(async () => { asked = 0; for (let n = 5; n--; ) await frame(); return asked })()',
    );
  await expect.poll(askedIn5Frames).toBeGreaterThan(3);
  await page.evaluate(() => scrollTo(0, 3000));
  await expect.poll(askedIn5Frames).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(askedIn5Frames).toBeGreaterThan(3);

  const element = await widgets(page).elementHandle();
  await element!.evaluate((widget) => widget.remove());
  await expect.poll(askedIn5Frames).toBe(0);
  await element!.evaluate((widget) => document.querySelector('main')!.append(widget));
  await expect(page.getByRole('log')).toHaveCount(1);
  await expect.poll(askedIn5Frames).toBeGreaterThan(3);
});

test('Lua says what the CSP must allow', async ({ page, problems }) => {
  const lua = terminal(`script="lab create\nredis-cli -p 7001 EVAL 'return 6 * 7' 0"`);
  await openHost(page, lua);
  await expect(page.getByRole('alert')).toContainText('wasm-unsafe-eval');
  expect(problems.splice(0).filter((problem) => !/wasm|WebAssembly/.test(problem))).toEqual([]);
  await openHost(page, lua, { csp: `${STRICT_CSP} 'wasm-unsafe-eval'` });
  await expect(page.getByRole('log')).toContainText('(integer) 42');
});

test('both of the Share dialog’s snippets show the run', async ({ page }) => {
  await page.goto('#/sandbox?scene=cluster');
  await type(page, `redis-cli -p 7001 ECHO '{{a}} <&> "b"'`);
  await expect(page.getByRole('log')).toContainText(String.raw`\"b\"`);
  await button(page, 'Share').click();
  const snippets = await Promise.all(
    ['Widget snippet', 'Iframe snippet'].map((name) =>
      page.getByRole('textbox', { name }).inputValue(),
    ),
  );
  await page.setViewportSize({ width: 900, height: 1700 });
  await openHost(page, snippets.join(''));
  for (const place of [page, page.frameLocator('iframe')]) {
    await place.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(place.getByRole('log')).toContainText(String.raw`"{{a}} <&> \"b\""`);
  }
});

test('the iframe address takes the element’s attributes', async ({ page }) => {
  await page.goto('#/embed?scene=moved&view=terminal&lang=ja&theme=dark');
  await expect(page.getByRole('log')).toContainText(MOVED);
  await expect(page.getByRole('link')).toHaveText(['ラボで開く']);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);
});
