import { toText } from '../../engine/bytes';
import type { ErrorDetails } from '../../engine/lab-error';
import { countUpTo } from '../../run/history';
import type { Run } from '../../run/run';
import { formatLine, type ScriptLine } from '../../run/script/line';
import { promptBefore } from '../../run/shell/terminal';
import type { TerminalEvent } from '../../run/terminal-events';
import type { Refusal } from '../playback/lab.svelte';
import { END_SLEEP } from '../playback/script-status';

export type Entry = { readonly key: string; readonly step: number } & (
  | { readonly type: 'command'; prompt: string; text: string }
  | { readonly type: 'output'; text: string }
  | { readonly type: 'error'; readonly code: string; readonly details: ErrorDetails }
);

export interface Screen {
  readonly entries: readonly Entry[];
  /** Whether there is older output than it holds. */
  readonly isClipped: boolean;
}

const MOST_EVENTS = 900;
const MOST_CHARACTERS = 40_000;

/**
 * The time that passes between a learner's lines is recorded as a `sleep` too. Those are exact to
 * the microsecond, and one that was typed is round, unless Ctrl-C cut it short.
 */
export const isIdleGap = (lines: readonly ScriptLine[], index: number): boolean =>
  (lines[index]?.sleepUs ?? 0) % 10_000 !== 0 && lines[index + 1]?.text !== END_SLEEP;

/** A line also gets its ` &` from a Ctrl-C or a change of terminal, where nobody typed one. */
function asTyped(lines: readonly ScriptLine[], index: number): string {
  const [line, ...later] = lines.slice(index, index + 3);
  const next = later.find(({ sleepUs }) => sleepUs === undefined)?.text ?? '';
  if (!line) return '';
  return /^lab (interrupt|terminal)\b/.test(next) ? line.text : formatLine(line);
}

function commandEntry(run: Run, event: TerminalEvent & { type: 'start' }, key: string): Entry {
  const text = asTyped(run.lines, event.line);
  const { step } = event;
  if (text === 'lab interrupt' || text === END_SLEEP)
    return { type: 'output', key, step, text: '^C\n' };
  return { type: 'command', key, step, prompt: promptBefore(text, event.session), text };
}

/** The end of what the current terminal shows at the cursor, from the line at `firstLine` on. */
export function screenOf(run: Run, refusals: readonly Refusal[], firstLine: number): Screen {
  const { terminal } = run.state.shell;
  const events = run.history.terminal;
  const end = countUpTo(events, run.world.step);
  let start = end;
  for (let size = 0; start > 0 && end - start < MOST_EVENTS && size < MOST_CHARACTERS;) {
    const event = events[--start];
    if (event?.type === 'print' && event.terminal === terminal) size += event.text.length;
  }

  const entries: Entry[] = [];
  let isClipped = start > 0;
  let question = '';
  const print = (text: string, key: string, step: number): void => {
    const last = entries.at(-1);
    isClipped ||= text.length > MOST_CHARACTERS;
    const shown = toText(text.slice(-MOST_CHARACTERS)).replaceAll('\r', '');
    // Progress dots come one at a time, and belong on one row.
    if (last?.type === 'output' && !last.text.endsWith('\n')) last.text += shown;
    else if (shown) entries.push({ type: 'output', key, step, text: shown });
  };
  events.slice(start, end).forEach((event, index) => {
    if (event.terminal !== terminal || event.line < firstLine) return;
    const key = String(start + index);
    if (event.type === 'start' && !isIdleGap(run.lines, event.line)) {
      entries.push(commandEntry(run, event, key));
    } else if (event.type === 'print') print(event.text, key, event.step);
    else if (event.type === 'error') entries.push({ ...event, key });
    else if (event.type === 'ask') {
      // A question's last row is the prompt for its answer.
      const lastRow = event.question.lastIndexOf('\n') + 1;
      print(event.question.slice(0, lastRow), key, event.step);
      question = toText(event.question.slice(lastRow));
    } else if (event.type === 'answer') {
      const typed = entries.at(-1);
      if (typed?.type === 'command')
        Object.assign(typed, { prompt: question, text: toText(event.text) });
    }
  });

  refusals.forEach(({ text, error, step, session, terminal: typedIn }, index) => {
    if (
      typedIn !== terminal ||
      step > run.world.step ||
      (start > 0 && step < (events[start]?.step ?? 0))
    )
      return;
    const prompt = promptBefore(text, session);
    entries.push(
      { type: 'command', key: `refused ${index}`, step, prompt, text: text.slice(0, 2000) },
      { type: 'error', key: `refusal ${index}`, step, code: error.code, details: error.details },
    );
  });
  return { entries: entries.sort((a, b) => a.step - b.step), isClipped };
}

export function toneOf(output: string): 'error' | 'redirect' | undefined {
  if (/^(-> Redirected|\(error\) (MOVED|ASK) )/.test(output)) return 'redirect';
  return /^(\(error\)|\[ERR\]|Could not connect|Error:)/.test(output) ? 'error' : undefined;
}
