import { LabError } from '../../engine/lab-error';
import type { Random } from '../../engine/simulation/random';
import type { Run } from '../../run/run';
import type { Fields, Value } from './values';

/** What a learner has set in a figure. */
export type Inputs = Readonly<Record<string, string | number | boolean>>;

/** Where a step began in its run. Its goals count only what happened afterwards. */
export interface Mark {
  readonly lines: number;
  readonly step: number;
  readonly atUs: number;
  readonly lastFactId: number;
}

/** All that an expression can read. */
export interface Scope {
  readonly params: Fields;
  readonly run?: Run | undefined;
  readonly since?: Mark | undefined;
  readonly inputs?: Inputs | undefined;
  readonly random?: Random;
}

export type Builtin = (args: readonly Value[], scope: Scope, options: Fields) => Value;

export function runOf({ run }: Scope): Run {
  if (!run) throw new LabError('lesson.noCluster');
  return run;
}
