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
