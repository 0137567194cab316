import { discard } from '../../../clients/app/pool';
import { issue, type Order } from '../../../clients/app/requests';
import { fetchSlots } from '../../../clients/app/slot-cache';
import { CLIENT_KINDS, createClient, type AppClient } from '../../../clients/app/state';
import { print } from '../../../clients/program';
import { splitArgs } from '../../../clients/redis-cli/split-args';
import { toBytes } from '../../../engine/bytes';
import { keySlot } from '../../../engine/cluster/key-slot';
import { formatRange } from '../../../engine/cluster/slot-ranges';
import { findCommand, keysOf } from '../../../engine/commands/table';
import { LabError } from '../../../engine/lab-error';
import { checkLimit } from '../../../engine/limits';
import { ReplyError } from '../../../engine/reply';
import { isStopped } from '../../../engine/server/node';
import type { Command } from '../../../engine/simulation/packets';
import { excerpt } from '../../excerpt';
import { inLab, type Lab, type LabProgram } from '../../lab-program';
import { clientOutages, outageUs } from '../../observe/outages';
import { findNode } from '../node-names';
import { usageError } from '../verb';
import { drive } from './host';
import { Options } from './options';
import { CLIENT_USAGE } from './verbs';
import { actAndWatch } from './watch';

const STATEFUL =
  /^(multi|exec|discard|(un)?watch|[ps]?(un)?subscribe|asking|read(only|write)|quit|reset)$/i;
const [MOST_TIMEOUT_MS, MOST_RETRIES] = [60_000, 10];

export function findClient({ state }: Lab, name: string): AppClient {
  const client = state.apps.get(name);
  if (!client) throw new LabError('app.unknown', { name: excerpt(name) });
  return client;
}

export function addClient(name: string, words: readonly string[]): LabProgram {
  const given = new Options(words, CLIENT_USAGE.add);
  const options = {
    kind: given.choice('kind', CLIENT_KINDS),
    timeoutMs: given.number('timeout', 1, MOST_TIMEOUT_MS) ?? 1000,
    retries: given.number('retries', 0, MOST_RETRIES) ?? 2,
  };
  const [via, beside] = [given.text('via'), given.text('beside')];
  const create = ({ state: { world, apps } }: Lab): AppClient => {
    if (!/^[a-z][\w-]{0,19}$/i.test(name))
      throw new LabError('app.badName', { name: excerpt(name) });
    if (apps.has(name)) throw new LabError('app.exists', { name });
    if (world.nodes.size === 0) throw new LabError('lab.noNodes');
    checkLimit('appClients', apps.size + 1);
    const place = beside === undefined ? undefined : findNode(world, beside);
    const nodes = [...world.nodes.values()];
    const first =
      via === undefined ? (place ?? nodes.find((node) => !isStopped(node))) : findNode(world, via);
    const addresses = [...new Set(first ? [first, ...nodes] : nodes)].map(({ address }) => address);
    const client = createClient(world.seed, name, options, addresses);
    apps.set(name, client);
    if (place) world.network.places.set(client.endpoint, place.address);
    return client;
  };
  return actAndWatch(create, 'slotsFetched', (app) => fetchSlots(app));
}

/** A library knows where each command's keys are. It leaves a bad command for Redis to refuse. */
function slotOf(command: Command): number | undefined {
  try {
    const [key] = keysOf(findCommand(command), command);
    return key === undefined ? undefined : keySlot(key);
  } catch (thrown) {
    if (thrown instanceof ReplyError) return undefined;
    throw thrown;
  }
}

function sendCommands(name: string, commands: readonly Command[]): LabProgram {
  const stateful = commands.find(([first = '']) => STATEFUL.test(first))?.[0];
  if (stateful) throw new LabError('app.statefulCommand', { name: stateful.toUpperCase() });
  const order = (command: Command, line: number): Order => ({
    command: Object.freeze(command),
    slot: slotOf(command),
    wait: undefined,
    line,
  });
  return actAndWatch(
    (lab) => findClient(lab, name),
    'requestsDone',
    (app, line) =>
      issue(
        app,
        commands.map((command) => order(command, line)),
      ),
  );
}

function splitCommand(text: string): Command {
  const words = splitArgs(toBytes(text));
  if (!words?.length) throw new LabError('app.badCommand', { text: excerpt(text) });
  return words.map(({ value }) => value);
}

function describeCache(lab: Lab, name: string): string[] {
  const rows = findClient(lab, name).slots.map((range) => `${formatRange(range)} ${range.owner}`);
  return rows.length > 0 ? rows : ['(empty)'];
}

function describeCounters(lab: Lab, name: string): string[] {
  const { counters } = findClient(lab, name);
  const { requests, succeeded, failed, roundTrips, slotFetches, redirects, errors } = counters;
  const ms = (us: number): string => (us / 1000).toFixed(3);
  return [
    `requests:${requests}`,
    `succeeded:${succeeded}`,
    `failed:${failed}`,
    `round_trips:${roundTrips}`,
    `slot_fetches:${slotFetches}`,
    `redirects_moved:${redirects.MOVED}`,
    `redirects_ask:${redirects.ASK}`,
    ...[...errors].map(([kind, count]) => `errors_${kind}:${count}`),
    `latency_mean_ms:${ms(counters.latencyUs / Math.max(1, succeeded + failed))}`,
    `latency_max_ms:${ms(counters.slowestUs)}`,
    `outage_ms:${ms(outageUs(clientOutages(lab.state, name), lab.state.world.nowUs))}`,
  ];
}

function removeClient(lab: Lab, name: string): string[] {
  const { sim, state } = lab;
  const client = findClient(lab, name);
  state.apps.delete(name);
  drive(sim, state, client, (app) => {
    for (const id of client.links.keys()) discard(app, id);
    client.traffic = undefined;
    client.backingOff = [];
  });
  sim.world.network.places.delete(client.endpoint);
  return [];
}

export function* runClient([action = '', name, ...rest]: string[]): LabProgram {
  const usages = new Map(Object.entries(CLIENT_USAGE));
  const usage = usages.get(action) ?? [...usages.values()].join('\n');
  const takesMore = action === 'send' || action === 'pipeline';
  if (!usages.has(action) || name === undefined) throw usageError({ usage });
  if (action === 'add') return yield* addClient(name, rest);
  if (takesMore !== rest.length > 0) throw usageError({ usage });
  if (action === 'send') return yield* sendCommands(name, [rest.map(toBytes)]);
  if (action === 'pipeline') return yield* sendCommands(name, rest.map(splitCommand));
  const act =
    action === 'slots' ? describeCache : action === 'stats' ? describeCounters : removeClient;
  const rows = yield* inLab((lab) => act(lab, name));
  if (rows.length > 0) yield* print(`${rows.join('\n')}\n`);
}
