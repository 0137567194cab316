import type { Bytes } from '../../engine/bytes';
import { keySlot } from '../../engine/cluster/key-slot';
import { randomBelow, type Random } from '../../engine/simulation/random';
import { issue, type Order } from './requests';
import type { App, Traffic, Workload } from './state';

// Requests that fall due within this long leave together, which keeps the steps of a run few.
const TICK_US = 10_000;
const HOT_PERCENT = 80;
const HOT_TAG = 'hot';

/** About Zipf's law: each doubling of the rank gets the same share of the requests. */
function skewedBelow(random: Random, bound: number): number {
  const low = 2 ** randomBelow(random, 32 - Math.clz32(bound));
  return low - 1 + randomBelow(random, Math.min(low, bound + 1 - low));
}

function pickKey(random: Random, { key, shape, keys, prefix, tag, tags }: Workload): Bytes {
  if (key !== undefined) return key;
  const index = shape === 'skewed' ? skewedBelow(random, keys) : randomBelow(random, keys);
  const isTagged = shape === 'hot-tag' ? randomBelow(random, 100) < HOT_PERCENT : tag !== undefined;
  if (!isTagged) return `${prefix}${index}`;
  return `{${tag ?? HOT_TAG}${tags > 1 ? `:${index % tags}` : ''}}:${prefix}${index}`;
}

function nextOrder(random: Random, traffic: Traffic): Order {
  const { workload } = traffic;
  const key = pickKey(random, workload);
  const isWrite = randomBelow(random, 100) < workload.writePercent;
  const serial = ++traffic.issued;
  const write = workload.write === 'incr' ? ['INCR', key] : ['SET', key, `${serial}`];
  return {
    command: Object.freeze(isWrite ? write : ['GET', key]),
    slot: keySlot(key),
    wait: isWrite ? workload.wait : undefined,
    line: undefined,
  };
}

export function nextIssueUs({ workload, startUs, issued }: Traffic): number {
  return startUs + Math.ceil((issued * 1_000_000) / workload.rate / TICK_US) * TICK_US;
}

/** The rate is kept whatever the replies do, as it is by many independent users. */
export function issueDueTraffic(app: App): void {
  const { client, sim } = app;
  while (client.traffic && nextIssueUs(client.traffic) <= sim.world.nowUs) {
    const { traffic } = client;
    const { pipeline, count = Infinity } = traffic.workload;
    const length = Math.min(pipeline, count - traffic.issued);
    const orders = Array.from({ length }, () => nextOrder(client.random, traffic));
    if (traffic.issued >= count) client.traffic = undefined;
    issue(app, orders);
  }
}
