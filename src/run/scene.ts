import type { Cursor } from './run';

/** A run as a lab opens it. */
export interface Scene {
  /** Played at once; the timeline starts where it ends. By default, any opening `lab create`. */
  readonly setup?: string;
  /** Left ahead of the cursor, for playback. */
  readonly script?: string;
  readonly seed?: number;
  /** Where to put the cursor, if not at the end of the set-up. */
  readonly cursor?: Cursor;
}
