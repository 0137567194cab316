import type { Bytes } from '../bytes';
import { keySlot } from '../cluster/key-slot';
import { clone, cloneWith } from '../simulation/clone';
import { valueBytes, type Value } from './value';

/** Frozen once it is shared with a checkpoint, a snapshot or another node. */
export interface Entry {
  value: Value;
  /** In Unix milliseconds. */
  expiresAtMs: number | undefined;
  /** The write that made it what it is. It travels with the key, so observers can trace a loss. */
  writeId: number;
  /** Size that the key is said to have beyond its real contents (`lab bigkey`). */
  paddingBytes: number;
  /** When it was last written or, under an LRU policy, read. In Unix milliseconds. */
  usedAtMs?: number;
}

export interface Level {
  /** No key below expires before this, so that the search for expired keys can skip it. */
  nextExpiryMs: number;
}

interface Slot extends Level {
  entries: Map<Bytes, Entry>;
}

interface Page extends Level {
  slots: (Slot | undefined)[];
}

/**
 * A node's keys, copy-on-write in three levels (128 pages of 128 slots), so that a checkpoint,
 * a disk or a full sync costs nothing until something changes, and little then.
 */
export interface Keyspace extends Level {
  readonly copyOnWrite: true;
  pages: (Page | undefined)[];
  size: number;
  /** How many keys have an expiry. */
  volatileCount: number;
  /** The sum of `entryBytes`. */
  bytes: number;
  /** The part of `bytes` that is only said to be there. */
  paddingBytes: number;
}

/** Whatever holds a keyspace; a write may replace it with a private copy. */
export interface KeyspaceHolder {
  keyspace: Keyspace;
}

export const SLOTS_PER_PAGE = 128;
// A dictionary entry, an object header and the key's own header.
const KEY_OVERHEAD_BYTES = 48;
const NO_ENTRIES: ReadonlyMap<Bytes, Entry> = new Map();

export const createKeyspace = (): Keyspace => ({
  copyOnWrite: true,
  pages: [],
  size: 0,
  volatileCount: 0,
  bytes: 0,
  paddingBytes: 0,
  nextExpiryMs: Infinity,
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

/** An estimate of the memory that Redis would use for a key. */
export const entryBytes = (key: Bytes, entry: Entry): number =>
  KEY_OVERHEAD_BYTES + key.length + valueBytes(entry.value) + entry.paddingBytes;

/** The estimate without padding, which is what the lab itself has to hold. */
export const storedBytes = ({ bytes, paddingBytes }: Keyspace): number => bytes - paddingBytes;

/** The slots that hold keys, ascending. */
export function* occupiedSlots(
  keyspace: Keyspace,
  firstSlot = 0,
): Generator<[number, ReadonlyMap<Bytes, Entry>]> {
  const { pages } = keyspace;
  for (let page = Math.floor(firstSlot / SLOTS_PER_PAGE); page < pages.length; page++) {
    const slots = pages[page]?.slots ?? [];
    const base = page * SLOTS_PER_PAGE;
    for (let index = Math.max(0, firstSlot - base); index < slots.length; index++) {
      const entries = slots[index]?.entries;
      if (entries?.size) yield [base + index, entries];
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

export function writableLevels(holder: KeyspaceHolder, slotNumber: number): [Slot, Page, Keyspace] {
  if (Object.isFrozen(holder.keyspace)) {
    shareAll(holder.keyspace.pages);
    holder.keyspace = cloneWith(holder.keyspace, { pages: [...holder.keyspace.pages] });
  }
  const { pages } = holder.keyspace;
  const pageIndex = Math.floor(slotNumber / SLOTS_PER_PAGE);
  let page = pages[pageIndex];
  if (!page || Object.isFrozen(page)) {
    const { slots = [], nextExpiryMs = Infinity } = page ?? {};
    shareAll(slots);
    page = pages[pageIndex] = { slots: [...slots], nextExpiryMs };
  }
  const index = slotNumber % SLOTS_PER_PAGE;
  let slot = page.slots[index];
  if (!slot || Object.isFrozen(slot)) {
    const { entries, nextExpiryMs = Infinity } = slot ?? {};
    shareAll(entries?.values() ?? []);
    slot = page.slots[index] = { entries: new Map(entries), nextExpiryMs };
  }
  return [slot, page, holder.keyspace];
}

function count(keyspace: Keyspace, key: Bytes, entry: Entry | undefined, sign: 1 | -1): void {
  if (!entry) return;
  keyspace.size += sign;
  keyspace.bytes += sign * entryBytes(key, entry);
  keyspace.paddingBytes += sign * entry.paddingBytes;
  if (entry.expiresAtMs !== undefined) keyspace.volatileCount += sign;
}

/** Stores an entry, or with undefined removes the key. Returns what was there. */
export function putEntry(
  holder: KeyspaceHolder,
  key: Bytes,
  entry: Entry | undefined,
): Entry | undefined {
  const levels = writableLevels(holder, keySlot(key));
  const [{ entries }, , keyspace] = levels;
  const old = entries.get(key);
  if (entry) entries.set(key, entry);
  else entries.delete(key);
  count(keyspace, key, old, -1);
  count(keyspace, key, entry, 1);
  if (entry?.expiresAtMs !== undefined) {
    for (const level of levels)
      level.nextExpiryMs = Math.min(level.nextExpiryMs, entry.expiresAtMs);
  }
  return old;
}

/** Changes an existing entry but not its value, which is therefore not copied. */
export function reviseEntry(
  holder: KeyspaceHolder,
  key: Bytes,
  changes: Partial<Omit<Entry, 'value'>>,
): void {
  const entry = writableLevels(holder, keySlot(key))[0].entries.get(key);
  if (!entry) return;
  const revised = { ...entry, ...changes };
  putEntry(holder, key, Object.isFrozen(entry) ? Object.freeze(revised) : revised);
}

/** Lets `change` alter an existing entry's value in place. It must not throw. */
export function editEntry(
  holder: KeyspaceHolder,
  key: Bytes,
  change: (entry: Entry) => void,
): void {
  const [{ entries }, , keyspace] = writableLevels(holder, keySlot(key));
  let entry = entries.get(key);
  if (!entry) return;
  if (Object.isFrozen(entry)) entries.set(key, (entry = { ...entry, value: clone(entry.value) }));
  count(keyspace, key, entry, -1);
  change(entry);
  count(keyspace, key, entry, 1);
}
