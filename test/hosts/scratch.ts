import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { serveFolder } from '../../src/cli/static-files';
import { test as base } from '../browser/fixtures';

/** `folder` is empty, and outside the checkout. */
export const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'cluster-lab-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

export const exec = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Serves a folder as a static host would, and gives its address. */
export async function publish(folder: string, headers: Record<string, string> = {}) {
  const serveFile = await serveFolder(folder);
  const server = createServer((request, response) => {
    request.url = request.url!.replace(/\/$/, '/index.html');
    serveFile(request, response.setHeaders(new Headers(headers)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Starts a server, and gives `use` the address that it prints. */
export async function whileServing(
  cwd: string,
  [program, ...args]: string[],
  use: (url: string) => Promise<void>,
) {
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined };
  // In a process group of its own, so that npm's child ends with it.
  const server = spawn(program, args, { cwd, env, detached: true });
  try {
    for await (const row of createInterface(server.stdout)) {
      const [url] = /http:\S+/.exec(row) ?? [];
      if (url) return await use(url);
    }
    throw new Error(`${program} printed no address: ${server.stderr.read()}`);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid!);
  }
}
