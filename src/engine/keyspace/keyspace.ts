import type { Bytes } from '../bytes';
import { keySlot } from '../cluster/key-slot';
import { clone } from '../simulation/clone';

export type Value =
  | { type: 'string'; bytes: Bytes }
  | { type: 'list'; items: Bytes[] }
  | { type: 'hash'; fields: Map<Bytes, Bytes> }
  | { type: 'set'; members: Set<Bytes> }
  | { type: 'zset'; scores: Map<Bytes, number> };

/** Frozen once it is shared with a checkpoint, a snapshot or another node. */
export interface Entry {
  value: Value;
  /** In Unix milliseconds. */
  expiresAtMs: number | undefined;
  /** The write that made it what it is. It travels with the key, so observers can trace a loss. */
  writeId: number;
  /** Size that the key is said to have beyond its real contents (`lab bigkey`). */
  paddingBytes: number;
}

interface Slot {
  entries: Map<Bytes, Entry>;
}

interface Page {
  slots: (Slot | undefined)[];
}

/**
 * A node's keys, copy-on-write in three levels (128 pages of 128 slots), so that a checkpoint,
 * a disk or a full sync costs nothing until something changes, and little then.
 */
export interface Keyspace {
  readonly copyOnWrite: true;
  pages: (Page | undefined)[];
  size: number;
  /** How many keys have an expiry. */
  volatileCount: number;
}

/** Whatever holds a keyspace; a write may replace it with a private copy. */
export interface KeyspaceHolder {
  keyspace: Keyspace;
}

const SLOTS_PER_PAGE = 128;
const NO_ENTRIES: ReadonlyMap<Bytes, Entry> = new Map();

export const createKeyspace = (): Keyspace => ({
  copyOnWrite: true,
  pages: [],
  size: 0,
  volatileCount: 0,
});

/** The keyspace as it is now, safe to keep. */
export const snapshot = (holder: KeyspaceHolder): Keyspace => Object.freeze(holder.keyspace);

export function entriesInSlot(keyspace: Keyspace, slot: number): ReadonlyMap<Bytes, Entry> {
  const page = keyspace.pages[Math.floor(slot / SLOTS_PER_PAGE)];
  return page?.slots[slot % SLOTS_PER_PAGE]?.entries ?? NO_ENTRIES;
}

/** Expired keys are found too, until something deletes them. */
export const findEntry = (keyspace: Keyspace, key: Bytes): Entry | undefined =>
  entriesInSlot(keyspace, keySlot(key)).get(key);

/** The slots that hold keys, ascending. */
export function* occupiedSlots(keyspace: Keyspace): Generator<[number, ReadonlyMap<Bytes, Entry>]> {
  for (const [pageIndex, page] of keyspace.pages.entries()) {
    for (const [index, slot] of page?.slots.entries() ?? []) {
      if (slot?.entries.size) yield [pageIndex * SLOTS_PER_PAGE + index, slot.entries];
    }
  }
}

export function* allEntries(keyspace: Keyspace): Generator<[Bytes, Entry]> {
  for (const [, entries] of occupiedSlots(keyspace)) yield* entries;
}

// Copying a frozen level leaves two owners of each child, so the children freeze in their turn.
function shareAll<T>(children: Iterable<T>): void {
  for (const child of children) Object.freeze(child);
}

function writableEntries(holder: KeyspaceHolder, slotNumber: number): Map<Bytes, Entry> {
  if (Object.isFrozen(holder.keyspace)) {
    shareAll(holder.keyspace.pages);
    holder.keyspace = { ...holder.keyspace, pages: [...holder.keyspace.pages] };
  }
  const { pages } = holder.keyspace;
  const pageIndex = Math.floor(slotNumber / SLOTS_PER_PAGE);
  let page = pages[pageIndex];
  if (!page || Object.isFrozen(page)) {
    shareAll(page?.slots ?? []);
    page = pages[pageIndex] = { slots: [...(page?.slots ?? [])] };
  }
  const index = slotNumber % SLOTS_PER_PAGE;
  let slot = page.slots[index];
  if (!slot || Object.isFrozen(slot)) {
    shareAll(slot?.entries.values() ?? []);
    slot = page.slots[index] = { entries: new Map(slot?.entries) };
  }
  return slot.entries;
}

/** Stores an entry, or with undefined removes the key. Returns what was there. */
export function putEntry(
  holder: KeyspaceHolder,
  key: Bytes,
  entry: Entry | undefined,
): Entry | undefined {
  const entries = writableEntries(holder, keySlot(key));
  const old = entries.get(key);
  if (entry) entries.set(key, entry);
  else entries.delete(key);
  const { keyspace } = holder;
  keyspace.size += Number(entry !== undefined) - Number(old !== undefined);
  keyspace.volatileCount +=
    Number(entry?.expiresAtMs !== undefined) - Number(old?.expiresAtMs !== undefined);
  return old;
}

/** An existing entry whose value may be changed in place. */
export function writableEntry(holder: KeyspaceHolder, key: Bytes): Entry | undefined {
  const entries = writableEntries(holder, keySlot(key));
  const entry = entries.get(key);
  if (!entry || !Object.isFrozen(entry)) return entry;
  const copy = { ...entry, value: clone(entry.value) };
  entries.set(key, copy);
  return copy;
}
