import type { ScriptError } from '../../run/errors/script-error';
import { describeError } from '../../run/errors/describe';
import { ERRORS_EN } from '../../run/errors/en';
import { parseScript } from '../../run/script/parse';
import { outputSince } from '../../run/transcript/steps';
import type { Lab } from '../playback/lab.svelte';

/** A widget's errors are made without one. */
const withSentence = (error: ScriptError | undefined): ScriptError | undefined =>
  error && Object.assign(error, { message: describeError(ERRORS_EN, error.code, error.details) });

/** Types lines at the cursor and finishes them at once. Rejects if the lab refuses one. */
export async function runLines(lab: Lab, text: string): Promise<string> {
  if (!(await lab.submit(text))) throw withSentence(lab.refusals.at(-1)?.error) ?? lab.crash;
  // The reply to a reader's own line may have come in first, and is no part of the result.
  const first = lab.run.lines.length - parseScript(text).length;
  await lab.settle();
  const start = lab.run.terminalEvents.findIndex(({ line }) => line >= first);
  const before = start < 0 ? lab.run.terminalEvents.length : start;
  const refusal = lab.run.terminalEvents.slice(before).find(({ type }) => type === 'error');
  if (refusal) throw withSentence(lab.run.errorOf(refusal));
  return outputSince(lab.run, before);
}
