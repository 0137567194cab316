import { array, OK, status } from '../../reply';
import type { Client } from '../../server/node';
import type { CommandSpec } from '../command';
import { commandsWith } from '../define';
import { requireCluster, subcommand } from './arguments';
import { CLUSTER_HELP } from './help';
import { membershipCommands } from './membership';
import { slotCommands } from './slots';
import { viewCommands } from './views';

function connectionFlag(
  name: string,
  flag: Partial<Pick<Client, 'asking' | 'readonly'>>,
): CommandSpec {
  return commandsWith(name === 'asking' ? [] : ['stale'])(name, 1, '', ({ node, client }) => {
    requireCluster(node);
    Object.assign(client, flag);
    return OK;
  });
}

export const clusterCommands = (): CommandSpec[] => [
  ...viewCommands(),
  ...slotCommands(),
  ...membershipCommands(),
  subcommand('help', 2, '', () => array(CLUSTER_HELP.split('\n').map(status))),
  connectionFlag('asking', { asking: true }),
  connectionFlag('readonly', { readonly: true }),
  connectionFlag('readwrite', { readonly: false }),
];
