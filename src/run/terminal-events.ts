import type { Stream } from '../clients/program';
import type { Bytes } from '../engine/bytes';
import type { ErrorDetails } from '../engine/lab-error';
import type { CliSession } from './state';

export type TerminalEventBody =
  /** `session` is the terminal's open redis-cli, which decides the prompt. */
  | { readonly type: 'start'; readonly session: CliSession | undefined }
  | { readonly type: 'print'; readonly text: Bytes; readonly stream: Stream }
  | { readonly type: 'ask'; readonly question: Bytes }
  | { readonly type: 'answer'; readonly text: Bytes }
  | { readonly type: 'error'; readonly code: string; readonly details: ErrorDetails }
  | { readonly type: 'end'; readonly interrupted: boolean };

/** What the terminals show. Transcripts are made from these too. */
export type TerminalEvent = TerminalEventBody & {
  /** The index of its line in the script. */
  readonly line: number;
  readonly terminal: number;
  readonly step: number;
  readonly atUs: number;
};
