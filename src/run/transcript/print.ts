import type { Run } from '../run';
import { formatLine } from '../script/line';
import { answerLine, splitQuestion, type ScriptFile } from '../script/parse';
import { outputRows, stepsOf, type Step } from './steps';

/** What was typed, if this step can be written after its question as a terminal would show it. */
function typedAnswer({ line, isAnswer }: Step, rowAbove: string): string | undefined {
  const asked = splitQuestion(rowAbove);
  if (!isAnswer || line.background || !asked || asked.answer !== undefined) return undefined;
  const answer = line.text.replace(/^lab answer /, '');
  return answerLine(answer) === `lab answer ${answer}` ? answer : undefined;
}

/** The run up to its cursor, as a transcript that plays and checks again. */
export function printTranscript(run: Run, comments: ScriptFile['comments'] = []): string {
  const rows: string[] = [];
  const waiting = comments.toReversed();
  const addCommentsBefore = (number: number): void => {
    while ((waiting.at(-1)?.number ?? Infinity) < number) rows.push(waiting.pop()?.text ?? '');
  };
  const steps = stepsOf(run);
  for (const step of steps) {
    addCommentsBefore(step.line.number);
    const answer = typedAnswer(step, rows.at(-1) ?? '');
    // A reader takes `> ` off a continued row, so a row that really starts so needs another.
    const typed = formatLine(step.line).replace(/\n(?=>( |$))/gm, '\n> ');
    rows.push(answer === undefined ? step.prompt + typed : `${rows.pop()} ${answer}`);
    for (const row of outputRows(step.output)) rows.push(row);
  }
  if (steps.length === run.lines.length) addCommentsBefore(Infinity);
  return rows.map((row) => `${row}\n`).join('');
}
