import type { Bytes } from '../../engine/bytes';
import type { LabProgram } from '../lab-program';

/** How the shell starts a program. */
export interface Invocation {
  /** After the program's name. */
  readonly args: readonly Bytes[];
  /** From a here-document or `echo … |`. */
  readonly input: Bytes | undefined;
  /** False in a pipe or a substitution. */
  readonly onTerminal: boolean;
}

export type ShellProgram = (invocation: Invocation) => LabProgram;
