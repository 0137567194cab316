// Builds all of dist/. Each mode of vite.config.js is one part of it.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { checkBudgets } from './build/budgets.js';

rmSync('dist', { recursive: true, force: true });
const outputs = {};
for (const mode of ['production', 'embed', 'offline', 'library', 'cli']) {
  const rolldownOptions = { checks: { bundlerTimings: false } };
  outputs[mode] = (await build({ mode, logLevel: 'warn', build: { rolldownOptions } })).output;
}

cpSync('src/library/public.d.ts', 'dist/library/index.d.ts');
cpSync('src/embed/public.d.ts', 'dist/embed/cluster-lab.d.ts');

// The site offers its widget and its offline copy, and a widget links to the full lab. So both
// folders get all three, and either can be published alone. The site's licences cover them all.
cpSync('dist/cluster-lab.html', 'dist/site/cluster-lab.html');
cpSync('dist/embed', 'dist/site', { recursive: true, force: false });
cpSync('dist/site', 'dist/embed', { recursive: true });

writeFileSync('dist/sizes.json', JSON.stringify(checkBudgets(outputs)));
