import { extras } from '../extras';
import { dropKey } from '../keyspace/db';
import { entriesInSlot } from '../keyspace/keyspace';
import type { RedisNode } from '../server/node';
import { note, report, type Sim } from '../simulation/sim';
import type { BusBody, Header } from './messages';
import { bindSlots, setMasterOf } from './node-table';
import { followMaster, leaveDemotedMaster } from './role';
import { sendOnLink } from './send';
import { slotsOf } from './slot-map';
import {
  clipTo,
  countSlots,
  listSlots,
  oneSlot,
  sameSlots,
  subtractSlots,
  toSlotSet,
  type SlotSet,
} from './slot-ranges';
import {
  findPeer,
  isMaster,
  myself,
  ownsSlots,
  shardMaster,
  type ClusterView,
  type Peer,
} from './view';

/** The first claimed slot whose owner on record has a higher epoch than the claim. */
export function findNewerOwner(
  view: ClusterView,
  { slots, configEpoch }: Pick<Header, 'slots' | 'configEpoch'>,
  except?: Peer,
): { slot: number; owner: Peer } | undefined {
  for (const range of clipTo(view.slots, slots)) {
    const owner = findPeer(view, range.owner);
    if (owner && owner !== except && owner.configEpoch > configEpoch) {
      return { slot: range.first, owner };
    }
  }
  return undefined;
}

/** What a heartbeat says of its own shard's slots: take it if it is news, correct it if stale. */
export function hearOwnClaim(sim: Sim, node: RedisNode, sender: Peer, header: Header): void {
  const { cluster } = node;
  const master = isMaster(sender) ? sender : findPeer(cluster, sender.masterId);
  if (!master) return;
  const agrees = sameSlots(slotsOf(cluster.slots, master.id), header.slots);
  if (agrees && cluster.disowned.length === 0) return;
  if (master === sender) applyClaim(sim, node, sender, header.configEpoch, header.slots);
  if (master === sender && !agrees) leaveDemotedMaster(sim, node);
  const newer = agrees ? undefined : findNewerOwner(cluster, header, sender)?.owner;
  if (!newer || sender.link === undefined) return;
  const update = { owner: newer.id, configEpoch: newer.configEpoch };
  const staleEpoch = header.configEpoch;
  report(sim, { type: 'updateSent', node: node.address, to: sender.id, staleEpoch, ...update });
  const slots = slotsOf(cluster.slots, newer.id);
  sendOnLink(sim, node, sender.link, { type: 'UPDATE', slots, ...update });
}

export function hearUpdate(
  sim: Sim,
  node: RedisNode,
  update: Extract<BusBody, { type: 'UPDATE' }>,
): void {
  const { cluster } = node;
  const owner = findPeer(cluster, update.owner);
  if (!owner || owner === myself(cluster) || owner.configEpoch >= update.configEpoch) return;
  setMasterOf(cluster, owner, undefined);
  owner.configEpoch = update.configEpoch;
  applyClaim(sim, node, owner, update.configEpoch, update.slots);
  leaveDemotedMaster(sim, node);
}

/** The claimed slots that change hands: the higher epoch wins, and so does anyone over nobody. */
function slotsWon(view: ClusterView, claimant: Peer, configEpoch: number, claim: SlotSet): SlotSet {
  const defended = clipTo(view.slots, claim).filter(
    ({ owner }) => (findPeer(view, owner)?.configEpoch ?? 0) >= configEpoch,
  );
  const importing = [...view.openSlots].flatMap(([slot, { value }]) =>
    value.incoming === 'importing' ? oneSlot(slot) : [],
  );
  const kept = [
    ...subtractSlots(toSlotSet(defended), view.disowned),
    ...slotsOf(view.slots, claimant.id),
    ...importing,
  ];
  return subtractSlots(claim, toSlotSet(kept));
}

function applyClaim(
  sim: Sim,
  node: RedisNode,
  claimant: Peer,
  configEpoch: number,
  claim: SlotSet,
): void {
  const { cluster, config } = node;
  const onRecord = slotsOf(cluster.slots, claimant.id);
  cluster.disowned = toSlotSet([
    ...subtractSlots(cluster.disowned, onRecord),
    ...subtractSlots(onRecord, claim),
  ]);
  const slots = slotsWon(cluster, claimant, configEpoch, claim);
  if (slots.length === 0) return;

  const ownMaster = shardMaster(cluster, myself(cluster));
  const lost = clipTo(slotsOf(cluster.slots, ownMaster.id), slots);
  const previous = [...new Set(clipTo(cluster.slots, slots).map(({ owner }) => owner))].map(
    (owner) => ({ owner, configEpoch: findPeer(cluster, owner)?.configEpoch ?? 0 }),
  );
  bindSlots(cluster, slots, claimant);
  report(sim, {
    type: 'slotsRebound',
    node: node.address,
    slots,
    owner: claimant.id,
    configEpoch,
    previous,
  });
  if (lost.length === 0) return;

  const isFailover = countSlots(lost) === countSlots(claim);
  if (!ownsSlots(cluster, ownMaster) && (isFailover || config['cluster-allow-replica-migration'])) {
    return followMaster(sim, node, claimant, 'lostLastSlot');
  }
  extras?.unsubscribeSlots(sim, node, lost);
  if (ownMaster === myself(cluster)) deleteDirtyKeys(sim, node, lost);
}

/** A master may not keep keys in a slot that is now another's. */
function deleteDirtyKeys(sim: Sim, node: RedisNode, slots: SlotSet): void {
  const keys = listSlots(slots).flatMap((slot) => [...entriesInSlot(node.keyspace, slot).keys()]);
  if (keys.length === 0) return;
  note(sim, { type: 'dirtyKeysDeleted', node: node.address, slots, keys: keys.length });
  for (const key of keys) dropKey(node, key);
}
