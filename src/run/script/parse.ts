import { LabError } from '../../engine/lab-error';
import { ScriptError } from '../errors/script-error';
import type { ScriptLine } from './line';
import { isShellLine } from './programs';
import { literalOf, quoteWord, scanShell, type ShellSyntax } from './shell-syntax';
import { sleepLengthUs } from './sleep';

const MOST_CHARACTERS = 2_000_000;
const LONGEST_COMMAND = 250_000;

const SHELL_PROMPT = String.raw`\$|[\w.-]+@[\w.-]+:[~/]\S*[$#]`;
const REDIS_PROMPT = String.raw`(?:(?:[\w.-]+|\[[\da-f:]+\]):\d+(?:\[\d+\])?|not connected)(?:\(TX\))?(?:\(subscribed mode\))?>`;
const PROMPT = new RegExp(String.raw`^(\s*)(${SHELL_PROMPT}|${REDIS_PROMPT})(?:\s+|$)`);

const CONTINUED_TO_NOTHING = /^(?:[ \t\u00a0]|\\[ \t]*\n)+(?=\n|$)/;

/** The cluster manager's questions. A terminal shows what was typed on the same row. */
const ANSWERED_QUESTION =
  /^(.*(?:\(type 'yes' to accept\):|\(from 1 to \d+\)\?|receiving node ID\?|Source node #\d+:|\(yes\/no\)\?)) *(\S.*)?$/;

/** A command with what its file says around it. */
export interface Entry {
  readonly line: ScriptLine;
  /** Such as `$ `. Undefined in a plain script, and for an answer that follows its question. */
  readonly prompt: string | undefined;
  /** The rows of output below it. */
  readonly expected: string[];
}

export interface ScriptFile {
  readonly isTranscript: boolean;
  readonly entries: readonly Entry[];
  readonly comments: readonly { readonly number: number; readonly text: string }[];
}

export function splitQuestion(row: string): { question: string; answer?: string } | undefined {
  const [, question, answer] = ANSWERED_QUESTION.exec(row) ?? [];
  return question === undefined ? undefined : { question, answer };
}

/** An unquoted `@7001` has to stay so. */
export const answerLine = (answer: string): string =>
  `lab answer ${/^@[\w.:-]+$/.test(answer) ? answer : quoteWord(answer)}`;

function sleepOf({ tokens, ampersandEnd }: ShellSyntax): { sleepUs?: number } {
  if (ampersandEnd !== undefined || tokens.length !== 2) return {};
  const [name, length = ''] = tokens.map((token) =>
    'word' in token ? literalOf(token.word) : undefined,
  );
  const sleepUs = name === 'sleep' ? sleepLengthUs(length) : undefined;
  return sleepUs === undefined ? {} : { sleepUs };
}

/** Reads the command that starts at `start`. Only the shell's commands can span rows. */
function readCommand(
  source: string,
  start: number,
  row: string,
): [line: Omit<ScriptLine, 'number'>, end: number] {
  if (!isShellLine(row)) {
    // A no-break space right after the command's name shows that a web page replaced them all.
    const text = /^\w+\u00a0/.test(row) ? row.replaceAll('\u00a0', ' ') : row;
    const background = /\s&$/.test(text);
    return [{ text: background ? text.slice(0, -1).trimEnd() : text, background }, start];
  }
  const syntax = scanShell(source, start);
  const { commandEnd, ampersandEnd = commandEnd, end } = syntax;
  // An escaped blank at the end of a row would read back as a continuation.
  const command = source.slice(start, commandEnd).replace(/\s$/, "$&''");
  const rest = source.slice(ampersandEnd, end).replace(CONTINUED_TO_NOTHING, '');
  const text = command + rest.trimEnd().replace(/^#/, ' #');
  const trailer = text === command ? {} : { commandEnd: command.length };
  return [{ text, background: ampersandEnd > commandEnd, ...trailer, ...sleepOf(syntax) }, end];
}

/** Reads a file's rows in order, as one of its two forms. */
class Reader {
  private readonly entries: Entry[] = [];
  private readonly comments: { number: number; text: string }[] = [];
  private readonly rows: string[];
  /** The rows as the shell would get them: a terminal puts `> ` before each continued one. */
  private readonly typed: string;
  private readonly rowEnds: number[] = [];
  private index = 0;
  private indent = 0;

  constructor(
    source: string,
    private readonly isTranscript: boolean,
  ) {
    this.rows = source.split(/\r\n?|\n/);
    const typedRows = this.rows.map((row) => (isTranscript ? row.replace(/^>( |$)/, '') : row));
    this.typed = typedRows.join('\n');
    for (const { length } of typedRows) this.rowEnds.push((this.rowEnds.at(-1) ?? -1) + 1 + length);
  }

  /** Undefined if a plain script turns out to be a transcript. */
  read(): ScriptFile | undefined {
    for (let row; (row = this.rows[this.index]) !== undefined; this.index++) {
      const prompt = PROMPT.exec(row);
      if (prompt && !this.isTranscript) return undefined;
      if (/^##\s/.test(this.withoutMargin(row))) {
        this.comments.push({ number: this.index + 1, text: row.trim() });
      } else if (prompt) {
        this.indent = prompt[1]?.length ?? 0;
        this.addCommand(row, prompt[2]?.endsWith('>') ? `${prompt[2]} ` : '$ ');
      } else if (this.isTranscript) this.addOutput(row);
      else this.addCommand(row, undefined);
    }
    return { isTranscript: this.isTranscript, entries: this.entries, comments: this.comments };
  }

  private addCommand(row: string, prompt: string | undefined): void {
    const number = this.index + 1;
    let rest = row.trimStart();
    while (PROMPT.test(rest)) rest = rest.replace(PROMPT, '');
    if (rest === '' || rest.startsWith('#')) return;
    const start = (this.rowEnds[this.index] ?? 0) - rest.length;
    try {
      const [line, end] = readCommand(this.typed, start, rest.trimEnd());
      if (line.text.length > LONGEST_COMMAND) {
        throw new LabError('script.commandTooLong', { limit: LONGEST_COMMAND });
      }
      this.entries.push({ line: { number, ...line }, prompt, expected: [] });
      while ((this.rowEnds[this.index] ?? Infinity) < end - 1) this.index++;
    } catch (thrown) {
      throw thrown instanceof LabError
        ? new ScriptError(number, thrown.code, thrown.details)
        : thrown;
    }
  }

  /** An indented paste has its last prompt's margin on every row. */
  private withoutMargin(row: string): string {
    return row.slice(Math.min(this.indent, row.length - row.trimStart().length));
  }

  private addOutput(indented: string): void {
    const number = this.index + 1;
    const row = this.withoutMargin(indented).trimEnd();
    const above = this.entries.at(-1);
    if (!above && isShellLine(row.trimStart())) throw new ScriptError(number, 'script.noPrompt');
    const { question = row, answer } = splitQuestion(row) ?? {};
    above?.expected.push(question);
    if (!above || answer === undefined) return;
    const line = { number, text: answerLine(answer), background: false };
    this.entries.push({ line, prompt: undefined, expected: [] });
  }
}

/** A terminal's capture colours its prompts. Other rows keep their codes, which may be a value's. */
function uncolourPrompt(row: string): string {
  // eslint-disable-next-line no-control-regex -- a colour code starts with ESC
  const plain = row.replace(/\x1b\[[\d;]*m/g, '');
  return !PROMPT.test(row) && PROMPT.test(plain) ? plain : row;
}

/** Reads a plain script or a transcript. Throws `ScriptError`. */
export function readScriptFile(text: string): ScriptFile {
  if (text.length > MOST_CHARACTERS) {
    throw new ScriptError(1, 'script.tooLarge', { limit: MOST_CHARACTERS });
  }
  const source = text.replace(/^\ufeff/, '').replace(/.+/g, uncolourPrompt);
  return new Reader(source, false).read() ?? (new Reader(source, true).read() as ScriptFile);
}

export function parseScript(source: string): ScriptLine[] {
  return readScriptFile(source).entries.map(({ line }) => line);
}

/** Whether a terminal should wait for more: after `\` or `|`, in quotes or in a here-document. */
export function isIncomplete(text: string): boolean {
  try {
    parseScript(text);
    return false;
  } catch (thrown) {
    if (!(thrown instanceof ScriptError)) throw thrown;
    return thrown.code === 'script.unclosed' || thrown.code === 'script.unfinished';
  }
}
