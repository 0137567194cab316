import { group } from 'd3-array';
import type { Loss, Plan } from './experiment';
import type { Trial } from './trial';

export interface Spread {
  readonly median: number;
  readonly p95: number;
  readonly worst: number;
}

/** All the seeds of one loss under one variant. */
export interface Outcome {
  readonly trials: readonly Trial[];
  /** In how many of them the cluster didn't recover by itself. */
  readonly stopped: number;
  readonly outageMs: Spread | undefined;
  readonly lostWrites: Spread | undefined;
}

export interface LossOutcomes {
  readonly loss: Loss;
  /** One for each variant. */
  readonly outcomes: readonly Outcome[];
}

/** By nearest rank, so that each figure is one run's own and can be Infinity. */
function spreadOf(values: readonly number[]): Spread | undefined {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return sorted.length === 0 ? undefined : { median: at(0.5), p95: at(0.95), worst: at(1) };
}

function outcomeOf(trials: readonly Trial[]): Outcome {
  return {
    trials,
    stopped: trials.filter(({ outageMs }) => outageMs === Infinity).length,
    outageMs: spreadOf(trials.map(({ outageMs }) => outageMs)),
    lostWrites: spreadOf(trials.flatMap(({ lostWrites }) => lostWrites ?? [])),
  };
}

/** It takes any number of trials, so that an experiment can be shown while it runs. */
export function outcomesByLoss(plan: Plan, trials: readonly Trial[]): LossOutcomes[] {
  const grouped = group(
    trials,
    ({ loss }) => loss,
    ({ variant }) => variant,
  );
  return plan.losses.map((loss, index) => ({
    loss,
    outcomes: plan.experiment.variants.map((_, variant) =>
      outcomeOf(grouped.get(index)?.get(variant) ?? []),
    ),
  }));
}

/** How many of these losses stopped the cluster for good in at least one run. */
export const countStopping = (rows: readonly LossOutcomes[], variant: number): number =>
  rows.filter(({ outcomes }) => outcomes[variant]?.stopped).length;
