/** A lesson may come from a link, so its size and the cost of playing it are bounded. */
export const LESSON_LIMITS = {
  characters: 100_000,
  steps: 12,
  questions: 40,
  params: 200,
  expressionTokens: 300,
  /** Values computed for one expression; a list counts its items, and text a 16th of its length. */
  expressionWork: 500_000,
  valueSize: 50_000,
  /** Simulation steps, for all the scenes of a lesson together. */
  simulationSteps: 3_000_000,
} as const;
