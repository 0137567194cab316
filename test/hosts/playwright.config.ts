import { defineConfig } from '@playwright/test';
import lab from '../../playwright.config';

export default defineConfig({
  ...lab,
  testDir: '.',
  outputDir: '../../test-results/hosts',
  workers: 1,
  timeout: 900_000,
  webServer: undefined,
});
