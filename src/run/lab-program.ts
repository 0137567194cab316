import type { Effect } from '../clients/program';
import type { Sim } from '../engine/simulation/sim';
import type { Job, RunState } from './state';

/** What a line can reach that a mere client can't: the whole state, and its own job. */
export interface Lab {
  readonly sim: Sim;
  readonly state: RunState;
  readonly job: Job;
  /** Gives another line the answer that it is waiting for. */
  answer(job: Job, text: string): void;
  /** Ends another line at once, as Ctrl-C does. */
  interrupt(job: Job): void;
}

export type LabEffect =
  | Effect
  | { readonly type: 'act'; readonly act: (lab: Lab) => unknown }
  | { readonly type: 'park' }
  | { readonly type: 'join'; readonly lines: readonly number[] };

/** One line of a script, as a program. It throws `LabError` for what the lab can't run. */
export type LabProgram<Result = void> = Generator<LabEffect, Result, unknown>;

/**
 * Reads or changes the run directly. The result is journalled and `act` isn't called again after
 * a seek, so it must be plain data that nothing changes later, never a live part of the state.
 */
export function* inLab<Result>(act: (lab: Lab) => Result): LabProgram<Result> {
  return (yield { type: 'act', act }) as Result;
}

/** Waits for an alarm that something else will set for this line. */
export function* park(): LabProgram {
  yield { type: 'park' };
}

/** Waits until none of these lines is running. */
export function* join(lines: readonly number[]): LabProgram {
  yield { type: 'join', lines };
}
