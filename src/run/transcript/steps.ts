import { toText } from '../../engine/bytes';
import type { World } from '../../engine/world';
import { nodeLabel } from '../lab/node-names';
import type { Run } from '../run';
import type { ScriptLine } from '../script/line';
import { promptBefore } from '../shell/terminal';

/** A line that has started, with all that it has printed, even after later lines began. */
export interface Step {
  readonly line: ScriptLine;
  readonly prompt: string;
  /** Node IDs are written `@PORT`. */
  output: string;
  /** Whether it answered a question. What the asker then prints counts as its output. */
  isAnswer: boolean;
  readonly startUs: number;
  /** The cursor's time, if it is still running. */
  endUs: number;
}

export function withNodeLabels(world: World, text: string): string {
  return text.replace(/[\da-f]{40}/g, (id) => {
    const address = world.identities.get(id);
    return address === undefined ? id : `@${nodeLabel(world, address)}`;
  });
}

/** One for each line up to the cursor, in the script's order. */
export function stepsOf(run: Run): Step[] {
  const steps: Step[] = [];
  const answeredBy = new Map<number, Step>();
  for (const event of run.terminalEvents) {
    const line = run.lines[event.line];
    const step = answeredBy.get(event.line) ?? steps[event.line];
    const latest = steps.at(-1);
    if (event.type === 'start' && line) {
      const prompt = promptBefore(line.text, event.session);
      const startUs = event.atUs - (line.sleepUs ?? 0);
      steps.push({ line, prompt, output: '', isAnswer: false, startUs, endUs: run.cursor.atUs });
    } else if (event.type === 'answer' && latest) {
      latest.isAnswer = true;
      answeredBy.set(event.line, latest);
    } else if (step) {
      if (event.type === 'print') step.output += event.text;
      if (event.type === 'ask') step.output += event.question;
      if (event.type === 'end' || event.type === 'ask') step.endUs = event.atUs;
    }
  }
  for (const step of steps) {
    step.output = withNodeLabels(run.world, toText(step.output).replaceAll('\r', ''));
  }
  return steps;
}

/** Blank rows and trailing spaces don't count in a transcript. */
export const outputRows = (output: string): string[] =>
  output
    .split('\n')
    .map((row) => row.trimEnd())
    .filter((row) => row !== '');

/** What has been printed since the terminal had this many events, without its last line break. */
export function outputSince(run: Run, events: number): string {
  const texts = run.terminalEvents.slice(events).map((event) => {
    if (event.type === 'ask') return event.question;
    return event.type === 'print' ? event.text : '';
  });
  return toText(texts.join('')).replaceAll('\r', '').replace(/\n$/, '');
}
