// What tests in every folder need in order to play a script and look at its run.
import type { Fact, FactOf } from '../src/engine/facts';
import { Run } from '../src/run/run';

/** A cluster whose failovers take seconds. */
export const QUICK = 'lab create --cluster-node-timeout 2000';

export const at = (port: number) => `127.0.0.1:${port}`;

/** Plays a script, or its lines, to the end. */
export async function play(script: string | string[], options?: Parameters<typeof Run.open>[1]) {
  const run = await Run.open([script].flat().join('\n'), options);
  run.finish();
  return run;
}

export const factsOf = <Type extends Fact['type']>(run: Run, type: Type) =>
  run.facts.filter((fact): fact is FactOf<Type> => fact.type === type);
