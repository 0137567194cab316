import { slotsOf } from '../../../engine/cluster/slot-map';
import {
  addSlots,
  ALL_SLOTS,
  clipTo,
  NO_SLOTS,
  oneSlot,
  sameSlots,
  subtractSlots,
  toSlotSet,
  type SlotSet,
} from '../../../engine/cluster/slot-ranges';
import { myself } from '../../../engine/cluster/view';
import { isReplica, type RedisNode } from '../../../engine/server/node';
import type { Sim } from '../../../engine/simulation/sim';
import type { World } from '../../../engine/world';
import { remember } from './folding';
import { recover, settleSuccession } from './losses';
import { bookOf, type Book, type Ledger, type LossCause, type Review } from './state';

const openSlots = ({ cluster }: RedisNode, end: 'source' | 'target'): SlotSet =>
  toSlotSet(
    [...cluster.openSlots].flatMap(([slot, { context }]) => (context[end] ? oneSlot(slot) : [])),
  );

function claimOf(node: RedisNode): SlotSet {
  if (!node.config['cluster-enabled']) return ALL_SLOTS;
  return isReplica(node) ? NO_SLOTS : slotsOf(node.cluster.slots, myself(node.cluster).id);
}

const knows = (world: World, node: RedisNode, other: RedisNode): boolean =>
  node.cluster.peers.some(({ id }) => world.identities.get(id) === other.address);

/** As the nodes will settle it: the higher epoch wins, and in a tie the smaller ID takes a new one. */
function outranks(node: RedisNode, rival: RedisNode): boolean {
  const [own, other] = [myself(node.cluster), myself(rival.cluster)];
  return (own.configEpoch - other.configEpoch || (own.id < other.id ? 1 : -1)) > 0;
}

/** Finds out what a node's restart, promotion or new claim has done to the writes. */
export function reviewNode(sim: Sim, ledger: Ledger, node: RedisNode, review: Review): void {
  const book = bookOf(ledger, node.address);
  const { before, emptiedBy, fact, markBefore } = review;
  if (before && emptiedBy && book.held.length > 0) {
    settleSuccession(sim, ledger, {
      cause: { reason: emptiedBy, node: node.address, successor: undefined, fact },
      slots: addSlots(book.held, openSlots(node, 'source')),
      before: { keyspace: before, mark: markBefore },
      after: { keyspace: node.keyspace, mark: book.mark },
      migrating: openSlots(node, 'target'),
    });
  }
  const { configEpoch } = myself(node.cluster);
  const claim = claimOf(node);
  if (configEpoch === book.configEpoch && sameSlots(claim, book.claim)) return;
  book.claim = claim;
  book.configEpoch = configEpoch;
  pressClaim(sim, ledger, node, review);
  for (const [address, { outranked }] of ledger.books) {
    const rival = outranked?.successor === node.address && sim.world.nodes.get(address);
    if (rival) pressClaim(sim, ledger, rival, { ...review, wasPromoted: false });
  }
}

/** Gives a node the slots that it claims, but for those where a rival's claim is stronger. */
function pressClaim(sim: Sim, ledger: Ledger, node: RedisNode, review: Review): void {
  const { world } = sim;
  const book = bookOf(ledger, node.address);
  let wanted = subtractSlots(book.claim, book.held);
  if (wanted.length === 0) book.outranked = undefined;
  for (const [address, other] of wanted.length > 0 ? ledger.books : []) {
    const rival = world.nodes.get(address);
    const contested = clipTo(wanted, other.held);
    if (!rival || contested.length === 0) continue;
    // Two clusters that have never met each have their own 16384 slots.
    if (!knows(world, node, rival) && !knows(world, rival, node)) continue;
    const denied = outranks(node, rival) ? NO_SLOTS : clipTo(contested, other.claim);
    const taken = subtractSlots(contested, denied);
    if (denied.length > 0) book.outranked ??= staleBehind(node, rival, review);
    if (taken.length > 0) handOver(sim, ledger, rival, node, taken, review);
    wanted = subtractSlots(wanted, denied);
  }
  book.held = addSlots(book.held, wanted);
}

const staleBehind = (node: RedisNode, successor: RedisNode, { fact }: Review): LossCause =>
  Object.freeze({ reason: 'staleMaster', node: node.address, successor: successor.address, fact });

/** An heir that never synced with a master shares only the history from before that one's reign. */
const sharedMark = ({ reign }: Book, { mark, lastSync }: Book): number =>
  (lastSync?.atUs ?? 0) < reign.atUs ? Math.min(mark, reign.mark) : mark;

function handOver(
  sim: Sim,
  ledger: Ledger,
  from: RedisNode,
  to: RedisNode,
  slots: SlotSet,
  review: Review,
): void {
  const [giver, taker] = [bookOf(ledger, from.address), bookOf(ledger, to.address)];
  const isSameShard = myself(from.cluster).shardId === myself(to.cluster).shardId;
  const isFailover = review.wasPromoted || (isSameShard && !isReplica(from));
  const reason = isFailover ? taker.promotion : 'dirtySlots';
  settleSuccession(sim, ledger, {
    cause: Object.freeze({ reason, node: from.address, successor: to.address, fact: review.fact }),
    // Keys that it had imported go with it too, although their slot wasn't yet its own.
    slots: isFailover ? addSlots(slots, openSlots(from, 'source')) : slots,
    before: { keyspace: from.keyspace, mark: giver.mark },
    // Another shard has another history, so there only the keys themselves can tell.
    after: { keyspace: to.keyspace, mark: isFailover ? sharedMark(giver, taker) : Infinity },
    hasDiverged: sharedMark(giver, taker) < taker.mark,
    recovered: isFailover ? recover(ledger, to, slots) : undefined,
    migrating: openSlots(from, 'target'),
  });
  giver.held = subtractSlots(giver.held, slots);
  if (clipTo(slots, giver.claim).length > 0) giver.outranked = staleBehind(from, to, review);
  if (!isFailover) return;
  remember(taker, giver.recent);
  giver.recent = [];
  giver.alone = undefined;
}
