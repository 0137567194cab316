// Left alone, the bundler cuts what a widget needs at once into dozens of chunks, which compress
// badly, and adds to them each part of a library that any lazy panel uses. So a trial build
// without the lazy code first finds what is really needed, and that becomes one chunk.
import { build } from 'vite';

/** These keep no state, so lazy code can have a copy of its own, with the functions that it uses. */
const STATELESS = /(^|\/node_modules\/)(d3-array|@noble\/hashes)(\/|$)/;

// Svelte's index imports all of Svelte, and its package doesn't say that this has no effects.
const SVELTE = /\/node_modules\/svelte\/(?!.*(init-operations|disclose-version))/;
const treeshake = { moduleSideEffects: [{ test: SVELTE, sideEffects: false }] };
const optimization = { inlineConst: { mode: 'all', pass: 2 } };

const withoutLazyCode = {
  name: 'without-lazy-code',
  resolveDynamicImport: () => ({ id: 'lazy', external: true }),
};

async function modulesOf(input, plugins) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutLazyCode, plugins()],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: { input, treeshake, preserveEntrySignatures: 'exports-only' },
    },
  });
  return output.flatMap(({ modules = {} }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
}

/** One chunk for what the files in `first` import, less what the loader already has. */
export function firstChunk({ loader, first, plugins }) {
  let members;

  /** Its words make one more chunk for each language. */
  function name(id) {
    const [, folder, language] = /^(.*)\/messages\.(en|ja)\.ts$/.exec(id) ?? [];
    if (language) return members.has(`${folder}/messages.ts`) ? `widget.${language}` : null;
    return members.has(id) ? 'widget' : null;
  }

  const groups = [{ name, debugName: 'widget', includeDependenciesRecursively: false }];
  return {
    name: 'first-chunk',
    enforce: 'pre',
    config: () => ({
      build: {
        rolldownOptions: { treeshake, optimization, output: { codeSplitting: { groups } } },
      },
    }),
    // A widget preloads nothing, but Vite would still wrap each import() in code that can.
    configResolved(config) {
      const kept = config.plugins.filter(
        (plugin) => plugin.name !== 'native:import-analysis-build',
      );
      config.plugins.splice(0, Infinity, ...kept);
    },
    async buildStart() {
      members = new Set(await modulesOf(first, plugins));
      for (const id of await modulesOf(loader, plugins)) members.delete(id);
    },
    async resolveId(specifier, importer) {
      if (members.has(importer) || !(STATELESS.test(specifier) || STATELESS.test(importer))) return;
      const { id } = await this.resolve(specifier, importer);
      return members.has(id) ? `${id}?copy` : id;
    },
  };
}
