/** One command of a script. */
export interface ScriptLine {
  /** Where it starts in its file, from 1. */
  readonly number: number;
  /** Without prompt or ` &`. A continued line or a here-document keeps its newlines. */
  readonly text: string;
  /** The script goes on without waiting for it. */
  readonly background: boolean;
  /** Where in the text an `&` goes, if a comment or a here-document follows the command. */
  readonly commandEnd?: number;
  /** Set for a plain `sleep`, which is a gap between lines rather than a program. */
  readonly sleepUs?: number;
}

export function sleepLine(number: number, sleepUs: number): ScriptLine {
  return { number, text: `sleep ${sleepUs / 1_000_000}`, background: false, sleepUs };
}

export function formatLine({ text, background, commandEnd = text.length }: ScriptLine): string {
  return background ? `${text.slice(0, commandEnd)} &${text.slice(commandEnd)}` : text;
}

export function formatScript(lines: readonly ScriptLine[]): string {
  return lines.map((line) => `${formatLine(line)}\n`).join('');
}
