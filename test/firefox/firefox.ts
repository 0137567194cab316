import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

function findFirefox() {
  const { FIREFOX_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) =>
    ['firefox-esr', 'firefox'].map((name) => join(folder, name)),
  );
  const found = (FIREFOX_PATH ? [FIREFOX_PATH] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error('No Firefox. Install one (Debian: firefox-esr), or set FIREFOX_PATH.');
}

async function waitFor<T>(what: string, find: () => T | Promise<T>) {
  for (const endMs = Date.now() + PATIENCE_MS; Date.now() < endMs; await sleep(200)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Firefox: gave up waiting for ${what}`);
}

/** A WebDriver BiDi session. `errors` gathers what pages log as errors. */
async function connect(address: string) {
  const socket = new WebSocket(`${address}/session`);
  const waiting = new Map<number, (reply) => void>();
  const errors: string[] = [];
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== 'event') waiting.get(message.id)?.(message);
    else if (message.params.level === 'error') errors.push(message.params.text);
  };
  await once(socket, 'open');
  async function send(method: string, params: object) {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const reply = await new Promise((resolve) => waiting.set(id, resolve));
    if (reply.type === 'error') throw new Error(`Firefox: ${method}: ${reply.message}`);
    return reply.result;
  }
  const { capabilities } = await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await send('browsingContext.create', { type: 'tab' });

  async function evaluate(expression: string) {
    const call = { expression, target: { context }, awaitPromise: true };
    const { result, exceptionDetails } = await send('script.evaluate', call);
    if (exceptionDetails) throw new Error(`Firefox: ${expression}: ${exceptionDetails.text}`);
    return result.value;
  }

  return {
    version: capabilities.browserVersion,
    errors,
    evaluate,
    until: (expression: string) => waitFor(expression, () => evaluate(`!!(${expression})`)),
    async open(url: string, width: number, height: number) {
      // Only a hash may differ from the last address, which wouldn't load the page afresh.
      await send('browsingContext.navigate', { context, url: 'about:blank', wait: 'complete' });
      await send('browsingContext.setViewport', { context, viewport: { width, height } });
      await send('browsingContext.navigate', { context, url, wait: 'complete' });
    },
    async screenshot(file: string) {
      const { data } = await send('browsingContext.captureScreenshot', { context });
      writeFileSync(file, data, 'base64');
    },
  };
}

export type Firefox = Awaited<ReturnType<typeof connect>>;

/** Playwright sends commands that Firefox ESR doesn't know, so it is driven directly. */
export async function withFirefox(use: (firefox: Firefox) => Promise<void>) {
  const executable = findFirefox();
  const profile = mkdtempSync(join(tmpdir(), 'cluster-lab-firefox-'));
  const flags = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port=0'];
  const child = spawn(executable, flags, { stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let printed = '';
  child.stderr.on('data', (text) => (printed += text));
  try {
    const address = await waitFor('it to listen', () => {
      if (child.exitCode !== null) throw new Error(`Firefox didn't start: ${printed}`);
      return /listening on (ws:\S+)/.exec(printed)?.[1];
    });
    await use(await connect(address));
  } finally {
    child.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
