// Keeps a widget's CSS in the chunks that need it: see src/embed/styles.ts.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';

const CSS_IMPORT = /^[ \t]*import\s+(['"])([^'"]+\.css)\1;?/gm;

const asText = (id) => (id.includes('?') ? id.replace('?', '?inline&') : `${id}?inline`);

function adoptImports(code) {
  let count = 0;
  const replaced = code.replace(CSS_IMPORT, (_, __, id) => {
    const name = `__css${count++}`;
    return `import ${name} from ${JSON.stringify(asText(id))}; __addStyles(${name});`;
  });
  const styles = JSON.stringify(normalizePath(resolve('src/embed/styles.ts')));
  if (count === 0) return undefined;
  // No row has moved, so the source map stands.
  return { code: `${replaced}\nimport { addStyles as __addStyles } from ${styles};`, map: null };
}

export const shadowStyles = () => ({
  name: 'shadow-styles',
  enforce: 'post',
  transform: { filter: { id: /\/src\/.*\.(svelte|ts)$/, code: '.css' }, handler: adoptImports },
});

/** Svelte's `cssHash`. In a shadow root, a component's class need differ only from the lab's others. */
export function shortScopes() {
  const files = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.svelte'));
  const paths = files.sort().map((file) => resolve('src', file));
  return ({ filename }) => `_${paths.indexOf(resolve(filename)).toString(36)}`;
}
