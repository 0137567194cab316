import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import config from '../../playwright.config';
import { sandboxLink } from '../../src/run/sandbox-link';
import { commandInput, terminalLog } from '../browser/workbench';
import { percentile, rounded, type Figure } from './figure';
import { createLine, reshardLine, TRAFFIC_LINE } from './scripts';

/** In microseconds. `tdur` is the thread's CPU time, which other processes can't stretch. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  tdur?: number;
}

const WATCH_MS = 4000;
const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

async function enter(page: Page, line: string) {
  await commandInput(page).fill(line);
  await commandInput(page).press('Enter');
}

/** The main thread's tasks in the sandbox while `act` runs, each with its animation callbacks. */
async function trace(setup: string, act: (page: Page) => Promise<void>) {
  const server = await preview({
    configFile: false,
    build: { outDir: process.env.LAB_DIST },
    preview: { host: '127.0.0.1', port: Number(process.env.LAB_PORT ?? 0) },
  });
  const browser = await chromium.launch(config.use!.launchOptions);
  try {
    const page = await browser.newPage({ viewport: config.use!.viewport, locale: 'en-US' });
    await page.goto(server.resolvedUrls!.local[0] + sandboxLink({ setup }));
    await terminalLog(page).getByText(setup.split('\n').at(-1)!).waitFor({ timeout: 120_000 });
    await browser.startTracing(page, { categories: CATEGORIES });
    await act(page);
    const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const callbacks = events.filter(({ name, dur }) => name === 'FireAnimationFrame' && dur);
    const { pid, tid } = callbacks[0]!;
    return events
      .filter((task) => task.name === 'RunTask' && task.pid === pid && task.tid === tid && task.dur)
      .map((task) => ({
        ...task,
        callbacks: callbacks.filter(({ ts }) => ts >= task.ts && ts < task.ts + task.dur),
      }));
  } finally {
    await browser.close();
    await server.close();
  }
}

type Tasks = Awaited<ReturnType<typeof trace>>;

const cpuMs = ({ tdur = 0 }: TraceEvent) => tdur / 1000;
const clockMs = ({ dur }: TraceEvent) => dur / 1000;

function scriptPerFrame(tasks: Tasks, scene: string): Figure {
  const frames = tasks.filter(({ callbacks }) => callbacks.length > 0);
  const p95 = (ms: typeof cpuMs) =>
    percentile(
      frames.map(({ callbacks }) => callbacks.reduce((sum, event) => sum + ms(event), 0)),
      0.95,
    );
  const note = `${frames.length} frames; ${rounded(p95(clockMs))} ms by the clock`;
  const measure = `Script per frame, p95, ${scene}`;
  return { measure, value: p95(cpuMs), unit: 'ms', atMost: 8, note };
}

function longestTask(tasks: Tasks, scene: string): Figure {
  const note = `${rounded(percentile(tasks.map(clockMs), 1))} ms by the clock`;
  const value = percentile(tasks.map(cpuMs), 1);
  return { measure: `Longest task, ${scene}`, value, unit: 'ms', atMost: 100, note };
}

const setupWithTraffic = (nodes: number) => `${createLine(nodes)}\n${TRAFFIC_LINE}`;

export async function frames(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const nodes of [6, 30]) {
    const tasks = await trace(setupWithTraffic(nodes), async (page) => {
      await page.waitForTimeout(WATCH_MS);
      await page.getByRole('combobox', { name: 'Speed' }).selectOption('real');
      await page.waitForTimeout(WATCH_MS);
    });
    const scene = `${nodes} nodes, 1,000 requests a second`;
    figures.push(scriptPerFrame(tasks, scene), longestTask(tasks, scene));
  }
  return figures;
}

/** Watches a long line at the story's pace, and then at full speed, which a next line asks for. */
const watchLine = (line: string) => async (page: Page) => {
  await enter(page, line);
  await page.waitForTimeout(WATCH_MS);
  await enter(page, 'redis-cli -p 7001 ping');
  await page.waitForTimeout(WATCH_MS);
};

export async function tasks(): Promise<Figure[]> {
  const sleep = await trace(setupWithTraffic(30), watchLine('sleep 3600'));
  const keys = `lab create\nlab fill 100000\n${TRAFFIC_LINE}`;
  const reshard = await trace(keys, watchLine(reshardLine(4096)));
  return [
    longestTask(sleep, '`sleep 3600`, 30 nodes, with that traffic'),
    longestTask(reshard, 'reshard of 4,096 slots, 100,000 keys, with that traffic'),
  ];
}
