const SLICE_MS = 24;

/**
 * Calls `step` until it returns false, and lets the page draw and take input between slices.
 * `onSlice` returns false to give up.
 */
export async function inSlices(step: () => boolean, onSlice: () => boolean): Promise<void> {
  while (!workFor(SLICE_MS, step)) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!onSlice()) return;
  }
}

/** True if `step` returned false before the time was up. */
export function workFor(durationMs: number, step: () => boolean): boolean {
  const endMs = performance.now() + durationMs;
  while (step()) if (performance.now() > endMs) return false;
  return true;
}
