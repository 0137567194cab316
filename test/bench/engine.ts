import { slotOwners } from '../../src/engine/slot-owners';
import type { Run } from '../../src/run/run';
import { cpuSeconds, percentile, rounded, type Figure } from './figure';
import { openAfter, timeAndWeigh } from './runs';
import { failoverEachMinute, reshardLine } from './scripts';

const SEEKS = 100;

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

export const history = async (): Promise<Figure[]> => [
  await timeAndWeigh('History of 10 minutes, 30 nodes', failoverEachMinute(30, 10), 32),
  await timeAndWeigh('History of an hour, 30 nodes', failoverEachMinute(30, 60), 64),
];

async function timeReshard(slots: number) {
  const run = await openAfter(`lab create\nlab fill 100000\n${reshardLine(slots)}`, 2);
  const firstStep = run.world.step;
  const seconds = cpuSeconds(() => run.finish());
  const [moved] = slotOwners(run.world);
  if (moved?.last !== slots - 1) throw new Error(`The reshard stopped at slot ${moved?.last}.`);
  return { seconds, steps: run.world.step - firstStep };
}

type Cost = Awaited<ReturnType<typeof timeReshard>>;

const compare = (measure: string, whole: Cost, tenth: Cost): Figure => ({
  measure,
  value: whole.seconds / tenth.seconds,
  unit: '×',
  note:
    `${whole.seconds.toFixed(2)} s and ${tenth.seconds.toFixed(2)} s; ` +
    `${rounded(whole.steps)} and ${rounded(tenth.steps)} steps`,
});

export async function reshard(): Promise<Figure[]> {
  const { seconds } = await timeReshard(4096);
  // V8 is still compiling during the first tenth, and its threads' time counts.
  const firstTenth = await timeReshard(410);
  const second = await timeReshard(4096);
  const laterTenths = [await timeReshard(410), await timeReshard(410), await timeReshard(410)];
  const [, laterTenth] = laterTenths.sort((a, b) => a.seconds - b.seconds);
  return [
    {
      measure: 'Reshard of 4,096 slots, 100,000 keys',
      value: seconds,
      unit: 's of CPU',
      atMost: 5,
    },
    compare('The same against 410 slots (about 10 is linear)', second, firstTenth),
    compare('The same against 410 slots, once compiled', second, laterTenth!),
  ];
}
