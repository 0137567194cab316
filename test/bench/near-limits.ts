import { slotOwners } from '../../src/engine/slot-owners';
import { countSlots } from '../../src/engine/cluster/slot-ranges';
import { Run } from '../../src/run/run';
import { cpuSeconds, percentile, rounded, wallMs, type Figure } from './figure';
import { openAfter, timeAndWeigh } from './runs';
import { createLine, failoverEachMinute, TRAFFIC_LINE } from './scripts';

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

export const day = async (): Promise<Figure[]> => [
  await timeAndWeigh('History of a day less a minute, 6 nodes', failoverEachMinute(6, 24 * 60 - 1)),
];

async function timeFix(slots: number): Promise<Figure> {
  const forget = `redis-cli --cluster call 127.0.0.1:7001 cluster delslotsrange 0 ${slots - 1}`;
  const fix = 'echo yes | redis-cli --cluster fix 127.0.0.1:7001';
  const run = await openAfter(`lab create --replicas 0\n${forget}\n${fix}`, 2);
  const value = cpuSeconds(() => run.finish());
  const owners = slotOwners(run.world);
  if (countSlots(owners) !== 16384) throw new Error(`${countSlots(owners)} slots are covered.`);
  const measure = `\`--cluster fix\` of ${rounded(slots)} uncovered slots`;
  return { measure, value, unit: 's of CPU', note: `it leaves ${rounded(owners.length)} ranges` };
}

export const fix = async (): Promise<Figure[]> => [await timeFix(16384), await timeFix(4096)];
