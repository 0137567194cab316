import { LARGEST_SEED } from '../run/script/lab-file';
import { UsageError } from './exit';

export function oneFile([file, another]: readonly string[]): string {
  if (file === undefined || another !== undefined) throw new UsageError('Give one FILE.');
  return file;
}

export function readInteger(flag: string, given: string, least: number, most: number): number {
  const value = Number(given);
  if (/^\d+$/.test(given) && value >= least && value <= most) return value;
  throw new UsageError(`${flag} takes a whole number from ${least} to ${most}, not "${given}".`);
}

export const readSeed = (given: string | undefined): number | undefined =>
  given === undefined ? undefined : readInteger('--seed', given, 0, LARGEST_SEED);
