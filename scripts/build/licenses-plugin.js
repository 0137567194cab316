// Vite lists the licences of the code that it bundles. This adds the lab's own, and the fonts'.
import { readFileSync } from 'node:fs';

export const LICENSES = 'licenses.txt';

const FONTS = ['@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono'];

const section = (title, file) => `\n## ${title}\n\n${readFileSync(file, 'utf8')}`;

export const licenses = ({ hasFonts = false } = {}) => ({
  name: 'licenses',
  config: () => ({ build: { license: { fileName: LICENSES } } }),
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const fonts = hasFonts ? FONTS : [];
      bundle[LICENSES].source += [
        ...fonts.map((name) => section(name, `node_modules/${name}/LICENSE`)),
        section('Cluster Lab', 'LICENSE'),
      ].join('');
    },
  },
});
