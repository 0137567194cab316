import type { App, Workload } from '../../../clients/app/state';
import { issueDueTraffic } from '../../../clients/app/traffic';
import { toBytes, type Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { checkLimit, LIMITS } from '../../../engine/limits';
import { inLab, type Lab, type LabProgram } from '../../lab-program';
import { usageError } from '../verb';
import { addClient, findClient } from './client';
import { drive } from './host';
import { Options } from './options';
import { TRAFFIC_USAGE } from './verbs';
import { actAndWatch } from './watch';

const DEFAULT_CLIENT = 'app';
const [LEAST_RATE, MOST_KEYS, MOST_KEY_BYTES] = [0.01, 100_000, 200];
const [MOST_PIPELINED, MOST_WAIT_MS, MOST_REQUESTS] = [1000, 60_000, 10_000_000];

function parseWorkload(words: readonly string[]): Workload {
  const given = new Options(words, TRAFFIC_USAGE.start);
  const keyPart = (name: string): Bytes | undefined => {
    const text = given.text(name);
    if (text === undefined) return undefined;
    const bytes = toBytes(text);
    if (bytes.length <= MOST_KEY_BYTES) return bytes;
    throw new LabError('app.tooLong', { name, limit: MOST_KEY_BYTES });
  };
  const rate = given.number('rate', LEAST_RATE, LIMITS.requestsPerSecond, false) ?? 100;
  const replicas = given.number('wait', 0, LIMITS.nodes);
  const timeoutMs = given.number('wait-timeout', 1, MOST_WAIT_MS) ?? 500;
  const count = given.number('count', 1, MOST_REQUESTS);
  checkLimit('simulatedSeconds', Math.ceil((count ?? 0) / rate));
  return Object.freeze({
    rate,
    shape: given.choice('workload', ['uniform', 'skewed', 'hot-tag'] as const),
    keys: given.number('keys', 1, MOST_KEYS) ?? 1000,
    prefix: keyPart('prefix') ?? 'key:',
    key: keyPart('key'),
    tag: keyPart('tag')?.replace(/^\{(.*)\}$/s, '$1'),
    tags: given.number('tags', 1, MOST_KEYS) ?? 1,
    writePercent: given.number('writes', 0, 100) ?? 50,
    write: given.choice('write', ['set', 'incr'] as const),
    wait: replicas ? { replicas, timeoutMs } : undefined,
    pipeline: given.number('pipeline', 1, MOST_PIPELINED) ?? 1,
    count,
  });
}

function* start(name: string, words: readonly string[]): LabProgram {
  const workload = parseWorkload(words);
  const exists = yield* inLab(({ state: { apps } }) => {
    const others = [...apps.values()].filter((client) => client.name !== name);
    const rate = others.reduce((sum, { traffic }) => sum + (traffic?.workload.rate ?? 0), 0);
    checkLimit('requestsPerSecond', rate + workload.rate);
    return apps.has(name);
  });
  if (!exists) yield* addClient(name, []);
  const begin = (app: App, line: number): void => {
    app.client.traffic = { workload, startUs: app.sim.world.nowUs, line, issued: 0 };
    issueDueTraffic(app);
  };
  const find = (lab: Lab): App['client'] => findClient(lab, name);
  if (workload.count !== undefined) return yield* actAndWatch(find, 'trafficDone', begin);
  yield* inLab((lab) => drive(lab.sim, lab.state, find(lab), (app) => begin(app, lab.job.line)));
}

function stop(lab: Lab, name: string | undefined): void {
  for (const client of name === undefined ? lab.state.apps.values() : [findClient(lab, name)]) {
    drive(lab.sim, lab.state, client, () => (client.traffic = undefined));
  }
}

export function* runTraffic([action, ...words]: string[]): LabProgram {
  const name = words[0]?.startsWith('--') ? undefined : words.shift();
  if (action === 'start') return yield* start(name ?? DEFAULT_CLIENT, words);
  if (action === 'stop' && words.length === 0) return yield* inLab((lab) => stop(lab, name));
  throw usageError({ usage: Object.values(TRAFFIC_USAGE).join('\n') });
}
