import type { CommandFlag, CommandSpec } from '../commands/command';
import { extras } from '../extras';
import { isReplica, type RedisNode } from './node';

export const lacksReplicas = ({ config, replication }: RedisNode): boolean =>
  config['min-replicas-max-lag'] > 0 && replication.goodReplicas < config['min-replicas-to-write'];

/** Why a node that serves a command's slot still won't run it. */
export function findWriteRefusal(
  node: RedisNode,
  { flags }: Pick<CommandSpec, 'flags'>,
): string | undefined {
  const { config, replication } = node;
  const has = (flag: CommandFlag): boolean => flags.includes(flag);
  if (config.maxmemory > 0 && !extras?.makeRoom(node) && has('denyoom')) {
    return "OOM command not allowed when used memory > 'maxmemory'.";
  }
  if (!isReplica(node)) {
    return lacksReplicas(node) && has('write')
      ? 'NOREPLICAS Not enough good replicas to write.'
      : undefined;
  }
  if (has('write') && config['replica-read-only']) {
    return "READONLY You can't write against a read only replica.";
  }
  if (
    replication.masterLink.value !== 'connected' &&
    !config['replica-serve-stale-data'] &&
    !has('stale')
  ) {
    return "MASTERDOWN Link with MASTER is down and replica-serve-stale-data is set to 'no'.";
  }
  return undefined;
}
