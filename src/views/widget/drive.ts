import { outputSince } from '../../run/transcript/steps';
import type { Lab } from '../playback/lab.svelte';

/** Types lines at the cursor and finishes them at once. Rejects if the lab refuses one. */
export async function runLines(lab: Lab, text: string): Promise<string> {
  const before = lab.run.terminalEvents.length;
  if (!(await lab.submit(text))) throw lab.refusals.at(-1)?.error ?? lab.crash;
  await lab.settle();
  const refusal = lab.run.terminalEvents.slice(before).find(({ type }) => type === 'error');
  if (refusal) throw lab.run.errorOf(refusal);
  return outputSince(lab.run, before);
}
