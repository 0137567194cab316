import type { Bytes } from '../../engine/bytes';
import type { LabProgram } from '../lab-program';
import { mapEffects } from './effects';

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
