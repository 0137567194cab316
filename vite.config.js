import { chmod } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { lessons } from './scripts/lessons-plugin.js';

const site = {
  base: './',
  // So that a worker, too, loads Lua and grep only if its script needs them.
  worker: { format: 'es' },
  plugins: [svelte({ configFile: false }), lessons()],
  build: { outDir: 'dist/site' },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
};

const executable = {
  name: 'executable',
  writeBundle: ({ dir }) => chmod(`${dir}/cluster-lab.js`, 0o755),
};

const cli = {
  publicDir: false,
  plugins: [lessons(), executable],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    rolldownOptions: { output: { entryFileNames: 'cluster-lab.js' } },
  },
};

export default defineConfig(({ mode }) => ({ cli })[mode] ?? site);
