import type { Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import type { LabEffect, LabProgram } from '../lab-program';

const MOST_OUTPUT_BYTES = 50_000_000;

/** Runs a program with each of its effects replaced by another, or dropped. */
export function* mapEffects(
  program: LabProgram,
  replace: (effect: LabEffect) => LabEffect | undefined,
): LabProgram {
  for (let next = program.next(); !next.done;) {
    const effect = replace(next.value);
    next = program.next(effect && (yield effect));
  }
}

/** Stops a program that prints more than a page could hold, as repeats of a large reply can. */
export function limitOutput(program: LabProgram): LabProgram {
  let bytes = 0;
  return mapEffects(program, (effect) => {
    if (effect.type === 'print' && (bytes += effect.text.length) > MOST_OUTPUT_BYTES) {
      throw new LabError('shell.tooMuchOutput', { limit: MOST_OUTPUT_BYTES });
    }
    return effect;
  });
}

/** Runs a program and returns its standard output. Standard error still reaches the terminal. */
export function* capture(program: LabProgram): LabProgram<Bytes> {
  let output = '';
  yield* mapEffects(program, (effect) => {
    if (effect.type !== 'print' || effect.stream !== 'stdout') return effect;
    output += effect.text;
    return undefined;
  });
  return output;
}

/** Runs a program with piped input, whose rows answer its questions while they last. */
export function* feed(program: LabProgram<unknown>, input: Bytes): LabProgram {
  const rows = rowsOf(input);
  for (let next = program.next(); !next.done;) {
    const effect = next.value;
    const isAnswered = effect.type === 'ask' && rows.length > 0;
    if (isAnswered) yield { type: 'print', text: effect.question, stream: 'stdout' };
    next = program.next(isAnswered ? rows.shift() : yield effect);
  }
}

export function rowsOf(text: Bytes): Bytes[] {
  const rows = text.split('\n');
  if (rows.at(-1) === '') rows.pop();
  return rows;
}

export const textOf = (rows: readonly Bytes[]): Bytes => rows.map((row) => `${row}\n`).join('');
