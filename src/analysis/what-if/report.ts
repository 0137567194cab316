import type { Plan } from './experiment';
import { outcomesByLoss } from './outcomes';
import type { Trial } from './trial';

/** The results as JSON has them, where an outage that never ended becomes `null`. */
export function whatIfReport(plan: Plan, trials: readonly Trial[]): object {
  const { fault, seeds, writesPerSecond, latencyMs, variants } = plan.experiment;
  return {
    assumptions: { fault, seeds, writesPerSecond, latencyMs, diskAndForkMs: 0 },
    variants: variants.map((settings, index) => ({
      settings,
      nodeTimeoutMs: plan.nodeTimeoutsMs[index],
    })),
    results: outcomesByLoss(plan, trials).flatMap(({ loss, outcomes }) =>
      outcomes.map(({ trials: runs, stopped, outageMs, lostWrites }, variant) => ({
        scope: loss.scope,
        lost: loss.nodes.map(({ address }) => address),
        variant,
        stopped,
        outageMs: outageMs ?? null,
        lostWrites: lostWrites ?? null,
        runs: runs.map((run) => ({
          seed: run.seed,
          outageMs: run.outageMs,
          lostWrites: run.lostWrites ?? null,
        })),
      })),
    ),
  };
}
