import { isStopped, type RedisNode } from '../server/node';
import { START_UNIX_MS } from '../world';
import { slotsOf } from './slot-map';
import { formatRange } from './slot-ranges';
import {
  findPeer,
  hasAddress,
  inHandshake,
  isFailed,
  isMaster,
  myself,
  shardMaster,
  type ClusterView,
  type Peer,
} from './view';

function flagsOf(view: ClusterView, peer: Peer): string {
  const flags = [
    peer === myself(view) && 'myself',
    !inHandshake(peer) && (isMaster(peer) ? 'master' : 'slave'),
    peer.opinion.value === 'pfail' && 'fail?',
    isFailed(peer) && 'fail',
    inHandshake(peer) && 'handshake',
    !hasAddress(peer) && 'noaddr',
    peer.noFailover && 'nofailover',
  ];
  return flags.filter(Boolean).join(',');
}

function openSlotMarks({ openSlots }: ClusterView): string[] {
  return [...openSlots]
    .sort(([a], [b]) => a - b)
    .map(([slot, { context }]) =>
      context.target ? `[${slot}->-${context.target}]` : `[${slot}-<-${context.source}]`,
    );
}

const asUnixMs = (ms: number | undefined): number => (ms === undefined ? 0 : START_UNIX_MS + ms);

/** One line of CLUSTER NODES. nodes.conf has more fields after the address. */
export function nodeLine(view: ClusterView, peer: Peer, forNodesConf = false): string {
  const isMe = peer === myself(view);
  const humanName = peer.humanName && `,nodename=${peer.humanName}`;
  const afterAddress = forNodesConf
    ? `,${peer.hostname}${humanName},tls-port=0,shard-id=${peer.shardId}`
    : peer.hostname && `,${peer.hostname}`;
  return [
    peer.id,
    `${peer.host}:${peer.port}@${peer.busPort}${afterAddress}`,
    flagsOf(view, peer),
    findPeer(view, peer.masterId)?.id ?? '-',
    asUnixMs(peer.pingSentMs),
    asUnixMs(peer.pongReceivedMs),
    shardMaster(view, peer).configEpoch,
    isMe || peer.link !== undefined ? 'connected' : 'disconnected',
    ...slotsOf(view.slots, peer.id).map(formatRange),
    ...(isMe ? openSlotMarks(view) : []),
  ].join(' ');
}

/** Undefined if the node has no such file. */
export function nodesConfText(node: RedisNode): string | undefined {
  if (isStopped(node) ? !node.disk.nodesConf : !node.config['cluster-enabled']) return undefined;
  const view = node.cluster;
  const lines = view.peers
    .filter((peer) => !inHandshake(peer))
    .map((peer) => nodeLine(view, peer, true));
  const vars = `vars currentEpoch ${view.currentEpoch} lastVoteEpoch ${view.lastVoteEpoch}`;
  return [...lines, vars, ''].join('\n');
}
