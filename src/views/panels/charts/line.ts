import type { Point } from '../../../run/observe/metrics';

export interface Line {
  readonly name: string;
  readonly color: string;
  /** Tells apart lines of one colour, such as a shard's nodes. */
  readonly dash: string | undefined;
  readonly points: readonly Point[];
}
