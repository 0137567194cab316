import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { snippetsFor } from '../../src/site/sandbox/dialogs/snippets';
import { expect } from '../browser/fixtures';
import { expectWorksInVite } from './bundler';
import { exec, publish, test, whileServing } from './scratch';

const MOVED = '(error) MOVED 12182 127.0.0.1:7003';

const PROGRAM = `
import 'redis-cluster-lab/embed';
import { createRun, keySlot } from 'redis-cluster-lab';
const run = await createRun('lab create');
console.log(keySlot('foo'), run.nodes().length, await run.run('redis-cli -p 7001 EVAL "return 42" 0'));
export const reset = () => document.querySelector('cluster-lab')?.reset();
// @ts-expect-error The types are there, and they are not \`any\`.
export const wrong = () => keySlot(7);
`;

/** Both take what is committed, as a user's clone would. */
const SOURCES = {
  'npm pack'(folder: string) {
    exec(folder, 'git', 'clone', '-q', resolve('.'), 'clone');
    const tarball = exec(join(folder, 'clone'), 'npm', 'pack', '--silent').trim();
    return join(folder, 'clone', tarball);
  },
  'git+file': () => `git+${pathToFileURL(resolve('.'))}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the package works when installed from ${name}`, async ({ page, folder }) => {
    const app = join(folder, 'app');
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{}');
    exec(app, 'npm', 'install', '--no-audit', '--no-fund', source(folder));
    const bin = join(app, 'node_modules/.bin/cluster-lab');

    writeFileSync(join(app, 'a.lab'), 'lab create\nredis-cli -p 7001 SET foo bar\n');
    expect(exec(app, bin, 'run', 'a.lab')).toContain(MOVED);

    writeFileSync(join(app, 'main.mjs'), PROGRAM);
    expect(exec(app, 'node', 'main.mjs')).toMatch(/12182.* .*6.* \(integer\) 42\n$/);
    const strictly = ['--noEmit', '--strict', '--checkJs', '--module', 'nodenext'];
    exec(app, resolve('node_modules/.bin/tsc'), ...strictly, 'main.mjs');

    for (const part of ['cli', 'embed', 'library', 'site']) {
      const licenses = join(app, 'node_modules/redis-cluster-lab/dist', part, 'licenses.txt');
      expect(readFileSync(licenses, 'utf8')).toContain('## xstate');
    }

    await whileServing(app, [bin, 'serve', '--port', '0'], async (url) => {
      const { hostname, port } = new URL(url);
      expect(hostname).toBe('127.0.0.1');
      expect(() => exec(app, bin, 'serve', '--port', port)).toThrow(/port is in use/);
      await page.goto(`${url}#/sandbox?scene=moved`);
      await expect(page.getByRole('log').first()).toContainText(MOVED);
    });

    if (name === 'npm pack') await test.step('in a Vite app', () => expectWorksInVite(page, app));
  });
}

test('npm start serves the widget to a page on another port, and the offline copy', async ({
  page,
  folder,
}) => {
  exec(folder, 'git', 'clone', '-q', resolve('.'), 'clone');
  const start = ['npm', 'start', '--', '--host', '127.0.0.1', '--port', '0'];
  await whileServing(join(folder, 'clone'), start, async (url) => {
    const { widget } = snippetsFor({ script: 'lab create\nredis-cli -p 7001 SET foo bar' }, url);
    writeFileSync(join(folder, 'index.html'), `<link rel="icon" href="data:,">${widget}`);
    await page.goto(await publish(folder));
    // The widget is built when it is first asked for.
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('log')).toContainText(MOVED);
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Open in the full lab' }).click();
    const lab = await opening;
    await expect(lab.getByRole('log').first()).toContainText(MOVED, { timeout: 120_000 });
    expect(lab.url()).toContain(`${url}#/sandbox`);
    expect(await (await fetch(`${url}cluster-lab.html`)).text()).toContain('## xstate');
  });
});
