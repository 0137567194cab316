// What a reader downloads before they can act. test/browser/budgets.spec.ts checks these sums
// against what Chromium really fetches.
import { gzipSync } from 'node:zlib';

const WIDGET = {
  mode: 'embed',
  mostBytes: 110_000,
  needs: ['embed/cluster-lab.ts', 'embed/mount.ts', 'widget/script-form.ts'],
};

/** `needs` names the modules that are loaded; whatever they import statically comes with them. */
export const BUDGETS = {
  loader: { mode: 'embed', mostBytes: 5_000, needs: ['embed/cluster-lab.ts'] },
  widget: WIDGET,
  'widget in Japanese': { ...WIDGET, language: 'ja' },
  'first lesson': {
    mode: 'production',
    mostBytes: 170_000,
    needs: [
      'site/main.ts',
      'lesson/LessonPage.svelte',
      'virtual:course/en',
      'virtual:course/en/why-shard',
      'sharding/ShardingComparison.svelte',
    ],
  },
};

export const gzippedBytes = (content) => gzipSync(content, { level: 9 }).length;

/** `output` is a build's list of chunks and assets. */
function weigh(output, needs, language = 'en') {
  const byName = new Map(output.map((file) => [file.fileName, file]));
  const chunkWith = (ending) => {
    const chunk = output.find(({ moduleIds }) => moduleIds?.some((id) => id.endsWith(ending)));
    if (!chunk) throw new Error(`A budget names ${ending}, which the build doesn't have.`);
    return chunk.fileName;
  };
  const loaded = new Set(needs.map(chunkWith));
  for (const name of loaded) {
    const { imports = [], dynamicImports = [], viteMetadata } = byName.get(name);
    // Code waits for its words before it draws anything.
    const words = dynamicImports.filter((other) =>
      new RegExp(`(messages|widget)\\.${language}-`).test(other),
    );
    for (const other of [...imports, ...words, ...(viteMetadata?.importedCss ?? [])]) {
      loaded.add(other);
    }
  }
  const files = [...loaded].map((name) => byName.get(name));
  return files.reduce((sum, { code, source }) => sum + gzippedBytes(code ?? source), 0);
}

/** Prints and returns each size. Throws if one is over its budget. */
export function checkBudgets(outputs) {
  const sizes = Object.entries(BUDGETS).map(([name, { mode, mostBytes, needs, language }]) => {
    const bytes = weigh(outputs[mode], needs, language);
    const report = `${name}: ${(bytes / 1000).toFixed(1)} kB gzipped`;
    const budget = `its budget of ${mostBytes / 1000} kB`;
    if (bytes > mostBytes) throw new Error(`${report}, over ${budget}`);
    console.log(`${report}, within ${budget}`);
    return [name, bytes];
  });
  return Object.fromEntries(sizes);
}
