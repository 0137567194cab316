export interface LogLine {
  /** `*` is a notice and `#` a warning. */
  readonly mark: '*' | '#';
  readonly text: string;
}

export const notice = (...texts: string[]): LogLine[] => texts.map((text) => ({ mark: '*', text }));
export const warning = (...texts: string[]): LogLine[] =>
  texts.map((text) => ({ mark: '#', text }));
