import { readScriptFile } from '../run/script/parse';
import { outputRows, stepsOf } from '../run/transcript/steps';
import { matchesStars } from './expression/values';
import { LessonError } from './lesson-error';
import type { Rehearsal, Segment } from './rehearsal';

const oneLine = (output: string): string => outputRows(output).join(' ⏎ ');

/** Plays a transcript on the side, and throws where it differs. In its output, `…` is any text. */
export async function checkQuotedTranscript(
  rehearsal: Rehearsal,
  before: readonly Segment[],
  transcript: Required<Segment>,
): Promise<void> {
  const run = await rehearsal.play([...before, transcript]);
  const { entries } = readScriptFile(transcript.text);
  const steps = stepsOf(run).slice(-entries.length);
  for (const [index, { line, expected: rows }] of entries.entries()) {
    const [expected, actual] = [oneLine(rows.join('\n')), oneLine(steps[index]?.output ?? '')];
    if (matchesStars(actual, expected.replaceAll('…', '*'))) continue;
    const place = { ...transcript.place, line: transcript.place.line + line.number - 1 };
    throw new LessonError(place, 'lesson.transcript', { expected, actual });
  }
}
