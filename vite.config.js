import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const site = {
  base: './',
  plugins: [svelte({ configFile: false })],
  build: { outDir: 'dist/site' },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
};

const cli = {
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    rolldownOptions: { output: { entryFileNames: 'cluster-lab.js' } },
  },
};

export default defineConfig(({ mode }) => ({ cli })[mode] ?? site);
