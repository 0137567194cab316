import type { Bytes } from '../../bytes';
import { SLOT_COUNT } from '../../cluster/key-slot';
import { findPeer, type Peer } from '../../cluster/view';
import { ReplyError } from '../../reply';
import type { RedisNode } from '../../server/node';
import { quotable } from '../arguments';
import type { CommandFlag, CommandSpec } from '../command';
import { commandsWith, type Handler } from '../define';
import { isInt64 } from '../int64';

export function refuse(text: string): never {
  throw new ReplyError(`ERR ${text}`);
}

export function requireCluster({ config }: RedisNode): void {
  if (!config['cluster-enabled']) refuse('This instance has cluster support disabled');
}

const STALE: CommandFlag[] = ['stale'];

/** A row of the table for `CLUSTER name`. */
export function subcommand(
  name: string,
  arity: number,
  syntax: string,
  handler: Handler,
): CommandSpec {
  return commandsWith(STALE)(`cluster|${name}`, arity, syntax, (call, ...leading) => {
    requireCluster(call.node);
    return handler(call, ...leading);
  });
}

export function refuseExtraArguments([, name = '']: readonly Bytes[]): never {
  refuse(
    `unknown subcommand or wrong number of arguments for '${quotable(name)}'. Try CLUSTER HELP.`,
  );
}

export const isSlot = (slot: number): boolean => slot >= 0 && slot < SLOT_COUNT;

export function parseSlot(word: Bytes): number {
  return isInt64(word) && isSlot(Number(word))
    ? Number(word)
    : refuse('Invalid or out of range slot');
}

export function parseNode({ cluster }: RedisNode, id: Bytes, unknown = 'Unknown node'): Peer {
  return findPeer(cluster, id) ?? refuse(`${unknown} ${quotable(id)}`);
}
