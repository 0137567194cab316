import { planExperiment, type Experiment, type Plan } from '../../analysis/what-if/experiment';
import { runTrials, type Trial } from '../../analysis/what-if/trial';
import type { ErrorDetails } from '../../engine/lab-error';
import { ScriptError } from '../../run/errors/script-error';

export interface WorkerRequest {
  readonly experiment: Experiment;
  readonly part: number;
  readonly parts: number;
}

export type WorkerReply =
  | { readonly plan: Plan }
  | { readonly trial: Trial }
  | { readonly refusal: { readonly code: string; readonly details: ErrorDetails } };

const reply = (message: WorkerReply): void => postMessage(message);

addEventListener('message', async ({ data }: MessageEvent<WorkerRequest>) => {
  try {
    const plan = await planExperiment(data.experiment);
    reply({ plan });
    for await (const trial of runTrials(plan, data.part, data.parts)) reply({ trial });
  } catch (thrown) {
    // A rejected promise wouldn't reach the page's `error` listener.
    if (!(thrown instanceof ScriptError)) return reportError(thrown);
    reply({ refusal: { code: thrown.code, details: thrown.details } });
  }
});
