import { extras } from '../extras';
import type { RedisNode } from '../server/node';
import type { ConnectionId } from '../simulation/packets';
import { note, type Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { hearOwnClaim, hearUpdate } from './claims';
import { hearVote } from './election';
import { resolveEpochCollision } from './epochs';
import { hearGossip } from './gossip';
import { nameInboundLink, peerOnLink } from './links';
import {
  finishHandshake,
  forgetPeer,
  loseAddress,
  startHandshake,
  updateAddress,
} from './membership';
import type { BusMessage, Header, Heartbeat } from './messages';
import { hearPong, sendToPeerMachine } from './opinion';
import { hearRole } from './role';
import { heartbeatFor, sendOnLink } from './send';
import { findPeer, inHandshake, myself, type Peer } from './view';
import { hearVoteRequest } from './votes';

export function receiveBusMessage(
  sim: Sim,
  node: RedisNode,
  link: ConnectionId,
  { header, body }: BusMessage,
): void {
  const { cluster } = node;
  cluster.messagesReceived[body.type] = (cluster.messagesReceived[body.type] ?? 0) + 1;
  const sender = findPeer(cluster, header.sender);
  if (sender) hearHeader(sim, node, sender, header);
  if ('gossip' in body) return hearHeartbeat(sim, node, link, sender, header, body);
  if (!sender) return;
  switch (body.type) {
    case 'FAIL': {
      const peer = findPeer(cluster, body.about);
      if (!peer || peer === myself(cluster)) return;
      return sendToPeerMachine(sim, node, peer, { type: 'failMessage' }, sender);
    }
    case 'FAILOVER_AUTH_REQUEST':
      return hearVoteRequest(sim, node, sender, header, body.manual);
    case 'FAILOVER_AUTH_ACK':
      return hearVote(sim, node, sender, header);
    case 'MFSTART':
      return extras?.hearMfstart(sim, node, sender, link);
    case 'UPDATE':
      return hearUpdate(sim, node, body);
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      extras?.deliverPublished(sim, node, body.channel, body.text, body.type === 'PUBLISHSHARD');
  }
}

function hearHeader(sim: Sim, node: RedisNode, sender: Peer, header: Header): void {
  const { cluster } = node;
  sender.dataReceivedMs = nowMs(sim.world);
  sender.offset = header.offset;
  sender.configEpoch = Math.max(sender.configEpoch, header.configEpoch);
  cluster.currentEpoch = Math.max(cluster.currentEpoch, header.currentEpoch);
  if (header.paused && myself(cluster).masterId === sender.id) {
    extras?.hearPausedOffset(sim, node, header.offset);
  }
}

function hearHeartbeat(
  sim: Sim,
  node: RedisNode,
  link: ConnectionId,
  sender: Peer | undefined,
  header: Header,
  body: Heartbeat,
): void {
  // The answer goes first, so it shows the view from before this message.
  if (body.type !== 'PONG') answerPing(sim, node, link, sender, header, body);
  const isOwnLink = sender?.link === link || !node.cluster.inboundLinks.has(link);
  if (isOwnLink) {
    const peer = sender?.link === link ? sender : peerOnLink(node, link);
    if (!peer || !confirmIdentity(sim, node, peer, header)) return;
    if (body.type === 'PONG') hearPong(sim, node, peer);
  } else if (sender) {
    nameInboundLink(sim, node, link, sender);
    if (body.type === 'PING') updateAddress(sim, node, sender, header);
  }
  if (!sender) return;
  sender.noFailover = header.noFailover;
  if (sender.masterId !== header.masterId) hearRole(sim, node, sender, header);
  hearOwnClaim(sim, node, sender, header);
  resolveEpochCollision(sim, node, sender, header);
  hearGossip(sim, node, sender, body.gossip);
  hearExtensions(sim, node, sender, body);
}

function answerPing(
  sim: Sim,
  node: RedisNode,
  link: ConnectionId,
  sender: Peer | undefined,
  header: Header,
  { type }: Heartbeat,
): void {
  const me = myself(node.cluster);
  if (me.host === '') {
    me.host = node.host;
    note(sim, { type: 'ownAddressLearnt', node: node.address, host: me.host });
  }
  if (type === 'MEET' && !sender) startHandshake(sim, node, header, false);
  sendOnLink(sim, node, link, heartbeatFor(sim, node, 'PONG', sender), type === 'MEET');
}

/** Whether the node that answered on this peer's link is that peer. */
function confirmIdentity(sim: Sim, node: RedisNode, peer: Peer, header: Header): boolean {
  if (inHandshake(peer)) return finishHandshake(sim, node, peer, header);
  if (peer.id === header.sender) return true;
  loseAddress(sim, node, peer, header.sender);
  return false;
}

function hearExtensions(sim: Sim, node: RedisNode, sender: Peer, body: Heartbeat): void {
  const me = myself(node.cluster);
  sender.hostname = body.hostname;
  sender.humanName = body.humanName;
  sender.shardId = body.shardId;
  if (me.masterId === sender.id) me.shardId = body.shardId;
  for (const { id, ttlSeconds } of body.forgotten) {
    const peer = findPeer(node.cluster, id);
    if (!peer || peer === me || id === me.masterId) continue;
    forgetPeer(sim, node, peer, { banSeconds: ttlSeconds, byCommand: false });
  }
}
