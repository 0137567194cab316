import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const { CHROMIUM_PATH, LAB_PORT = '4173', LAB_DIST = 'dist/site', PATH = '' } = process.env;
const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium(): string {
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `No Chromium ${CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : 'on PATH'}. Install one ` +
      '(Debian: apt-get install chromium), or set CHROMIUM_PATH to a Chromium or Chrome executable.',
  );
}

const executablePath = findChromium();
if (!existsSync(join(LAB_DIST, 'index.html'))) {
  throw new Error(`No built site in ${LAB_DIST}. Run "npm run build" first.`);
}

const baseURL = `http://127.0.0.1:${LAB_PORT}/`;

export default defineConfig({
  testDir: 'test/browser',
  workers: 2,
  // Playback follows the wall clock, which a shared machine can stall. A retry is reported as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-US',
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${LAB_PORT} --strictPort --outDir "${LAB_DIST}"`,
    url: baseURL,
  },
});
