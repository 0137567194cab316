import { print } from '../../../clients/program';
import { toBytes, toText, type Bytes } from '../../../engine/bytes';
import { LabError } from '../../../engine/lab-error';
import { isPaused, isStopped, type RedisNode } from '../../../engine/server/node';
import { excerpt } from '../../excerpt';
import { inLab, type LabProgram } from '../../lab-program';
import { launchNode } from '../../lab/add';
import { findNode } from '../../lab/node-names';
import { programNamed } from '../../script/programs';
import { mapEffects } from '../effects';
import type { Invocation } from '../invocation';
import { runLabVerb } from '../lab-command';
import { runRedisCli } from '../redis-cli';
import { textOf } from '../streams';
import { cat } from './files';

const COMPOSE_NODES = 6;
const VALUED_OPTION =
  /^(-[efpsuw]|--(env|file|project-name|signal|user|workdir|time|timeout|tail|filter|format))$/;

interface Container {
  readonly name: Bytes;
  readonly address: string;
  readonly host: string;
  readonly port: number;
  readonly status: 'Up' | 'Up (Paused)' | 'Exited';
}

function containerOf(node: RedisNode): Container {
  const { name, address, host, port } = node;
  const running = isPaused(node) ? 'Up (Paused)' : 'Up';
  return { name: toBytes(name), address, host, port, status: isStopped(node) ? 'Exited' : running };
}

const findContainer = (word: Bytes): LabProgram<Container> =>
  inLab(({ sim }) => containerOf(findNode(sim.world, toText(word))));

const allContainers = (): LabProgram<Container[]> =>
  inLab(({ sim }) => [...sim.world.nodes.values()].map(containerOf));

const notInLab = (words: readonly Bytes[]): LabError =>
  new LabError('shell.dockerNotInLab', { name: excerpt(toText(['docker', ...words].join(' '))) });

/** Skips the options before the first operand. None of them changes anything here. */
function operandsOf(words: readonly Bytes[], takesValue = VALUED_OPTION): Bytes[] {
  let at = 0;
  while (words[at]?.startsWith('-')) at += takesValue.test(words[at] ?? '') ? 2 : 1;
  return words.slice(at);
}

function objection({ name, status }: Container): string {
  const state = { Up: 'is not paused', 'Up (Paused)': 'is paused', Exited: 'is not running' };
  return `Error response from daemon: container ${name} ${state[status]}\n`;
}

function* exec(invocation: Invocation, words: readonly Bytes[]): LabProgram {
  const [word, program = '', ...args] = operandsOf(words);
  if (word === undefined) throw notInLab(['exec']);
  const container = yield* findContainer(word);
  const name = programNamed(program);
  if (name !== 'redis-cli' && name !== 'cat') throw notInLab(['exec', word, program]);
  if (container.status !== 'Up') return yield* print(objection(container), 'stderr');
  if (name === 'cat') {
    return yield* cat({ ...invocation, args: args.map((path) => `${container.name}/${path}`) });
  }
  // Inside a container, localhost is the container, and its own node is the one to reach.
  const inside = runRedisCli({ ...invocation, args: ['-p', String(container.port), ...args] });
  yield* mapEffects(inside, (effect) =>
    effect.type === 'resolve' && /^(127\.0\.0\.1|localhost)$/.test(effect.host)
      ? { ...effect, host: container.host }
      : effect,
  );
}

/** For each command, the lab verbs that it comes to in each state. A missing state is an error. */
const LIFECYCLE = new Map<string, Partial<Record<Container['status'], readonly string[]>>>([
  ['stop', { Up: ['stop'], 'Up (Paused)': ['resume', 'stop'], Exited: [] }],
  ['kill', { Up: ['kill'], 'Up (Paused)': ['kill'] }],
  ['start', { Up: [], Exited: ['start'] }],
  [
    'restart',
    { Up: ['stop', 'start'], 'Up (Paused)': ['resume', 'stop', 'start'], Exited: ['start'] },
  ],
  ['pause', { Up: ['pause'] }],
  ['unpause', { 'Up (Paused)': ['resume'] }],
]);

function* changeState(command: string, words: readonly Bytes[]): LabProgram {
  // A name that is wrong should stop the line before it has changed anything.
  for (const word of words) yield* findContainer(word);
  for (const word of words) {
    const container = yield* findContainer(word);
    const verbs = LIFECYCLE.get(command)?.[container.status];
    for (const verb of verbs ?? []) {
      yield* runLabVerb({ args: [verb, container.address], input: undefined, onTerminal: true });
    }
    yield* verbs ? print(`${word}\n`) : print(objection(container), 'stderr');
  }
}

function* listContainers(words: readonly Bytes[]): LabProgram {
  const showsAll = words.includes('-a') || words.includes('--all');
  const rows = (yield* allContainers())
    .filter(({ status }) => showsAll || status !== 'Exited')
    .map(({ name, address, status }) => ['redis:7.4', status, address, name]);
  const table = [['IMAGE', 'STATUS', 'ADDRESS', 'NAMES'], ...rows];
  const widths = [12, 14, 22, 0];
  const lineUp = (cells: string[]): string =>
    cells.map((cell, column) => `${cell} `.padEnd(widths[column] ?? 0)).join('');
  yield* print(textOf(table.map((cells) => lineUp(cells).trimEnd())));
}

export function* docker(invocation: Invocation): LabProgram {
  const { args } = invocation;
  const [command = '', ...words] = args[0] === 'container' ? args.slice(1) : args;
  if (command === 'compose') return yield* compose({ ...invocation, args: words });
  if (command === 'exec') return yield* exec(invocation, words);
  if (command === 'ps' || command === 'ls') return yield* listContainers(words);
  const names = operandsOf(words, /^(-t|--time|--timeout)$/);
  const sendsSignal = words.some((word) => /^(-s|--signal)/.test(word));
  if (!LIFECYCLE.has(command) || names.length === 0 || sendsSignal) throw notInLab(args);
  yield* changeState(command, names);
}

function* composeUp(): LabProgram {
  const existing = yield* allContainers();
  const services = Array.from({ length: COMPOSE_NODES }, (_, index) => {
    const [name, host, port] = [`redis-node-${index + 1}`, `172.20.0.${index + 11}`, index + 7001];
    const container = existing.find((other) => other.name === name);
    if (container && container.address !== `${host}:${port}`) {
      throw new LabError('shell.nameTaken', { name, address: container.address });
    }
    return { name, host, port, status: container?.status };
  });
  for (const { name, host, port, status } of services) {
    const directives: [string, string][] = [
      ['port', String(port)],
      ['cluster-enabled', 'yes'],
    ];
    if (!status) yield* launchNode({ host, name, directives });
    if (status === 'Exited') {
      yield* runLabVerb({ args: ['start', name], input: undefined, onTerminal: true });
    }
    const outcome = status?.startsWith('Up') ? 'Running' : 'Started';
    yield* print(` Container ${name}  ${outcome}\n`, 'stderr');
  }
}

/** The lab's one Compose project: six empty nodes, whose service names are their containers'. */
export function* compose(invocation: Invocation): LabProgram {
  const [command = '', ...words] = operandsOf(invocation.args);
  if (command === 'up') return yield* composeUp();
  if (command !== 'exec' && command !== 'ps' && !LIFECYCLE.has(command)) {
    throw notInLab(['compose', ...invocation.args]);
  }
  const meansAll = LIFECYCLE.has(command) && words.length === 0;
  const names = meansAll ? (yield* allContainers()).map(({ name }) => name) : words;
  yield* docker({ ...invocation, args: [command, ...names] });
}
