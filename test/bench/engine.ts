import { slotOwners } from '../../src/engine/slot-owners';
import { Run } from '../../src/run/run';
import { cpuSeconds, heldMegabytes, percentile, rounded, wallMs, type Figure } from './figure';
import { createLine, failoverEachMinute, reshardLine, TRAFFIC_LINE } from './scripts';

const SEEKS = 100;

/** A run that has played its first lines. */
async function openAfter(script: string, lines: number): Promise<Run> {
  const run = await Run.open(script);
  const { shell } = run.state;
  while (shell.nextLine < lines || shell.lastEndUs === undefined) run.finish(1);
  return run;
}

async function playFailovers(nodes: number, minutes: number) {
  const run = await openAfter(failoverEachMinute(nodes, minutes), 1);
  const seconds = cpuSeconds(() => run.finish());
  const promotions = run.facts.filter(({ type }) => type === 'promoted').length;
  if (promotions < minutes) throw new Error(`${promotions} failovers in ${minutes} minutes.`);
  return { run, seconds };
}

export async function speed(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [nodes, minutes, atLeast] of [
    [6, 60, 1500],
    [30, 10, 400],
    [100, 2, 40],
  ] as const) {
    const speeds: number[] = [];
    while (speeds.length < 3)
      speeds.push((60 * minutes) / (await playFailovers(nodes, minutes)).seconds);
    figures.push({
      measure: `Simulated seconds per CPU second, ${nodes} nodes`,
      value: percentile(speeds, 0.5),
      unit: '×',
      atLeast,
      note: `${minutes} minutes, three times: ${speeds.map(rounded).join('; ')}`,
    });
  }
  return figures;
}

function timeSeeks(run: Run, measure: string, atMost: number): Figure {
  const endUs = run.history.frontier.atUs;
  const times: number[] = [];
  for (let index = 0; index < SEEKS; index++) {
    // A stride that is prime to the count visits every place, jumping both ways.
    const atUs = (endUs * ((index * 77) % SEEKS)) / SEEKS;
    const tries: number[] = [];
    while (tries.length < 2) {
      run.seekTime(0);
      tries.push(1000 * cpuSeconds(() => run.seekTime(atUs)));
    }
    times.push(Math.min(...tries));
  }
  const note = `median ${rounded(percentile(times, 0.5))} ms`;
  return { measure, value: Math.max(...times), unit: 'ms of CPU', atMost, note };
}

export async function seek(): Promise<Figure[]> {
  const measure = (nodes: number) => `Slowest seek in 10 minutes, ${nodes} nodes`;
  return [
    timeSeeks((await playFailovers(6, 10)).run, measure(6), 16),
    timeSeeks((await playFailovers(30, 10)).run, measure(30), 50),
  ];
}

async function timeAndWeigh(measure: string, script: string, atMost?: number): Promise<Figure> {
  const before = heldMegabytes();
  const run = await Run.open(script);
  const seconds = cpuSeconds(() => run.finish());
  const value = heldMegabytes() - before;
  const note = `${rounded(run.world.step)} steps, ${rounded(seconds)} s of CPU`;
  return { measure, value, unit: 'MB', atMost, note };
}

export const history = async (): Promise<Figure[]> => [
  await timeAndWeigh('History of 10 minutes, 30 nodes', failoverEachMinute(30, 10), 32),
  await timeAndWeigh('History of an hour, 30 nodes', failoverEachMinute(30, 60), 64),
];

async function timeReshard(slots: number): Promise<number> {
  const run = await openAfter(`lab create\nlab fill 100000\n${reshardLine(slots)}`, 2);
  const seconds = cpuSeconds(() => run.finish());
  const [moved] = slotOwners(run.world);
  if (moved?.last !== slots - 1) throw new Error(`The reshard stopped at slot ${moved?.last}.`);
  return seconds;
}

export async function reshard(): Promise<Figure[]> {
  const whole = await timeReshard(4096);
  const tenth = await timeReshard(410);
  const again = await timeReshard(4096);
  return [
    { measure: 'Reshard of 4,096 slots, 100,000 keys', value: whole, unit: 's of CPU', atMost: 5 },
    {
      measure: 'The same against 410 slots (about 10 is linear)',
      value: again / tenth,
      unit: '×',
      note: `${again.toFixed(2)} s and ${tenth.toFixed(2)} s, both warm`,
    },
  ];
}

export const traffic = async (): Promise<Figure[]> => [
  await timeAndWeigh(
    'History of 5 minutes at 1,000 requests a second',
    `lab create\n${TRAFFIC_LINE}\nsleep 300`,
  ),
];

export const keys = async (): Promise<Figure[]> => [
  await timeAndWeigh('A million keys, each with a replica', 'lab create\nlab fill 1000000'),
];

export async function nodes(): Promise<Figure[]> {
  const run = await Run.open(`${createLine(200)}\nsleep 10`);
  const createSeconds = cpuSeconds(() => run.finish());
  const times: number[] = [];
  while (times.length < 5) {
    times.push(await wallMs(() => run.submit('redis-cli -p 7001 ping')));
    run.finish();
  }
  return [
    { measure: 'Create 200 nodes and play 10 s', value: createSeconds, unit: 's of CPU' },
    { measure: 'Accept a typed line, 200 nodes', value: percentile(times, 0.5), unit: 'ms' },
  ];
}
