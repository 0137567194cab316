import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../browser/fixtures';
import { STRICT_CSP } from '../browser/host';
import { exec, publish, test } from './scratch';

const LOADER = '**/cluster-lab.js';
const LESSON = 'test/fixtures/formats/lesson-1.md';

const GENERATORS = {
  vitepress(folder: string) {
    for (const name of ['package.json', 'package-lock.json'])
      cpSync(join('test/hosts', name), join(folder, name));
    cpSync('dist/embed', join(folder, 'public/cluster-lab'), { recursive: true });
    cpSync(LESSON, join(folder, 'public/own.md.txt'));
    exec(folder, 'npm', 'ci', '--include=dev', '--no-audit', '--no-fund');
    exec(folder, 'npx', 'vitepress', 'build', '--outDir', 'www/handbook');
  },
  mkdocs(folder: string) {
    cpSync('dist/embed', join(folder, 'docs/cluster-lab'), { recursive: true });
    cpSync(LESSON, join(folder, 'docs/own.md.txt'));
    exec(folder, 'mkdocs', 'build', '--site-dir', 'www/handbook');
  },
};

for (const [name, build] of Object.entries(GENERATORS)) {
  test(`widgets work in ${name}, under a strict CSP`, async ({
    page,
    context,
    folder,
    problems,
  }) => {
    cpSync(join('test/hosts', name), folder, { recursive: true });
    build(folder);
    const url = `${await publish(join(folder, 'www'), { 'Content-Security-Policy': STRICT_CSP })}handbook/`;

    // The generators' own themes break this CSP, so both pages are first seen without the widget.
    await context.route(LOADER, (route) => route.fulfill({ contentType: 'text/javascript' }));
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.getByRole('link', { name: 'Next page' }).click();
    await expect(page.getByText('KEYSLOT foo')).toBeVisible();
    await page.waitForLoadState('networkidle');
    const hostsOwn = problems.splice(0);
    await context.unroute(LOADER);

    await page.goto(url, { waitUntil: 'networkidle' });
    const logs = page.getByRole('log');
    await expect(logs).toContainText(['(integer) 3443', 'MOVED 12182 127.0.0.1:7003']);
    // In MkDocs, "n" and "s" are shortcuts.
    await page
      .getByRole('textbox', { name: 'Command' })
      .first()
      .pressSequentially('redis-cli -p 7001 ECHO ns\n');
    await expect(logs.first()).toContainText('"ns"');

    if (name === 'vitepress') {
      await page.getByRole('switch').first().click();
      await expect(page.locator('cluster-lab .card')).toHaveCSS(
        'background-color',
        'rgb(25, 29, 38)',
      );
    }
    await page.getByRole('link', { name: 'Next page' }).click();
    await expect(logs).toHaveText([/\(integer\) 12182/]);
    await expect(page.getByRole('button', { name: 'Check', exact: true }).first()).toBeVisible();
    await page.goBack();
    await expect(logs).toContainText(['(integer) 3443', 'lab create']);
    expect(problems.splice(0).filter((problem) => !hostsOwn.includes(problem))).toEqual([]);
  });
}
