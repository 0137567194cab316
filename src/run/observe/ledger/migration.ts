import type { Bytes } from '../../../engine/bytes';
import { findEntry } from '../../../engine/keyspace/keyspace';
import type { RedisNode } from '../../../engine/server/node';
import { addAlone, dropAlone, fold } from './folding';
import { bookOf, type Book, type Ledger, type Write } from './state';

/** The keys are the target's to keep now, so a failure of the source can't lose their writes. */
export function followMigration(
  ledger: Ledger,
  { address, keyspace }: RedisNode,
  target: Book,
  keys: readonly Bytes[],
): void {
  const source = bookOf(ledger, address);
  const moved = new Set(keys);
  const hasMoved = ({ key }: Write): boolean => moved.has(key);
  for (const key of source.alone ? keys : []) {
    const id = findEntry(keyspace, key)?.writeId;
    if (id && dropAlone(ledger, source, id)) addAlone(target, id);
  }
  for (const write of source.pending.filter(hasMoved)) fold(ledger, write);
  source.pending = source.pending.filter((write) => !hasMoved(write));
  source.recent = source.recent.filter((write) => !hasMoved(write));
}
