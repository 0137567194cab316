import { isPaused, isStopped, type RedisNode } from '../../../engine/server/node';
import { LOOPBACK } from '../../../engine/simulation/hosts';
import { faultBetween } from '../../../engine/simulation/network';
import type { World } from '../../../engine/world';
import { nodeLabel } from '../../lab/node-names';

export interface WayOut {
  readonly type:
    | 'start'
    | 'resume'
    | 'heal'
    | 'wait'
    | 'force'
    | 'takeover'
    | 'allowFailover'
    | 'ignoreDataAge'
    | 'servePartially'
    | 'coverSlots'
    | 'abandonSlots'
    | 'addSlots';
  /** A line for the terminal. */
  readonly command: string;
}

export const isRunning = (node: RedisNode): boolean => !isStopped(node) && !isPaused(node);

export const canReach = (world: World, from: RedisNode, to: RedisNode): boolean =>
  isRunning(to) && !faultBetween(world, from.address, to.address, 'bus');

function cli({ host, port }: RedisNode, command: string): string {
  return `redis-cli ${host === LOOPBACK ? '' : `-h ${host} `}-p ${port} ${command}`;
}

const NODE_COMMANDS = {
  force: 'cluster failover force',
  takeover: 'cluster failover takeover',
  allowFailover: 'config set cluster-replica-no-failover no',
  ignoreDataAge: 'config set cluster-replica-validity-factor 0',
  addSlots: 'cluster addslotsrange 0 16383',
} as const;

export const onNode = (type: keyof typeof NODE_COMMANDS, node: RedisNode): WayOut => ({
  type,
  command: cli(node, NODE_COMMANDS[type]),
});

const MANAGER_COMMANDS = {
  servePartially: 'call {entry} config set cluster-require-full-coverage no',
  coverSlots: 'fix {entry}',
  abandonSlots: 'fix {entry} --cluster-fix-with-unreachable-masters',
} as const;

export const byManager = (type: keyof typeof MANAGER_COMMANDS, entry: RedisNode): WayOut => ({
  type,
  command: `redis-cli --cluster ${MANAGER_COMMANDS[type].replace('{entry}', entry.address)}`,
});

export const waitFor = (durationMs: number): WayOut => ({
  type: 'wait',
  command: `sleep ${Math.max(1, Math.ceil(durationMs / 1000))}`,
});

/** Whatever would let one node hear from these again. */
export function bringBack(world: World, to: RedisNode, missing: readonly RedisNode[]): WayOut[] {
  const nameOf = ({ address }: RedisNode): string => nodeLabel(world, address);
  const verb = (type: 'start' | 'resume', nodes: readonly RedisNode[]): WayOut[] =>
    nodes.length > 0 ? [{ type, command: `lab ${type} ${nodes.map(nameOf).join(' ')}` }] : [];
  const isCut = missing.some(({ address }) => faultBetween(world, to.address, address, 'bus'));
  return [
    ...verb('start', missing.filter(isStopped)),
    ...verb('resume', missing.filter(isPaused)),
    ...(isCut ? [{ type: 'heal', command: 'lab heal' } as const] : []),
  ];
}
