import type { Bytes } from '../../../engine/bytes';
import { matchesGlob } from '../../../engine/commands/glob';
import {
  entriesInSlot,
  occupiedSlots,
  type Entry,
  type Keyspace,
} from '../../../engine/keyspace/keyspace';
import type { Value } from '../../../engine/keyspace/value';
import { previewBytes } from '../frame/preview';

export const PAGE_KEYS = 25;
const [MOST_ELEMENTS, LONGEST_PREVIEW] = [4, 48];

export interface KeyQuery {
  readonly slot: number | undefined;
  /** A part of the key or, with `*`, `?` or `[` in it, a pattern as for KEYS. */
  readonly pattern: Bytes;
  /** From 0. */
  readonly page: number;
}

export interface FoundKey {
  readonly key: Bytes;
  readonly slot: number;
  readonly entry: Entry;
}

/** One page of keys, by slot. It stops there, and never lists or sorts the rest. */
export function findKeys(
  keyspace: Keyspace,
  { slot: only, pattern, page }: KeyQuery,
): { keys: FoundKey[]; hasMore: boolean } {
  const slots =
    only === undefined ? occupiedSlots(keyspace) : [[only, entriesInSlot(keyspace, only)] as const];
  const isGlob = /[*?[]/.test(pattern);
  const keys: FoundKey[] = [];
  let skip = page * PAGE_KEYS;
  for (const [slot, entries] of slots) {
    for (const [key, entry] of entries) {
      const matches = isGlob ? matchesGlob(pattern, key) : key.includes(pattern);
      if (!matches || skip-- > 0) continue;
      if (keys.length === PAGE_KEYS) return { keys, hasMore: true };
      keys.push({ key, slot, entry });
    }
  }
  return { keys, hasMore: false };
}

function* elementsOf(value: Value): Generator<Bytes> {
  switch (value.type) {
    case 'string':
      return yield value.bytes;
    case 'list':
      return yield* value.items;
    case 'set':
      return yield* value.members;
    case 'zset':
      return yield* value.ranking;
    case 'hash':
      for (const [field, text] of value.fields) yield `${field}=${text}`;
  }
}

export function previewValue(value: Value): string {
  const shown: string[] = [];
  for (const element of elementsOf(value)) {
    if (shown.length === MOST_ELEMENTS) return `${shown.join(', ')}, …`;
    shown.push(previewBytes(element, LONGEST_PREVIEW));
  }
  return shown.join(', ');
}
