// What the command line needs once someone types in it.
import { complete } from '../../run/shell/complete';
import type { RunState } from '../../run/state';
import type { Lab } from '../playback/lab.svelte';
import { isIdleGap } from './screen';

export { isIncomplete } from '../../run/script/parse';

const MOST_COMPLETIONS = 40;

/** The history is the script itself, so it has what buttons typed, and survives a reload. */
export function typedLines({ run: { lines, history }, refusals }: Lab): string[] {
  const ran = history.terminal.filter(
    ({ type, line }) => type === 'start' && !isIdleGap(lines, line) && lines[line]?.sleepUs !== 0,
  );
  return [...ran.map(({ line, step }) => ({ step, text: lines[line]?.text ?? '' })), ...refusals]
    .sort((a, b) => a.step - b.step)
    .map(({ text }) => text)
    .filter((line, index, all) => line !== all[index - 1] && !/\n|^lab interrupt$/.test(line));
}

/** The text as far as it is certain, and the ways on from there. Undefined if there are none. */
export function completeLine(
  typed: string,
  state: RunState,
): { text: string; completions: string[] } | undefined {
  const found = typed ? complete(typed, state) : [];
  const [first] = found;
  if (first === undefined) return undefined;
  if (found.length === 1) return { text: `${first} `, completions: [] };
  let common = first;
  while (!found.every((line) => line.startsWith(common))) common = common.slice(0, -1);
  const text = common.length > typed.length ? common : typed;
  return { text, completions: found.slice(0, MOST_COMPLETIONS) };
}
