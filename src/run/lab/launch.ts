import { addressOf, isIpAddress, splitAddress, type Address } from '../../engine/address';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import {
  busPortOf,
  DEFAULT_CONFIG,
  findSetting,
  settingNames,
  withSetting,
  type Config,
} from '../../engine/server/config';
import { isStopped, type RedisNode } from '../../engine/server/node';
import { addNode, startNode } from '../../engine/server/process';
import { SettingError } from '../../engine/server/setting-kinds';
import { LOOPBACK } from '../../engine/simulation/hosts';
import type { Sim } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { inLab, type LabProgram } from '../lab-program';
import { excerpt, suggest } from '../suggest';
import { usageError, type LabVerb } from './verb';

export type Directive = [name: string, value: string];

/** Real directives that CONFIG GET doesn't list, and that mean nothing here. */
const IGNORED = new Set(['include', 'loadmodule', 'rename-command', 'user']);

/** `--name value…` in turn. As with redis-server, a value runs up to the next `--name`. */
export function parseDirectives(words: readonly string[]): Directive[] {
  const directives: { name: string; values: string[] }[] = [];
  for (const word of words) {
    const current = directives.at(-1);
    if (word.startsWith('--')) {
      const [name = '', ...values] = word.slice(2).split(/[ =]/);
      directives.push({ name, values });
    } else if (current) {
      current.values.push(word);
    } else {
      throw new LabError('lab.notDirective', { word: excerpt(word) });
    }
  }
  return directives.map(({ name, values }) => [name, values.join(' ')]);
}

/** Removes the lab's own option from among Redis's directives, and returns its last value. */
export function takeOption(directives: Directive[], name: string): string | undefined {
  const value = directives.findLast(([given]) => given === name)?.[1];
  directives.splice(0, Infinity, ...directives.filter(([given]) => given !== name));
  return value;
}

function configFrom(directives: readonly Directive[]): Config {
  let config = DEFAULT_CONFIG;
  let savePoints = '';
  for (const [given, text] of directives) {
    const name = findSetting(given);
    if (!name && IGNORED.has(given.toLowerCase())) continue;
    if (!name) throw unknownDirective(given);
    // `save` lines add up, and an empty one clears them.
    const value = name === 'save' ? (savePoints = text && `${savePoints} ${text}`) : text;
    try {
      config = withSetting(config, name, value);
    } catch (thrown) {
      if (!(thrown instanceof SettingError)) throw thrown;
      throw new LabError('lab.badDirective', {
        name,
        value: excerpt(text),
        reason: thrown.message,
      });
    }
  }
  return config;
}

function unknownDirective(given: string): LabError {
  const name = excerpt(given);
  const suggestion = suggest(given, [...settingNames(), 'masters', 'replicas']);
  return suggestion && suggestion !== given
    ? new LabError('lab.directiveTypo', { name, suggestion })
    : new LabError('lab.unknownDirective', { name });
}

export interface Launch {
  readonly host?: string | undefined;
  readonly name?: string | undefined;
  readonly directives: readonly Directive[];
  readonly hasConfigFile?: boolean;
}

/** Where a node lives unless it is told: the address that it announces or binds, or else loopback. */
function hostOf(config: Config): string {
  const named = [config['cluster-announce-ip'], ...config.bind.split(' ')];
  return named.find((host) => isIpAddress(host) && !/^(0\.0\.0\.0|::1?)$/.test(host)) ?? LOOPBACK;
}

function checkPorts(world: World, host: string, config: Config): void {
  const portsOf = (each: Config): number[] =>
    each['cluster-enabled'] ? [each.port, busPortOf(each)] : [each.port];
  const ports = portsOf(config);
  if (ports.some((port) => port < 1 || port > 65535))
    throw new LabError('lab.badPort', { port: config.port });
  for (const node of world.nodes.values()) {
    const port =
      node.host === host &&
      !isStopped(node) &&
      portsOf(node.config).find((used) => ports.includes(used));
    if (port) throw new LabError('lab.addressInUse', { address: addressOf({ host, port }) });
  }
}

function freeName(world: World): string {
  const taken = new Set([...world.nodes.values()].map(({ name }) => name));
  let number = world.nodes.size + 1;
  while (taken.has(`redis-node-${number}`)) number++;
  return `redis-node-${number}`;
}

/** A stopped node that is ready to start. At the address of an old one, it has that one's disk. */
export function prepareNode(
  world: World,
  { directives, name, hasConfigFile = false, ...launch }: Launch,
): RedisNode {
  const config = configFrom(directives);
  const host = launch.host ?? hostOf(config);
  checkPorts(world, host, config);
  const old = world.nodes.get(addressOf({ host, port: config.port }));
  if (
    name !== undefined &&
    [...world.nodes.values()].some((node) => node !== old && node.name === name)
  ) {
    throw new LabError('lab.nameTaken', { name: excerpt(name) });
  }
  if (!old) checkLimit('nodes', world.nodes.size + 1);
  const node = old ?? addNode(world, host, name ?? freeName(world), config);
  return Object.assign(node, { startConfig: config, hasConfigFile });
}

export function launch(sim: Sim, options: Launch): RedisNode {
  const node = prepareNode(sim.world, options);
  startNode(sim, node);
  return node;
}

export function launchNode(options: Launch): LabProgram<Address> {
  return inLab(({ sim }) => launch(sim, options).address);
}

export const add: LabVerb = {
  usage: 'lab add HOST:PORT [--name NAME] [--DIRECTIVE VALUE…]',
  *run([address = '', ...words]) {
    const { host: given, port } = splitAddress(
      /^\d+$/.test(address) ? `${LOOPBACK}:${address}` : address,
    );
    const host = given.replace(/^\[|\]$/g, '').toLowerCase();
    const directives = parseDirectives(words);
    const name = takeOption(directives, 'name');
    const isName = name === undefined || /^(?!\d+$)[\w.-]{1,253}$/.test(name);
    if (!isIpAddress(host) || !Number.isInteger(port) || !isName) throw usageError(add);
    yield* launchNode({
      host,
      name,
      directives: [['cluster-enabled', 'yes'], ...directives, ['port', String(port)]],
    });
  },
};
