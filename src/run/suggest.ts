import { closest, distance } from 'fastest-levenshtein';
import { excerpt } from './excerpt';

/** The name that a word is probably a slip for. */
export function suggest(word: string, names: readonly string[]): string | undefined {
  const typed = excerpt(word).toLowerCase();
  const name = closest(typed, [...names]);
  const isShuffled = [...typed].sort().join() === [...name].sort().join();
  return isShuffled || distance(typed, name) <= (name.length > 5 ? 2 : 1) ? name : undefined;
}
