import { fieldsOf, isSavedRun, isWholeNumber, type SavedRun } from '../../run/saved-run';
import type { Scene } from '../../run/scene';

const STORED_FORMAT = 1;
export const MOST_KEPT_RUNS = 20;

export interface KeptRun extends SavedRun {
  /** In Unix milliseconds. */
  readonly keptAtMs: number;
  /** It has lines that its scene, link or file doesn't, so it exists nowhere else. */
  readonly isEdited: boolean;
  readonly isPlaying: boolean;
}

/** The same wherever a run's cursor is. */
export const identityOf = ({ seed, setup, script }: Scene): string =>
  JSON.stringify([seed, setup, script]);

function isKeptRun(value: unknown): value is KeptRun {
  const { keptAtMs, isEdited, isPlaying } = fieldsOf(value);
  return (
    isSavedRun(value) &&
    isWholeNumber(keptAtMs) &&
    !Number.isNaN(new Date(keptAtMs).getTime()) &&
    [isEdited, isPlaying].every((flag) => typeof flag === 'boolean')
  );
}

/** The latest first. */
export function readKeptRuns(text: string): KeptRun[] | 'corrupt' | 'newer' {
  try {
    const { format, runs } = fieldsOf(JSON.parse(text));
    if (isWholeNumber(format) && format > STORED_FORMAT) return 'newer';
    const isSound = format === STORED_FORMAT && Array.isArray(runs) && runs.every(isKeptRun);
    return isSound ? runs : 'corrupt';
  } catch {
    return 'corrupt';
  }
}

export const formatKeptRuns = (runs: readonly KeptRun[]): string =>
  JSON.stringify({ format: STORED_FORMAT, runs });

/**
 * Puts a run first, in place of the one that it grew from. Two tabs that go on from the same run
 * so end up with one each. Untouched scenes make way, so browsing them pushes nobody's work out.
 */
export function withRun(runs: readonly KeptRun[], run: KeptRun, grownFrom?: string): KeptRun[] {
  const identity = identityOf(run);
  const edited = runs.filter(({ isEdited }) => isEdited);
  const isEdited = run.isEdited || edited.some((other) => identityOf(other) === identity);
  const others = edited.filter((other) => ![identity, grownFrom].includes(identityOf(other)));
  return [{ ...run, isEdited }, ...others.slice(0, MOST_KEPT_RUNS - Number(isEdited))];
}
