import { hasSlot } from '../../../engine/cluster/slot-ranges';
import { myself } from '../../../engine/cluster/view';
import type { RedisNode } from '../../../engine/server/node';
import type { World } from '../../../engine/world';
import type { Book, Ledger, Write } from './state';

// Enough for a whole failover at thousands of writes a second. Beyond it the oldest are folded.
const MOST_PENDING = 20_000;
const FOLDED_AT_ONCE = 1000;
const MOST_RECENT = 24;

/** The nodes that take themselves for its replicas. Stopped ones count, as they may come back. */
export function followersOf(world: World, master: RedisNode): RedisNode[] {
  const { id } = myself(master.cluster);
  return [...world.nodes.values()].filter(({ cluster }) => myself(cluster).masterId === id);
}

/** For each of a master's replicas, the newest of its writes that the replica has. */
export function replicaMarks(world: World, ledger: Ledger, master: RedisNode): number[] {
  return followersOf(world, master).map(({ address, replication }) =>
    replication.replId === master.replication.replId ? (ledger.books.get(address)?.mark ?? 0) : 0,
  );
}

/** Keys that no command wrote have ID 0. */
export const wasAcknowledged = (ledger: Ledger, id: number | undefined): id is number =>
  id !== undefined && id > 0 && !hasSlot(ledger.unacknowledged, id);

/** Forgets a write but for the counts. Its entry's `writeId` still lets a later loss be found. */
export function fold(ledger: Ledger, { overwrote }: Write): void {
  if (wasAcknowledged(ledger, overwrote)) ledger.overwritten++;
}

export function addAlone(book: Book, id: number): void {
  const alone = (book.alone ??= { count: 0, firstId: id, lastId: id });
  alone.count++;
  alone.firstId = Math.min(alone.firstId, id);
  alone.lastId = Math.max(alone.lastId, id);
}

export function dropAlone(ledger: Ledger, { alone }: Book, id: number | undefined): boolean {
  if (!alone?.count || !wasAcknowledged(ledger, id) || id < alone.firstId) return false;
  alone.count--;
  return true;
}

export function remember(book: Book, writes: readonly Write[]): void {
  book.recent = [...book.recent, ...writes.slice(-MOST_RECENT)].slice(-MOST_RECENT);
}

/** Folds the writes that every replica has, or that no replica is there to wait for. */
export function foldSettled(world: World, ledger: Ledger): void {
  for (const [address, book] of ledger.books) {
    const master = (book.pending.length > 0 || book.alone) && world.nodes.get(address);
    if (!master) continue;
    const marks = replicaMarks(world, ledger, master);
    const [slowest, fastest] = [Math.min(...marks), Math.max(0, ...marks)];
    const { pending } = book;
    let count = pending.length > MOST_PENDING ? pending.length - MOST_PENDING + FOLDED_AT_ONCE : 0;
    while (count < pending.length && (pending[count] as Write).id <= slowest) count++;
    for (const write of pending.splice(0, count)) {
      fold(ledger, write);
      if (write.id <= fastest) continue;
      dropAlone(ledger, book, write.overwrote);
      addAlone(book, write.id);
    }
    if (book.alone && book.alone.lastId <= fastest) book.alone = undefined;
  }
}
