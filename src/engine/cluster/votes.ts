import type { VoteDenial } from '../facts';
import { isReplica, type RedisNode } from '../server/node';
import { report, type Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { findNewerOwner } from './claims';
import type { Header } from './messages';
import { sendOnLink } from './send';
import { findPeer, isFailed, isMaster, myself, ownsSlots, type Peer } from './view';

interface VoteRequest {
  readonly candidate: Peer;
  readonly header: Header;
  readonly manual: boolean;
}

// Redis logs only the first check that fails, so this order can be seen. None compares offsets.
function findVoteDenial(
  { cluster, config }: RedisNode,
  { candidate, header, manual }: VoteRequest,
  atMs: number,
): VoteDenial | undefined {
  const { currentEpoch, lastVoteEpoch } = cluster;
  if (header.currentEpoch < currentEpoch) {
    return { reason: 'staleEpoch', requestEpoch: header.currentEpoch, currentEpoch };
  }
  if (lastVoteEpoch === currentEpoch) return { reason: 'alreadyVoted', currentEpoch };
  if (isMaster(candidate)) return { reason: 'isMaster' };
  const master = findPeer(cluster, candidate.masterId);
  if (!master) return { reason: 'unknownMaster' };
  if (!isFailed(master) && !manual) return { reason: 'masterIsUp', master: master.id };
  const remainingMs = (master.votedMs ?? -Infinity) + 2 * config['cluster-node-timeout'] - atMs;
  if (remainingMs > 0) return { reason: 'votedRecently', master: master.id, remainingMs };
  const newer = findNewerOwner(cluster, header);
  if (!newer) return undefined;
  const slotEpoch = newer.owner.configEpoch;
  return { reason: 'staleSlots', slot: newer.slot, slotEpoch, requestEpoch: header.configEpoch };
}

/** Only masters with slots vote, and a refusal sends nothing back. */
export function hearVoteRequest(
  sim: Sim,
  node: RedisNode,
  candidate: Peer,
  header: Header,
  manual: boolean,
): void {
  const { cluster } = node;
  if (isReplica(node) || !ownsSlots(cluster, myself(cluster))) return;
  const atMs = nowMs(sim.world);
  const about = { node: node.address, candidate: candidate.id };
  const denial = findVoteDenial(node, { candidate, header, manual }, atMs);
  if (denial) {
    report(sim, { type: 'voteDenied', ...about, denial });
    return;
  }
  cluster.lastVoteEpoch = cluster.currentEpoch;
  const master = findPeer(cluster, candidate.masterId);
  if (master) master.votedMs = atMs;
  report(sim, { type: 'voteGranted', ...about, epoch: cluster.currentEpoch });
  sendOnLink(sim, node, candidate.link, { type: 'FAILOVER_AUTH_ACK' });
}
