import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { build } from 'vite';
import { OTHER_ROWS, USUAL_ROWS } from './rows';

const FOLDER = 'node_modules/.cache/bench';
const [usual, other] = [Object.keys(USUAL_ROWS), Object.keys(OTHER_ROWS)];
const asked = process.argv.slice(2);
if (asked.some((name) => !usual.includes(name) && !other.includes(name))) {
  console.error(`Usage: npm run bench -- [ROW...]

By default: ${usual.join(', ')}
When named: ${other.join(', ')}
See docs/performance.md.`);
  process.exit(2);
}
const names = asked.length > 0 ? asked : usual;

// Bundled as the product is. tsx wraps each closure to keep its name, which slows the engine.
await build({
  logLevel: 'error',
  publicDir: false,
  mode: 'cli',
  ssr: { external: ['vite', '@playwright/test'] },
  build: { ssr: 'test/bench/measure.ts', outDir: FOLDER },
});
const site = process.env.LAB_DIST ?? `${FOLDER}/site`;
if (!process.env.LAB_DIST && (names.includes('frames') || names.includes('tasks'))) {
  await build({ logLevel: 'error', build: { outDir: site } });
}

const loads = [loadavg()[0]!];
console.log('| measure | figure | target | | notes |\n| --- | --- | --- | --- | --- |');
for (const name of names) {
  // A process for each, so that no row inherits another's heap or compiled code.
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', `${FOLDER}/cluster-lab.js`, name],
    { stdio: 'inherit', env: { ...process.env, LAB_DIST: site } },
  );
  if (status !== 0) process.exitCode = 1;
  loads.push(loadavg()[0]!);
}
console.log(
  `\n${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}, ` +
    `load average ${Math.min(...loads).toFixed(1)} to ${Math.max(...loads).toFixed(1)}.`,
);
