// Folds the site into one HTML file. A page on file:// may load no module, font or worker beside it.
import { readFileSync } from 'node:fs';
import { LICENSES } from './licenses-plugin.js';

const WORKER = /new Worker\(\s*new URL\(('[^']+)', import\.meta\.url\),[^)]*\)/g;

function inlineWorkers(code) {
  const imports = [];
  const replaced = code.replace(WORKER, (_, path) => {
    const name = `InlineWorker${imports.length}`;
    imports.push(`\nimport ${name} from ${path}?worker&inline';`);
    return `new ${name}()`;
  });
  return imports.length > 0 ? replaced + imports.join('') : undefined;
}

// Either would change where the HTML parser thinks the script ends.
const asScript = (code) => code.replace(/<(?=\/script|!--)/gi, '\\x3C');

function foldIntoPage(bundle) {
  const take = (pattern) => {
    const name = Object.keys(bundle).find((file) => pattern.test(file));
    const { code, source } = bundle[name];
    Reflect.deleteProperty(bundle, name);
    return String(code ?? source);
  };
  const icon = `data:image/svg+xml;base64,${readFileSync('public/favicon.svg', 'base64')}`;
  const inlined = [
    `<style>${take(/\.css$/)}</style>`,
    `<script type="text/plain" id="licenses">${asScript(take(new RegExp(LICENSES)))}</script>`,
    `<script type="module">${asScript(take(/^assets\/index.*\.js$/))}</script>`,
  ];
  return take(/^index\.html$/)
    .replace(/<script type="module".*<\/script>|<link rel="stylesheet".*>/g, '')
    .replace(/href=".*favicon\.svg"/, `href="${icon}"`)
    .replace('</head>', () => `${inlined.join('\n')}\n</head>`);
}

export const singleFile = (fileName) => ({
  name: 'single-file',
  transform: {
    order: 'pre',
    filter: { id: /\/src\/.*\.ts$/, code: 'new Worker(' },
    handler: inlineWorkers,
  },
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const source = foldIntoPage(bundle);
      const outside = Object.keys(bundle);
      if (outside.length > 0) this.error(`${fileName} would need ${outside.join(', ')} beside it.`);
      this.emitFile({ type: 'asset', fileName, source });
    },
  },
});
