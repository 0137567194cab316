import type { ErrorDetails } from '../engine/lab-error';
import { describeError } from '../run/errors/describe';
import { ScriptError } from '../run/errors/script-error';
import SENTENCES from './messages.en';

/** The tools' sentences are apart from the lab's other errors, so that a lesson needn't load them. */
export type InputCode = keyof typeof SENTENCES;

/** Something that a tool had to assume or leave out. */
export interface Note {
  readonly code: InputCode;
  readonly details: ErrorDetails;
}

export const describeNote = ({ code, details }: Note): string =>
  describeError(SENTENCES, code, details);

/** Input that a tool refuses. Its line is 0 when no one line is to blame. */
export class InputError extends ScriptError implements Note {
  constructor(
    line: number,
    override readonly code: InputCode,
    details: ErrorDetails = {},
  ) {
    super(line, code, details);
    this.message = describeNote(this);
  }
}
