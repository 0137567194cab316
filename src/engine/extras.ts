import type { EXTRAS } from './all-extras';

/**
 * The parts of a node that only a command or a setting beyond the basic few can give work to.
 * Until they are loaded they would have nothing to do, so skipping them changes no run.
 */
export let extras: typeof EXTRAS | undefined;

export function useExtras(given: typeof EXTRAS): void {
  extras = given;
}
