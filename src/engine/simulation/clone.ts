import type { Peer } from '../cluster/view';

/**
 * Copies a tree of plain objects, arrays, Maps and Sets. A frozen value is shared, with everything
 * under it, which is how large state stays out of checkpoints. An object marked `copyOnWrite` is
 * frozen here and shared too; its owner copies it before the next change.
 */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  if (value instanceof Map) return cloneMap(value) as T;
  if (value instanceof Set) return new Set(value) as T;
  if ('failureReports' in value) return clonePeer(value as object as Peer) as T;
  if ('copyOnWrite' in value) return Object.freeze(value);
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  }
  return copy;
}

// Most objects of a large cluster are peers, and a spread that sees only one shape is far faster.
function clonePeer(peer: Peer): Peer {
  const copy = { ...peer };
  if (peer.failureReports) copy.failureReports = new Map(peer.failureReports);
  return copy;
}

function cloneMap<K, V>(map: Map<K, V>): Map<K, V> {
  const copy = new Map<K, V>();
  for (const [key, value] of map) copy.set(key, clone(value));
  return copy;
}
