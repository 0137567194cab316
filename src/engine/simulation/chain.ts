/** An immutable list that grows at its end, so that every checkpoint shares the same links. */
export type Chain<T> = { readonly last: T; readonly before: Chain<T> } | undefined;

export const append = <T>(before: Chain<T>, last: T): Chain<T> => Object.freeze({ last, before });

/** Oldest first. With `keep`, only the newest run of items that satisfy it. */
export function chainToArray<T>(chain: Chain<T>, keep: (item: T) => boolean = () => true): T[] {
  const items: T[] = [];
  for (let link = chain; link && keep(link.last); link = link.before) items.push(link.last);
  return items.reverse();
}
