import type { ErrorDetails } from '../../engine/lab-error';
import { inEnglish } from './english';

/** A line that the lab can't run. The message is the cause in English. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';

  constructor(
    /** From 1. */
    readonly line: number,
    readonly code: string,
    readonly details: ErrorDetails = {},
  ) {
    super(inEnglish(code, details));
  }
}
