/**
 * `after`, but with the old object in place of each that is equal to it, and the old array if all
 * are. Svelte redraws only what isn't the same object as before. The items must survive JSON.
 */
function keepUnchanged<Item>(before: readonly Item[], after: readonly Item[]): readonly Item[] {
  const kept = after.map((item, index) =>
    JSON.stringify(item) === JSON.stringify(before[index]) ? (before[index] ?? item) : item,
  );
  const isSame =
    kept.length === before.length && kept.every((item, index) => item === before[index]);
  return isSame ? before : kept;
}

/** Wraps a computation for `$derived.by`, so that its result keeps what is unchanged. */
export function steadily<Item>(compute: () => readonly Item[]): () => readonly Item[] {
  let last: readonly Item[] = [];
  return () => (last = keepUnchanged(last, compute()));
}
