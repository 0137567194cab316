import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// A folder imports only folders before it, and the front doors don't import each other.
const CORE = ['engine', 'clients', 'run', 'analysis', 'course'];
const DOORS = ['site', 'embed', 'cli', 'library'];
const LAYERS = [...CORE, 'views'];

const layerRule = (folder, forbidden) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
            message: `src/${folder} may not depend on that folder: see docs/architecture.md.`,
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  LAYERS.map((folder, index) => layerRule(folder, [...LAYERS.slice(index + 1), ...DOORS])),
  DOORS.map((door) =>
    layerRule(
      door,
      DOORS.filter((other) => other !== door),
    ),
  ),
  {
    // A script and a seed must fix a run completely.
    files: CORE.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'performance'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
