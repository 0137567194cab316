import { isPaused, isStopped } from '../../engine/server/node';
import type { World } from '../../engine/world';
import type { NodePicture } from './picture';

export type ActionName =
  | 'kill'
  | 'start'
  | 'pause'
  | 'resume'
  | 'isolate'
  | 'connect'
  | 'failover'
  | 'forceFailover'
  | 'nodes';

/** What can be done to a node just now, and the line that does it. */
export function actionsFor(
  world: World,
  picture: NodePicture,
  hasTerminal: boolean,
): [ActionName, string][] {
  const node = world.nodes.get(picture.address);
  if (!node) return [];
  const { label, role } = picture;
  const host = node.host === '127.0.0.1' ? '' : ` -h ${node.host}`;
  const target = `${host} -p ${node.port}`;
  // The picture may be another node's belief, and actions are on the real process.
  if (isStopped(node)) return [['start', `lab start ${label}`]];
  const kill: [ActionName, string] = ['kill', `lab kill ${label}`];
  if (isPaused(node)) return [['resume', `lab resume ${label}`], kill];
  const actions: [ActionName, string][] = [
    kill,
    ['pause', `lab pause ${label}`],
    ['isolate', `lab partition ${label}`],
  ];
  if (hasTerminal)
    actions.push(
      ['connect', `redis-cli -c${target}`],
      ['nodes', `redis-cli${target} cluster nodes`],
    );
  if (role === 'replica') {
    actions.push(
      ['failover', `redis-cli${target} cluster failover`],
      ['forceFailover', `redis-cli${target} cluster failover force`],
    );
  }
  return actions;
}
