import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/cli/static-files';
import { cli } from './cli';

test('it serves the folder’s files and nothing else', async () => {
  const root = mkdtempSync(join(tmpdir(), 'serve-'));
  mkdirSync(join(root, 'site/assets'), { recursive: true });
  for (const name of ['outside.txt', 'site/index.html', 'site/assets/a.js'])
    writeFileSync(join(root, name), name);
  const server = createServer(await serveFolder(join(root, 'site'))).listen(0, '127.0.0.1');
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const ask = (path: string, init?: RequestInit) => fetch(`http://127.0.0.1:${port}${path}`, init);

  expect(await (await ask('/?from=mail')).text()).toBe('site/index.html');
  expect((await ask('/assets/a.js')).headers.get('content-type')).toMatch(/^text\/javascript/);
  expect((await ask('/', { method: 'POST' })).status).toBe(405);
  for (const path of ['/../outside.txt', '/%2e%2e/outside.txt', '/assets', '/%']) {
    const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
    expect(response.resume().statusCode).toBe(404);
  }
});

test('it refuses a bad port', () => {
  const { status, stderr } = cli(['serve', '--port', '70000']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('from 0 to 65535')]);
});
