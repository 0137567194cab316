/**
 * Copies a tree of plain objects, arrays, Maps and Sets. A frozen value is shared, with everything
 * under it, which is how large state stays out of checkpoints. An object marked `copyOnWrite` is
 * frozen here and shared too; its owner copies it before the next change.
 *
 * V8 lays a copy out differently from a literal, and throws away compiled code that meets a new
 * layout. So long-lived state starts as a copy too, or the first seek would recompile the engine.
 */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return cloneArray(value, clone) as T;
  if (value instanceof Map) return cloneMap(value, clone) as T;
  if (value instanceof Set) return new Set(value) as T;
  return 'copyOnWrite' in value ? Object.freeze(value) : cloneWith(value, {});
}

/** Takes some fields as given, for a caller that knows a cheaper way to copy or share them. */
export function cloneWith<T extends object>(value: T, given: Partial<T>): T {
  // Not a spread, whose layout changes with each copy of a copy.
  const copy: T = Object.assign({}, value, given);
  for (const key in copy) {
    if (typeof copy[key] === 'object' && !(key in given)) copy[key] = clone(copy[key]);
  }
  return copy;
}

/** Unlike `map`, it keeps the array's layout. */
export function cloneArray<Items extends unknown[]>(
  items: Items,
  cloneItem: (item: Items[number]) => Items[number],
): Items {
  const copy = items.slice() as Items;
  items.forEach((item, index) => {
    if (typeof item === 'object') copy[index] = cloneItem(item);
  });
  return copy;
}

export function cloneMap<K, V>(map: Map<K, V>, cloneValue: (value: V) => V): Map<K, V> {
  const copy = new Map<K, V>();
  for (const [key, value] of map) copy.set(key, cloneValue(value));
  return copy;
}
