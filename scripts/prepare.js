// npm runs this for a tarball and for an install from git, which both need dist/. It also runs it
// for `npm install` and `npx` in a clone, which shouldn't have to wait for a build.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { sep } from 'node:path';

const { npm_command: command, INIT_CWD: calledFrom = '' } = process.env;
const isInClone = `${calledFrom}${sep}`.startsWith(`${process.cwd()}${sep}`);

// Standard output is left to npm, which prints the tarball's name there.
const run = (script) => execFileSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });

if (!isInClone || command === 'pack' || command === 'publish') {
  if (!existsSync('node_modules/vite')) run('scripts/install.js');
  run('scripts/build.js');
}
