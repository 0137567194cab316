import { addressOf, isIpAddress } from '../../engine/address';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { busPortOf, type Config } from '../../engine/server/config';
import { isStopped, type RedisNode } from '../../engine/server/node';
import { addNode, startNode } from '../../engine/server/process';
import { LOOPBACK } from '../../engine/simulation/hosts';
import type { Sim } from '../../engine/simulation/sim';
import type { World } from '../../engine/world';
import { excerpt } from '../excerpt';

export interface Launch {
  readonly host?: string | undefined;
  readonly name?: string | undefined;
  readonly config: Config;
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
  { config, name, hasConfigFile = false, ...launch }: Launch,
): RedisNode {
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
