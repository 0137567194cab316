// Changes to lists, hashes, sets and sorted sets, which keep up their sizes.
// Between what an element costs in a listpack (2) and in a hash table (some 40).
import type { Bytes } from '../bytes';
import { isInt64 } from '../commands/int64';
import { createValue, type SortedSet, type ValueOf } from './value';

const ELEMENT_OVERHEAD_BYTES = 16;

const elementBytes = (element: Bytes): number => ELEMENT_OVERHEAD_BYTES + element.length;

/** Like `Array.splice`, for any number of items. */
export function spliceList(
  list: ValueOf<'list'>,
  index: number,
  count: number,
  added: readonly Bytes[] = [],
): Bytes[] {
  const removed = list.items.splice(index, count, ...added.slice(0, 1));
  if (added.length > 1) {
    const tail = list.items.splice(index + 1);
    for (const item of added.slice(1).concat(tail)) list.items.push(item);
  }
  for (const item of added) list.contentBytes += elementBytes(item);
  for (const item of removed) list.contentBytes -= elementBytes(item);
  return removed;
}

/** Sets a field, or with undefined removes it. */
export function putField(hash: ValueOf<'hash'>, field: Bytes, text: Bytes | undefined): void {
  const pairBytes = (value: Bytes | undefined): number =>
    value === undefined ? 0 : elementBytes(field) + elementBytes(value);
  hash.contentBytes += pairBytes(text) - pairBytes(hash.fields.get(field));
  if (text === undefined) hash.fields.delete(field);
  else hash.fields.set(field, text);
}

const MOST_INTSET_MEMBERS = 512;

/** In the order that Redis lists a small set. */
export function listMembers({ members, isIntset }: ValueOf<'set'>): Bytes[] {
  return isIntset ? [...members].sort((a, b) => Number(BigInt(a) - BigInt(b))) : [...members];
}

export function addMember(set: ValueOf<'set'>, member: Bytes): void {
  if (set.members.has(member)) return;
  if (set.isIntset && (!isInt64(member) || set.members.size === MOST_INTSET_MEMBERS)) {
    set.members = new Set(listMembers(set));
    set.isIntset = false;
  }
  set.members.add(member);
  set.contentBytes += elementBytes(member);
}

export function removeMember(set: ValueOf<'set'>, member: Bytes): void {
  if (set.members.delete(member)) set.contentBytes -= elementBytes(member);
}

/** How many members rank before the first one for which `isBefore` is false. */
export function countBefore(
  { ranking, scores }: SortedSet,
  isBefore: (score: number, member: Bytes) => boolean,
): number {
  let [low, high] = [0, ranking.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const member = ranking[middle] ?? '';
    if (isBefore(scores.get(member) ?? 0, member)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Members rank by score, and equal scores by their bytes. */
export const rankOf = (zset: SortedSet, member: Bytes, score: number): number =>
  countBefore(zset, (its, other) => its < score || (its === score && other < member));

/** Sets a member's score, or with undefined removes the member. */
export function putScore(zset: SortedSet, member: Bytes, score: number | undefined): void {
  const old = zset.scores.get(member);
  if (old !== undefined) {
    zset.ranking.splice(rankOf(zset, member, old), 1);
    zset.scores.delete(member);
    zset.contentBytes -= elementBytes(member) + ELEMENT_OVERHEAD_BYTES;
  }
  if (score !== undefined) {
    zset.ranking.splice(rankOf(zset, member, score), 0, member);
    // A small sorted set stores -0 as the integer 0.
    zset.scores.set(member, score + 0);
    zset.contentBytes += elementBytes(member) + ELEMENT_OVERHEAD_BYTES;
  }
}

export function createSet(members: Iterable<Bytes>): ValueOf<'set'> {
  const set = createValue('set');
  for (const member of members) addMember(set, member);
  return set;
}

export function createSortedSet(scores: Iterable<readonly [Bytes, number]>): SortedSet {
  const zset = createValue('zset');
  for (const [member, score] of scores) putScore(zset, member, score);
  return zset;
}
