import { LabError, type ErrorDetails } from '../../engine/lab-error';
import type SENTENCES from './messages.en';

/** A refusal as plain data, so that it can leave a worker. */
export interface Problem {
  readonly code: string;
  readonly details: ErrorDetails;
  /** What lay behind it. Its sentence follows this one's. */
  readonly because?: Problem;
}

type Code = keyof typeof SENTENCES;

export const problem = (code: Code, details: ErrorDetails = {}, because?: Problem): Problem => ({
  code,
  details,
  ...(because && { because: { code: because.code, details: because.details } }),
});

/** Its sentences are in this folder's catalogue, which only the classroom loads. */
export class ClassroomError extends LabError {
  constructor(
    code: Code,
    details: ErrorDetails = {},
    readonly because?: Problem,
  ) {
    super(code, details);
  }
}

/** Anything but a refusal is the lab's own fault, and is reported as that. */
export function problemOf(thrown: unknown): Problem {
  if (!(thrown instanceof LabError)) return problem('internal', { message: String(thrown) });
  const because = thrown instanceof ClassroomError ? thrown.because : undefined;
  return { code: thrown.code, details: thrown.details, ...(because && { because }) };
}

/** `say` gives the sentence for one code. */
export const explain = (
  { code, details, because }: Problem,
  say: (code: string, details: ErrorDetails) => string,
): string => say(code, details) + (because ? ` ${explain(because, say)}` : '');
