import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Page } from '@playwright/test';
import { gzippedBytes } from '../../scripts/build/budgets.js';

export const STRICT_CSP = "default-src 'self'";

/**
 * Opens a page with this body at /docs/guide/, under a strict CSP, with dist/embed at /docs/lab/.
 * `files` lie beside the page. Chromium logs each violation as an error, which fails the test.
 */
export async function openHost(
  page: Page,
  body: string,
  { files = {} as Record<string, string>, csp = STRICT_CSP } = {},
) {
  const own: Record<string, string> = {
    'host.css': '',
    ...files,
    'index.html': `<!doctype html><html lang="en"><meta charset="utf-8"><title>Guide</title>
      <link rel="icon" href="../lab/favicon.svg"><link rel="stylesheet" href="host.css">
      <script type="module" src="../lab/cluster-lab.js"></script>
      <main><h1>Guide</h1>${body}</main>`,
  };
  await page.context().route('**/docs/**', async (route) => {
    const [, folder, name] = /\/docs\/(\w+)\/([^?]*)/.exec(route.request().url())!;
    const headers = { 'Content-Security-Policy': csp };
    if (folder === 'lab') return route.fulfill({ headers, path: join('dist/embed', name) });
    if (!(name in own)) return route.fulfill({ status: 404 });
    const contentType = `text/${{ '.html': 'html', '.css': 'css' }[extname(name)] ?? 'plain'}`;
    return route.fulfill({ headers, contentType, body: own[name] });
  });
  await page.goto('/docs/guide/index.html');
}

/** The result gives the gzipped size of the JavaScript and CSS that the page has asked for so far. */
export function weighFetches(page: Page) {
  const names = new Set<string>();
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (/\.(js|css)$/.test(pathname) && !pathname.startsWith('/docs/guide/'))
      names.add(pathname.replace('/docs/lab', ''));
  });
  return async () => {
    const files = await Promise.all([...names].map((name) => readFile(join('dist/site', name))));
    return files.reduce((sum, file) => sum + gzippedBytes(file), 0);
  };
}
