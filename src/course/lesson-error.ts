import { LabError, type ErrorDetails } from '../engine/lab-error';

export interface Place {
  readonly file: string;
  /** From 1. */
  readonly line: number;
}

/** A mistake in a lesson. `problems/` has the sentence for each code. */
export class LessonError extends LabError {
  constructor(
    readonly place: Place,
    code: string,
    details: ErrorDetails = {},
  ) {
    super(code, details);
  }
}

/** Gives a place to a refusal that has none yet. */
export function at<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof LessonError || !(thrown instanceof LabError)) throw thrown;
    throw new LessonError(place, thrown.code, thrown.details);
  }
}
