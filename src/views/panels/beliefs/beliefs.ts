import { addressOf, type Address } from '../../../engine/address';
import { failureWitnesses } from '../../../engine/cluster/opinion';
import { isClusterOk, myself, quorum, type Opinion, type Peer } from '../../../engine/cluster/view';
import { isReplica, isStopped, processOf, type RedisNode } from '../../../engine/server/node';
import { nowMs, type World } from '../../../engine/world';

export interface Belief {
  readonly opinion: Opinion | 'unknown' | 'myself';
  /** Masters that hold the peer to be failing, as far as the believer knows, itself included. */
  readonly reports: number;
}

export interface Believer {
  readonly address: Address;
  readonly role: 'master' | 'replica';
  readonly process: 'running' | 'paused' | 'stopped';
  readonly isOk: boolean;
  readonly currentEpoch: number;
  readonly quorum: number;
  /** About each node, in the order of the rows. A stopped node has none. */
  readonly beliefs: readonly Belief[];
}

// Shared, so that the cells of a quiet cluster aren't drawn again.
const OK: Belief = { opinion: 'ok', reports: 0 };
const UNKNOWN: Belief = { opinion: 'unknown', reports: 0 };
const MYSELF: Belief = { opinion: 'myself', reports: 0 };

/** A wiped node is known under two IDs for a while, and its present one speaks for it. */
function peersByAddress(world: World, { cluster }: RedisNode): Map<Address, Peer> {
  const peers = new Map<Address, Peer>();
  for (const peer of cluster.peers.slice(1)) {
    const address = world.identities.get(peer.id) ?? addressOf(peer);
    const node = world.nodes.get(address);
    if (!peers.has(address) || (node && myself(node.cluster).id === peer.id)) {
      peers.set(address, peer);
    }
  }
  return peers;
}

function beliefsOf(world: World, node: RedisNode): Belief[] {
  const peers = peersByAddress(world, node);
  return [...world.nodes.keys()].map((address) => {
    if (address === node.address) return MYSELF;
    const peer = peers.get(address);
    if (!peer) return UNKNOWN;
    const opinion = peer.opinion.value;
    const reports = failureWitnesses(node, peer, nowMs(world)).length;
    return opinion === 'ok' && reports === 0 ? OK : { opinion, reports };
  });
}

export function believersOf(world: World): Believer[] {
  return [...world.nodes.values()].map((node) => ({
    address: node.address,
    role: isReplica(node) ? 'replica' : 'master',
    process: processOf(node),
    isOk: isClusterOk(node.cluster),
    currentEpoch: node.cluster.currentEpoch,
    quorum: quorum(node.cluster),
    beliefs: isStopped(node) ? [] : beliefsOf(world, node),
  }));
}

/** The positions of the nodes that are down, or that anyone doubts or doesn't know. */
export const doubtedAmong = (believers: readonly Believer[]): number[] =>
  believers.flatMap(({ process }, index) => {
    const isDoubted = believers.some(({ beliefs }) => ![OK, MYSELF].includes(beliefs[index] ?? OK));
    return isDoubted || process !== 'running' ? [index] : [];
  });
