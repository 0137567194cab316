export interface LogLine {
  /** `*` is a notice and `#` a warning. */
  readonly mark: '*' | '#';
  readonly text: string;
}

export const notice = (...texts: string[]): LogLine[] => texts.map((text) => ({ mark: '*', text }));
export const warning = (...texts: string[]): LogLine[] =>
  texts.map((text) => ({ mark: '#', text }));

export const doneLoading = (keys: number): string =>
  `Done loading RDB, keys loaded: ${keys}, keys expired: 0.`;

export const OFFERING_HISTORY =
  'Before turning into a replica, using my own master parameters to synthesize a cached master: I may be able to synchronize with the new master with just a partial transfer.';
