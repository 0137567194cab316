/** One command of a script. */
export interface ScriptLine {
  /** Where it starts in its file, from 1. */
  readonly number: number;
  /** Without prompt or ` &`. A continued line or a here-document keeps its newlines. */
  readonly text: string;
  /** The script goes on without waiting for it. */
  readonly background: boolean;
  /** Set for a plain `sleep`, which is a gap between lines rather than a program. */
  readonly sleepUs?: number;
}

export function sleepLine(number: number, sleepUs: number): ScriptLine {
  return { number, text: `sleep ${sleepUs / 1_000_000}`, background: false, sleepUs };
}
