import type { Bytes } from '../../../engine/bytes';
import { keySlot } from '../../../engine/cluster/key-slot';
import { hasSlot, listSlots, type SlotSet } from '../../../engine/cluster/slot-ranges';
import {
  entriesInSlot,
  findEntry,
  type Entry,
  type Keyspace,
} from '../../../engine/keyspace/keyspace';
import type { RedisNode } from '../../../engine/server/node';
import { append, chainToArray, type Chain } from '../../../engine/simulation/chain';
import { report, type Sim } from '../../../engine/simulation/sim';
import { unixMs } from '../../../engine/world';
import { fold, wasAcknowledged } from './folding';
import { bookOf, type Copy, type Ledger, type LossCause, type Write } from './state';

/** Slots that are served from another copy from now on. */
interface Succession {
  readonly cause: LossCause;
  readonly slots: SlotSet;
  readonly before: Copy;
  readonly after: Copy;
  /** Keys that the new copy has from a history that had been given up for lost. */
  readonly recovered?: ReadonlySet<Bytes>;
  /** The new copy has writes that the old one never had. */
  readonly hasDiverged?: boolean;
  /** Slots where a key that only the new copy has needn't be a deletion undone. */
  readonly migrating: SlotSet;
}

/** Whether a copy's history includes a write that `source` has. */
export function holds(copy: Copy, source: Keyspace, { id, key }: Write): boolean {
  const entry = findEntry(copy.keyspace, key);
  if (entry?.writeId === id) return true;
  if (copy.mark < id) return false;
  if (entry) return entry.writeId > id;
  // The key was deleted, if the source agrees or has written it again since.
  return (findEntry(source, key)?.writeId ?? Infinity) > Math.min(copy.mark, Number.MAX_VALUE);
}

export function recordLoss(sim: Sim, ledger: Ledger, cause: LossCause, writes: Write[]): void {
  if (writes.length === 0) return;
  const { reason, node, successor, fact } = cause;
  let loss = ledger.losses.findLast(
    (other) => other.fact === fact && other.reason === reason && other.node === node,
  );
  if (!loss) {
    loss = { ...cause, atUs: sim.world.nowUs, count: 0, writes: undefined };
    ledger.losses.push(loss);
    const resumed = sim.cause;
    report(sim, { type: 'writesLost', node, successor, reason, count: writes.length }, fact);
    sim.cause = resumed;
  }
  loss.count += writes.length;
  for (const write of writes) loss.writes = append(loss.writes, write);
}

/** Settles every write that the old copy had in the slots: the new one has it, or it is lost. */
export function settleSuccession(sim: Sim, ledger: Ledger, succession: Succession): void {
  const { cause, slots, before, after } = succession;
  const book = bookOf(ledger, cause.node);
  const isAffected = ({ key }: Write): boolean => hasSlot(slots, keySlot(key));
  const isMissing = (write: Write): boolean =>
    isAffected(write) && !holds(after, before.keyspace, write);

  const lost = book.pending.filter(isMissing);
  const missing = [...lost];
  for (const unanswered of [...ledger.unanswered.values()].flat()) {
    const { write, fate } = unanswered;
    if (write.node !== cause.node || fate !== 'open' || !isAffected(write)) continue;
    if (isMissing(write)) missing.push(write);
    unanswered.fate = isMissing(write) ? cause : cause.successor ? 'kept' : 'open';
  }
  const kept = book.pending.filter((write) => !isMissing(write));
  for (const write of kept) if (cause.successor && isAffected(write)) fold(ledger, write);
  book.pending = cause.successor ? kept.filter((write) => !isAffected(write)) : kept;

  const folded = findFoldedLosses(sim, ledger, succession, missing);
  const detailed = folded.map((write) => {
    const known = book.recent.find(({ id, key }) => id === write.id && key === write.key);
    return known ? Object.freeze({ ...known, overwrote: write.overwrote }) : write;
  });
  if (book.alone) book.alone.count = Math.max(0, book.alone.count - folded.length);
  book.recent = book.recent.filter((write) => !isMissing(write));
  const inOrder = [...detailed, ...lost].sort((a, b) => a.id - b.id);
  recordLoss(sim, ledger, cause, inOrder);
}

/** Compares the copies key by key, for the writes that the ledger no longer lists. */
function findFoldedLosses(
  { world }: Sim,
  ledger: Ledger,
  { cause: { node }, slots, before, after, recovered, migrating, hasDiverged }: Succession,
  listed: readonly Write[],
): Write[] {
  const isSame = before.mark === after.mark && before.keyspace.size === after.keyspace.size;
  if (isSame && !hasDiverged) return [];
  const lost: Write[] = [];
  const isLive = ({ expiresAtMs = Infinity }: Entry): boolean => expiresAtMs >= unixMs(world);
  const check = (key: Bytes, id: number | undefined, survivor?: Entry, old?: Entry): void => {
    if (id === undefined || survivor?.writeId === id) return;
    const isNewer = survivor !== undefined && survivor.writeId > id;
    if (id <= after.mark && (isNewer || recovered?.has(key))) {
      // A recovered write counts what it overwrote, but one that got no reply was never listed.
      const isUnlisted = isNewer && !wasAcknowledged(ledger, survivor.writeId);
      if (isUnlisted && wasAcknowledged(ledger, id)) ledger.overwritten++;
      return;
    }
    const overwrote = isNewer ? undefined : survivor?.writeId;
    if (wasAcknowledged(ledger, overwrote)) ledger.overwritten--;
    if (!wasAcknowledged(ledger, id)) return;
    const value = old?.value.type === 'string' ? old.value.bytes : undefined;
    lost.push(Object.freeze({ id, key, node, overwrote, value }));
  };

  // What each key held before the listed writes, which are accounted for.
  const earlier = new Map(
    listed.toSorted((a, b) => b.id - a.id).map(({ key, overwrote }) => [key, overwrote]),
  );
  for (const [key, id] of earlier) check(key, id, findEntry(after.keyspace, key));
  for (const slot of listSlots(slots)) {
    const [had, has] = [entriesInSlot(before.keyspace, slot), entriesInSlot(after.keyspace, slot)];
    for (const [key, entry] of had) {
      if (!earlier.has(key) && isLive(entry)) check(key, entry.writeId, has.get(key), entry);
    }
    if (after.mark >= before.mark || hasSlot(migrating, slot)) continue;
    for (const [key, entry] of has) {
      const isBack = !had.has(key) && !earlier.has(key) && !recovered?.has(key) && isLive(entry);
      // The deletion's own ID went with the key; it was no later than the old copy's last write.
      if (isBack && entry.writeId <= after.mark) check(key, before.mark, entry);
    }
  }
  return lost;
}

/**
 * A master can restart empty and still be replaced by a replica that has everything. This takes
 * such writes off the losses, and returns their keys.
 */
export function recover(ledger: Ledger, heir: RedisNode, slots: SlotSet): Set<Bytes> {
  const { mark, lastSync } = bookOf(ledger, heir.address);
  const keys = new Set<Bytes>();
  for (const loss of ledger.losses) {
    const isOwn = loss.node === heir.address && loss.successor && loss.reason !== 'dirtySlots';
    if (loss.atUs < (lastSync?.atUs ?? 0)) continue;
    const sharedMark = isOwn || loss.node === lastSync?.master ? mark : 0;
    let left: Chain<Write>;
    for (const write of chainToArray(loss.writes)) {
      const isBack =
        write.id <= sharedMark || findEntry(heir.keyspace, write.key)?.writeId === write.id;
      if (!isBack || !hasSlot(slots, keySlot(write.key))) {
        left = append(left, write);
        continue;
      }
      keys.add(write.key);
      fold(ledger, write);
      loss.count--;
    }
    loss.writes = left;
  }
  ledger.losses = ledger.losses.filter(({ count }) => count > 0);
  return keys;
}
