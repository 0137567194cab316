import { LabError } from './lab-error';

/** Each is counted in simulated work, never in wall time, so a refusal replays like anything else. */
export const LIMITS = {
  nodes: 200,
  keys: 1_000_000,
  simulatedSeconds: 24 * 3600,
  /** How long a line may hold up a script with nothing arriving for it. */
  silentWaitSeconds: 600,
  bigKeyBytes: 2 ** 40,
  latencyMs: 60_000,
  appClients: 8,
  /** Of all application clients together. */
  requestsPerSecond: 10_000,
  stringBytes: 16 * 2 ** 20,
  /** Estimated, on one node, leaving out what `lab bigkey` only pretends to store. */
  dataBytes: 256 * 2 ** 20,
  replyBytes: 64 * 2 ** 20,
  patternBytes: 1024,
  randomPicks: 100_000,
  luaSteps: 20_000_000,
  luaMemoryBytes: 64 * 2 ** 20,
} as const;

export function checkLimit(name: keyof typeof LIMITS, asked: number): void {
  if (asked > LIMITS[name]) throw new LabError(`limit.${name}`, { asked, limit: LIMITS[name] });
}
