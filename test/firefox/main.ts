import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { preview } from 'vite';
import { toText } from '../../src/engine/bytes';
import { Run } from '../../src/run/run';
import { sandboxLink } from '../../src/run/sandbox-link';
import { withFirefox, type Firefox } from './firefox';

const { LAB_DIST = 'dist/site' } = process.env;
const PICTURES = 'test-results/firefox';

// Node IDs, timestamps, offsets and message counts all change with one different random draw.
const SCRIPT = `lab create
lab fill 300
lab latency 3 --jitter 2
lab traffic start --rate 20 --workload skewed
redis-cli --cluster reshard 127.0.0.1:7001 --cluster-from @7001 --cluster-to @7002 --cluster-slots 10 --cluster-yes
lab kill 7003
sleep 25
lab start 7003
sleep 8
lab client stats app
redis-cli -p 7006 info replication
redis-cli -p 7001 cluster nodes
redis-cli -p 7002 cluster info`;

async function compareRuns(firefox: Firefox, seed: number) {
  const run = await Run.open(SCRIPT, { seed });
  run.finish();
  const printed = run.terminalEvents.map((event) => (event.type === 'print' ? event.text : ''));
  const expected = toText(printed.join('')).replaceAll('\r', '');
  assert.match(expected, /7006@17006 master/);

  await firefox.open(site + sandboxLink({ script: SCRIPT, seed, cursor: run.cursor }), 1440, 900);
  await firefox.until(`document.querySelector('[role=log]')?.textContent.includes('cluster_size')`);
  const shown = await firefox.evaluate(
    `[...document.querySelectorAll('[role=log] > :not(:has(span))')].map((row) => row.textContent).join('')`,
  );
  assert.equal(shown, expected);
  console.log(`seed ${seed}: the same ${expected.length} characters as in Node`);
  return expected;
}

async function drawPage(firefox: Firefox, route: string, picture: string, width: number) {
  await firefox.open(`${site}#/${route}`, width, 900);
  await firefox.until(`document.querySelector('${picture}')?.getBoundingClientRect().width > 20`);
  await firefox.evaluate('document.fonts.ready');
  const overflow = await firefox.evaluate('document.documentElement.scrollWidth - innerWidth');
  assert.ok(overflow <= 0, `${route} scrolls sideways by ${overflow} px`);
  const file = `${PICTURES}/${route.replace('/', '-')}-${width}.png`;
  await firefox.screenshot(file);
  console.log(`${route} at ${width} px: ${file}`);
}

const server = await preview({
  build: { outDir: LAB_DIST },
  preview: { host: '127.0.0.1', port: 0 },
});
const [site] = server.resolvedUrls!.local;
mkdirSync(PICTURES, { recursive: true });
try {
  await withFirefox(async (firefox) => {
    console.log(`Firefox ${firefox.version}`);
    const outputs = new Set();
    for (const seed of [1, 2, 987_654_321]) outputs.add(await compareRuns(firefox, seed));
    assert.equal(outputs.size, 3, 'the output should depend on the seed');
    for (const width of [1440, 390]) {
      await drawPage(firefox, 'lesson/election', '.stage [role=button]', width);
      await drawPage(firefox, 'lesson/why-shard', '.scheme [role=img]', width);
      await drawPage(firefox, 'sandbox', '[role=tabpanel] table', width);
    }
    assert.deepEqual(firefox.errors, []);
  });
} finally {
  await server.close();
}
