import { isIpAddress } from '../../address';
import type { Bytes } from '../../bytes';
import { bumpEpoch } from '../../cluster/bump-epoch';
import { setConfigEpoch } from '../../cluster/epochs';
import { startManualFailover } from '../../cluster/manual-failover';
import { BAN_SECONDS, forgetPeer, isBanned, startHandshake } from '../../cluster/membership';
import { resetCluster } from '../../cluster/reset';
import { followMaster } from '../../cluster/role';
import { findPeer, isFailed, isMaster, myMaster, myself, ownsSlots } from '../../cluster/view';
import { OK, status, type Reply } from '../../reply';
import { BUS_PORT_OFFSET } from '../../server/config';
import { isReplica } from '../../server/node';
import { parseChoice, quotable } from '../arguments';
import type { Call, CommandSpec } from '../command';
import { parseInteger } from '../int64';
import { parseNode, refuse, refuseExtraArguments, subcommand } from './arguments';

const isPort = (port: number): boolean => port > 0 && port <= 65535;

function meet(
  { sim, node, args, command }: Call,
  host: Bytes,
  portWord: Bytes,
  busWord?: Bytes,
): Reply {
  if (args.length > 3) refuseExtraArguments(command);
  const port = parseInteger(portWord, `ERR Invalid base port specified: ${quotable(portWord)}`);
  const busPort =
    busWord === undefined
      ? port + BUS_PORT_OFFSET
      : parseInteger(busWord, `ERR Invalid bus port specified: ${quotable(busWord)}`);
  if (!isIpAddress(host) || !isPort(port) || !isPort(busPort)) {
    refuse(`Invalid node address specified: ${quotable(host)}:${portWord}`);
  }
  startHandshake(sim, node, { host: host.toLowerCase(), port, busPort }, true);
  return OK;
}

function forget({ sim, node }: Call, id: Bytes): Reply {
  const { cluster } = node;
  if (!findPeer(cluster, id) && isBanned(sim, node, id)) return OK;
  const peer = parseNode(node, id);
  if (peer === myself(cluster)) refuse("I tried hard but I can't forget myself...");
  if (peer === myMaster(cluster)) refuse("Can't forget my master!");
  forgetPeer(sim, node, peer, { banSeconds: BAN_SECONDS, byCommand: true });
  return OK;
}

function replicate({ sim, node }: Call, id: Bytes): Reply {
  const me = myself(node.cluster);
  const master = parseNode(node, id);
  if (master === me) refuse("Can't replicate myself");
  if (!isMaster(master)) refuse('I can only replicate a master, not a replica.');
  if (!isReplica(node) && (ownsSlots(node.cluster, me) || node.keyspace.size > 0)) {
    refuse('To set a master the node must be empty and without assigned slots.');
  }
  followMaster(sim, node, master, 'command');
  return OK;
}

function failover({ sim, node, args, command }: Call, option?: Bytes): Reply {
  if (args.length > 1) refuseExtraArguments(command);
  const mode = option === undefined ? 'default' : parseChoice(option, 'force', 'takeover');
  if (!isReplica(node)) refuse('You should send CLUSTER FAILOVER to a replica');
  const master = myMaster(node.cluster) ?? refuse("I'm a replica but my master is unknown to me");
  if (mode === 'default' && (isFailed(master) || master.link === undefined)) {
    refuse('Master is down or failed, please use CLUSTER FAILOVER FORCE');
  }
  startManualFailover(sim, node, mode);
  return OK;
}

function reset({ sim, node, args, command }: Call, option: Bytes = 'soft'): Reply {
  if (args.length > 1) refuseExtraArguments(command);
  const hard = parseChoice(option, 'hard', 'soft') === 'hard';
  if (!isReplica(node) && node.keyspace.size > 0) {
    refuse("CLUSTER RESET can't be called with master nodes containing keys");
  }
  resetCluster(sim, node, hard);
  return OK;
}

function setEpoch({ sim, node }: Call, word: Bytes): Reply {
  const epoch = parseInteger(word);
  if (epoch < 0) refuse(`Invalid config epoch specified: ${epoch}`);
  if (node.cluster.peers.length > 1) {
    refuse('The user can assign a config epoch only when the node does not know any other node.');
  }
  if (myself(node.cluster).configEpoch !== 0) refuse('Node config epoch is already non-zero');
  setConfigEpoch(sim, node, epoch);
  return OK;
}

export const membershipCommands = (): CommandSpec[] => [
  subcommand('meet', -4, 'ip port [cluster-bus-port]', meet),
  subcommand('forget', 3, 'node-id', forget),
  subcommand('replicate', 3, 'node-id', replicate),
  subcommand('failover', -2, '[FORCE|TAKEOVER]', failover),
  { ...subcommand('reset', -2, '[HARD|SOFT]', reset), flags: ['stale', 'noscript'] },
  subcommand('set-config-epoch', 3, 'config-epoch', setEpoch),
  subcommand('bumpepoch', 2, '', ({ sim, node }) => {
    const outcome = bumpEpoch(sim, node, { reason: 'command' }) ? 'BUMPED' : 'STILL';
    return status(`${outcome} ${myself(node.cluster).configEpoch}`);
  }),
  // nodes.conf is up to date after every change already.
  subcommand('saveconfig', 2, '', () => OK),
];
