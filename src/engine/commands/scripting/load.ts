import { LabError } from '../../lab-error';
import { ReplyError } from '../../reply';
import type { Interpreter } from './interpreter';

let interpreter: Interpreter | undefined;

/** Await this before any EVAL or SCRIPT command runs; they then run synchronously. */
export async function loadLua(): Promise<void> {
  try {
    interpreter ??= await (await import('./interpreter')).Interpreter.create();
  } catch (thrown) {
    throw new LabError('lua.unavailable', { cause: String(thrown) });
  }
}

export function lua(): Interpreter {
  if (interpreter) return interpreter;
  throw new ReplyError('ERR Cluster Lab loads Lua only for a line that spells out EVAL or SCRIPT');
}
