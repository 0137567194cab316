import { chmod } from 'node:fs/promises';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { calculator } from './scripts/build/calculator-plugin.js';
import { firstChunk } from './scripts/build/first-chunk-plugin.js';
import { lean } from './scripts/build/lean-plugin.js';
import { lessons } from './scripts/build/lessons-plugin.js';
import { licenses } from './scripts/build/licenses-plugin.js';
import { noHydration } from './scripts/build/no-hydration-plugin.js';
import { onDemand } from './scripts/build/on-demand-plugin.js';
import { shadowStyles, shortScopes } from './scripts/build/shadow-styles-plugin.js';
import { singleFile } from './scripts/build/single-file-plugin.js';

const views = (compilerOptions = {}) => [svelte({ configFile: false, compilerOptions }), lessons()];
const UNSPLIT = { output: { codeSplitting: false } };

const site = () => ({
  base: './',
  // So that a worker, too, loads Lua and grep only if its script needs them.
  worker: { format: 'es' },
  plugins: [views(), licenses({ hasFonts: true }), onDemand()],
  server: { watch: { ignored: ['**/dist/**'] } },
  optimizeDeps: { entries: 'index.html' },
  build: { outDir: 'dist/site', reportCompressedSize: false },
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});

const offline = () => ({
  base: './',
  publicDir: false,
  // Chromium starts no module worker from a page on file://.
  worker: { format: 'iife', rolldownOptions: UNSPLIT },
  plugins: [views(), licenses({ hasFonts: true }), singleFile('cluster-lab.html')],
  build: {
    outDir: 'dist',
    emptyOutDir: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: UNSPLIT,
  },
});

const widget = () => [lean(), views({ cssHash: shortScopes() }), noHydration(), shadowStyles()];
const LOADER = 'src/embed/cluster-lab.ts';

const embed = () => ({
  base: './',
  publicDir: false,
  // A host's bundler copies a worker as one file.
  worker: { format: 'es', rolldownOptions: UNSPLIT },
  plugins: [
    firstChunk({
      loader: LOADER,
      first: ['src/embed/mount.ts', 'src/views/widget/script-form.ts'],
      plugins: widget,
    }),
    calculator(widget),
    widget(),
    licenses(),
  ],
  build: {
    outDir: 'dist/embed',
    assetsDir: 'chunks',
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      input: LOADER,
      output: { entryFileNames: 'cluster-lab.js' },
    },
  },
});

const library = () => ({
  publicDir: false,
  plugins: [licenses()],
  build: {
    outDir: 'dist/library',
    lib: { entry: 'src/library/index.ts', formats: ['es'], fileName: 'index' },
    reportCompressedSize: false,
  },
});

const executable = {
  name: 'executable',
  writeBundle: ({ dir }) => chmod(`${dir}/cluster-lab.js`, 0o755),
};

const cli = () => ({
  publicDir: false,
  plugins: [lessons(), licenses(), executable],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    // Beside the program, so that each chunk finds the rest of dist/ in the same place.
    assetsDir: '',
    rolldownOptions: { output: { entryFileNames: 'cluster-lab.js' } },
  },
});

export default defineConfig(({ mode }) => (({ offline, embed, library, cli })[mode] ?? site)());
