import { USUAL_EXPERIMENT, type Experiment } from '../../../analysis/what-if/experiment';
import { ExperimentRunner } from '../../../views/what-if/experiment-runner.svelte';

// Both are kept outside the page, so that results are still there after a visit to the sandbox.
export const runner = new ExperimentRunner();

export const choices = $state({
  scopes: [...USUAL_EXPERIMENT.scopes],
  fault: USUAL_EXPERIMENT.fault as Experiment['fault'],
  seeds: USUAL_EXPERIMENT.seeds as number,
  writesPerSecond: USUAL_EXPERIMENT.writesPerSecond as number,
  latencyMs: USUAL_EXPERIMENT.latencyMs as number,
  /** The directive to compare, or empty. */
  setting: '',
  values: [] as string[],
});
