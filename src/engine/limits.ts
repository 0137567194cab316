import { LabError } from './lab-error';

/** Each is counted in simulated work, never in wall time, so a refusal replays like anything else. */
export const LIMITS = {
  nodes: 200,
  keys: 1_000_000,
  simulatedSeconds: 24 * 3600,
  /** How long a line may hold up a script with nothing arriving for it. */
  silentWaitSeconds: 600,
  latencyMs: 60_000,
} as const;

export function checkLimit(name: keyof typeof LIMITS, asked: number): void {
  if (asked > LIMITS[name]) throw new LabError(`limit.${name}`, { asked, limit: LIMITS[name] });
}
