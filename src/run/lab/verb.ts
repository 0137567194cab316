import { LabError } from '../../engine/lab-error';
import { excerpt } from '../excerpt';
import type { LabProgram } from '../lab-program';

/** One word after `lab`. */
export interface LabVerb {
  /** As `lab help` prints it. A PORT in it turns on completion of nodes. */
  readonly usage: string;
  run(words: string[], hereDocument?: string): LabProgram;
}

export const usageError = ({ usage }: Pick<LabVerb, 'usage'>): LabError =>
  new LabError('shell.usage', { usage });

/** Written plainly or as `1e6`. Limits are the caller's to check, so that it can name them. */
export function parseAmount(word: string, isWhole: boolean): number {
  const amount = /^(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(word) ? Number(word) : NaN;
  if (Number.isNaN(amount) || (isWhole && Math.floor(amount) !== amount)) {
    throw new LabError(isWhole ? 'lab.notWhole' : 'lab.notNumber', { word: excerpt(word) });
  }
  return amount;
}
