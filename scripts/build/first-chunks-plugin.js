// Left alone, the bundler cuts what a widget needs at once into dozens of chunks, which compress
// badly, and adds to them each part of a library that any lazy panel uses. So a trial build
// without the lazy code first finds what is really needed.
import { resolve } from 'node:path';
import { build, normalizePath } from 'vite';

/** These keep no state, so lazy code can have a copy of its own, with the functions that it uses. */
const STATELESS = /\/node_modules\/(d3-array|@noble\/hashes)\//;

// Svelte's index imports all of Svelte, and its package doesn't say that this has no effects.
const treeshake = {
  moduleSideEffects: [
    {
      test: /\/node_modules\/svelte\/(?!.*(init-operations|disclose-version))/,
      sideEffects: false,
    },
  ],
};

const withoutLazyCode = {
  name: 'without-lazy-code',
  resolveDynamicImport: () => ({ id: 'lazy', external: true }),
};

async function modulesOf(files, plugins) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutLazyCode, plugins()],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: files, treeshake, preserveEntrySignatures: 'exports-only' },
    },
  });
  return output.flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
}

/** `chunks` gives each chunk's name and first file, in the order that they load. */
export function firstChunks(chunks, plugins) {
  const chunkOf = new Map();

  const rank = (id) => chunks.findIndex(([chunk]) => chunk === chunkOf.get(id));
  let isSettled = false;

  /** A module also has functions for lazy code, and what those import must come no later. */
  function settle(context) {
    const waiting = [...chunkOf.keys()];
    for (const id of waiting) {
      for (const other of context.getModuleInfo(id)?.importedIds ?? []) {
        if (rank(other) <= rank(id)) continue;
        chunkOf.set(other, chunkOf.get(id));
        waiting.push(other);
      }
    }
    isSettled = true;
  }

  function name(id, context) {
    if (!isSettled) settle(context);
    const [, folder, language] = /^(.*)\/messages\.(en|ja)\.ts$/.exec(id) ?? [];
    if (!language) return chunkOf.get(id) ?? null;
    const chunk = chunkOf.get(`${folder}/messages.ts`);
    return chunk ? `${chunk}-messages.${language}` : null;
  }

  const groups = [{ name, debugName: 'first', includeDependenciesRecursively: false }];
  return {
    name: 'first-chunks',
    enforce: 'pre',
    config: () => ({
      build: {
        rolldownOptions: {
          treeshake,
          optimization: { inlineConst: { mode: 'all', pass: 2 } },
          output: { codeSplitting: { groups } },
        },
      },
    }),
    // A widget preloads nothing, but Vite would still wrap each import() in code that can.
    configResolved({ plugins }) {
      const kept = plugins.filter(({ name }) => name !== 'native:import-analysis-build');
      plugins.splice(0, Infinity, ...kept);
    },
    async buildStart() {
      const files = [];
      for (const [chunk, file] of chunks) {
        files.push(normalizePath(resolve(file)));
        for (const id of await modulesOf(files, plugins))
          if (!chunkOf.has(id)) chunkOf.set(id, chunk);
      }
    },
    async resolveId(specifier, importer) {
      if (
        chunkOf.has(importer) ||
        !(/^(d3-array|@noble)/.test(specifier) || STATELESS.test(importer))
      )
        return;
      const { id } = await this.resolve(specifier, importer);
      return chunkOf.has(id) ? `${id}?copy` : id;
    },
  };
}
