import type { Address } from '../../../engine/address';
import { slotsByOwner } from '../../../engine/cluster/slot-map';
import type { NodeId } from '../../../engine/cluster/view';
import type { RedisNode } from '../../../engine/server/node';
import type { Chart } from '../../../engine/simulation/chart';
import { nodeWithId, type World } from '../../../engine/world';
import type { WayOut } from './ways-out';

/** Why a replica hasn't replaced its master. */
export type PromotionBlock =
  | { reason: 'noFailover' | 'neverSynced' | 'addressLost' }
  | { reason: 'staleReplica'; dataAgeMs: number; limitMs: number }
  | { reason: 'noMajority'; reachable: number; quorum: number; size: number }
  /** Too few masters have lost touch with it for FAIL. */
  | { reason: 'masterIsUp' | 'waitingForReports'; reports: number; quorum: number }
  | { reason: 'waitingForTimeout'; nodeTimeoutMs: number }
  | { reason: 'waitingForDelay'; rank: number; remainingMs: number }
  | { reason: 'waitingForVotes' | 'splitVote'; epoch: number; votes: number; quorum: number }
  | { reason: 'waitingForRetry'; remainingMs: number };

/** Why some nodes say `cluster_state:fail`. */
export type StateBlock =
  | { reason: 'noSlots' }
  | { reason: 'minority'; reachable: number; quorum: number; size: number }
  | { reason: 'uncoveredSlots'; unassigned: number }
  | { reason: 'failedOwner'; failed: readonly NodeId[] }
  | { reason: 'rejoinDelay' | 'writableDelay'; remainingMs: number };

export type Obstacle = { readonly waysOut: readonly WayOut[] } & (
  | (PromotionBlock & { replica: Address; master: NodeId })
  | { reason: 'noReplica'; master: NodeId }
  | { reason: 'failLingers'; master: NodeId; remainingMs: number }
  | (StateBlock & { nodes: readonly Address[] })
);

/** The masters that own slots in a node's view: those whose reports and votes it needs. */
export const ownersKnownTo = (world: World, { cluster }: RedisNode): RedisNode[] =>
  [...slotsByOwner(cluster.slots).keys()].flatMap((id) => nodeWithId(world, id) ?? []);

/** Until the last of a machine's timers. */
export const remainingMsOf = (world: World, { timers }: Pick<Chart, 'timers'>): number =>
  Math.max(0, ...timers.map(({ dueUs }) => Math.ceil((dueUs - world.nowUs) / 1000)));
