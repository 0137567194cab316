import { untrack } from 'svelte';
import type { Lab } from '../../playback/lab.svelte';

const LEAST_GAP_MS = 200;
// So that even a costly picture takes no more than a tenth of the time from playback.
const GAP_PER_COST = 10;

/**
 * Like `$derived`, for work that is too heavy for every frame: it follows the run a few times a
 * second while that plays, and at once otherwise. A change in `inputs` counts at once.
 */
export function throttled<Inputs, Result>(
  labOf: () => Lab,
  inputs: () => Inputs,
  compute: (inputs: Inputs) => Result,
): { readonly current: Result } {
  let turn = $state(0);
  let dueMs = 0;

  $effect.pre(() => {
    const { revision, isPlaying, busy } = labOf();
    const waitMs = isPlaying || busy ? dueMs - performance.now() : 0;
    if (waitMs <= 0) return void (turn = revision);
    const timer = setTimeout(() => (turn = revision), waitMs);
    return () => clearTimeout(timer);
  });

  const current = $derived.by(() => {
    void turn;
    const [given, startMs] = [inputs(), performance.now()];
    const result = untrack(() => compute(given));
    const endMs = performance.now();
    dueMs = endMs + Math.max(LEAST_GAP_MS, GAP_PER_COST * (endMs - startMs));
    return result;
  });

  return {
    get current() {
      return current;
    },
  };
}
