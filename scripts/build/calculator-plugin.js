// A widget's first chunk holds the engine, so the calculator gets a bundle of its own.
import { build } from 'vite';

const NEEDED = /calculator-form|messages\.(en|ja)/;

const withoutOtherForms = {
  name: 'without-other-forms',
  resolveDynamicImport: (specifier) => (NEEDED.test(specifier) ? undefined : '\0nothing'),
  load: (id) => (id === '\0nothing' ? 'export {};' : undefined),
};

async function bundle(input, plugins) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [withoutOtherForms, plugins()],
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'exports-only',
        output: { codeSplitting: false },
      },
    },
  });
  return output[0].code;
}

export const calculator = (plugins) => ({
  name: 'calculator',
  load: {
    filter: { id: /\/src\/embed\/mount-calculator\.ts$/ },
    handler: (id) => bundle(id, plugins),
  },
});
