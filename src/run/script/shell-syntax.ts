import { unescapeBytes } from '../../clients/redis-cli/split-args';
import { toBytes, type Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';

export type WordPart = { readonly quoted: boolean } & (
  { readonly text: Bytes } | { readonly substitution: readonly Token[] }
);
export type Word = readonly WordPart[];

/** An operator is anything else that means something to a shell: `|`, `2>&1`, `;`, `$NAME`. */
export type Token = { readonly word: Word } | { readonly operator: string };

export interface ShellSyntax {
  /** Without a here-document's `<< EOF` and a last `&`. */
  readonly tokens: readonly Token[];
  readonly hereDocument: Bytes | undefined;
  /** Where the last token ends, before any `&`, comment or here-document. */
  readonly commandEnd: number;
  /** Where a last `&` ends, if there is one. */
  readonly ampersandEnd: number | undefined;
  /** Where the next line of the source starts. */
  readonly end: number;
}

const DEEPEST_SUBSTITUTION = 8;

// A no-break space counts too, since text copied from web pages is full of them.
const BLANKS = /(?:[ \t\u00a0]|\\[ \t]*\n)+/y;
const COMMENT = /#[^\n]*/y;
const OPERATOR = /\|\||&&|&>|<<[<-]?|[12]?>&[12]|[12]?>>?|[|&;<()]/y;
const BARE_TEXT = /[^ \t\u00a0\n|&;<>()'"\\$`]+/y;
const QUOTED_TEXT = /[^"\\$`]+/y;
const VARIABLE = /\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\})|`/y;

export const literalOf = (word: Word): Bytes | undefined =>
  word.every((part) => 'text' in part) ? word.map(({ text }) => text).join('') : undefined;

class Scanner {
  private tokens: Token[] = [];
  private depth = 0;

  constructor(
    private readonly source: string,
    private at: number,
  ) {}

  scanLine(): ShellSyntax {
    const ends = [this.at];
    for (this.skipBlanks(); !this.take(/\n|$/y); this.skipBlanks()) {
      this.scanToken();
      ends.push(this.at);
      if (operatorOf(this.tokens.at(-1)) === '|') this.skipToNextCommand();
    }
    const [before, last] = this.tokens.slice(-2).map(operatorOf);
    const background = last === '&' && before === undefined;
    if (background) this.tokens.pop();
    const ampersandEnd = background ? ends.pop() : undefined;
    const hereDocument = this.scanHereDocument();
    const { tokens, at: end } = this;
    return { tokens, hereDocument, commandEnd: ends.at(-1) ?? end, ampersandEnd, end };
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private expect(pattern: RegExp, missing: string): string {
    const match = this.take(pattern);
    if (!match) throw new LabError('script.unclosed', { missing });
    return match[1] ?? '';
  }

  private skipBlanks(): void {
    const { at } = this;
    this.take(BLANKS);
    const continues = this.at > at && this.source[this.at - 1] === '\n';
    if (continues && this.at === this.source.length) throw new LabError('script.unfinished');
    this.take(COMMENT);
  }

  private skipToNextCommand(): void {
    do this.skipBlanks();
    while (this.take(/\n/y));
    if (this.at === this.source.length) throw new LabError('script.unfinished');
  }

  private scanToken(): void {
    const operator = this.take(OPERATOR)?.[0];
    const token = operator ? { operator } : { word: this.scanWord() };
    this.tokens.push(token);
  }

  private scanWord(): Word {
    const parts: WordPart[] = [];
    for (;;) {
      const bare = this.take(BARE_TEXT)?.[0];
      if (bare) parts.push({ text: toBytes(bare), quoted: false });
      else if (this.take(/\\[ \t]*\n(?!$)/y)) continue;
      else if (this.take(/\\[ \t]*\n?$/y)) throw new LabError('script.unfinished');
      else if (this.take(/\\/y)) parts.push(quoted(this.expect(/(.)/suy, '\\')));
      else if (this.take(/'/y)) parts.push(quoted(this.expect(/([^']*)'/y, "'")));
      else if (this.take(/"/y)) this.scanDoubleQuoted(parts);
      else if (this.take(/\$'/y)) {
        const escaped = toBytes(this.expect(/((?:[^'\\]|\\.)*)'/sy, "'"));
        parts.push({ text: unescapeBytes(escaped), quoted: true });
      } else if (!this.scanExpansion(parts, false)) return parts;
    }
  }

  private scanDoubleQuoted(parts: WordPart[]): void {
    parts.push(quoted(''));
    while (!this.take(/"/y)) {
      if (this.take(/\\\n/y) || this.scanExpansion(parts, true)) continue;
      const text = this.take(QUOTED_TEXT)?.[0] ?? this.take(/\\(["\\$`])/y)?.[1];
      parts.push(quoted(text ?? this.expect(/(\\)/y, '"')));
    }
  }

  private scanExpansion(parts: WordPart[], isQuoted: boolean): boolean {
    const variable = this.take(VARIABLE)?.[0];
    if (variable) this.tokens.push({ operator: variable });
    else if (this.take(/\$\(/y)) parts.push({ substitution: this.scanInner(), quoted: isQuoted });
    else if (this.take(/\$/y)) parts.push({ text: '$', quoted: isQuoted });
    else return false;
    return true;
  }

  private scanInner(): Token[] {
    if (++this.depth > DEEPEST_SUBSTITUTION) {
      throw new LabError('script.nestedTooDeep', { limit: DEEPEST_SUBSTITUTION });
    }
    const outer = this.tokens;
    const inner = (this.tokens = []);
    for (this.skipBlanks(); !this.take(/\)/y); this.skipBlanks()) {
      if (this.at === this.source.length) throw new LabError('script.unclosed', { missing: ')' });
      if (!this.take(/\n/y)) this.scanToken();
    }
    this.tokens = outer;
    this.depth--;
    return inner;
  }

  private scanHereDocument(): Bytes | undefined {
    const index = this.tokens.findIndex((token) => /^<<-?$/.test(operatorOf(token) ?? ''));
    const next = this.tokens[index + 1];
    const delimiter = index >= 0 && next && 'word' in next && literalOf(next.word);
    if (!delimiter) return undefined;
    this.tokens.splice(index, 2);
    let body = '';
    while (this.at < this.source.length) {
      const row = toBytes(this.take(/([^\n]*)\n?/y)?.[1] ?? '');
      // A shell wants the delimiter flush left, but guides indent whole listings.
      if (row.trim() === delimiter) return body;
      body += `${row}\n`;
    }
    throw new LabError('script.unclosed', { missing: delimiter });
  }
}

const quoted = (text: string): WordPart => ({ text: toBytes(text), quoted: true });

export const operatorOf = (token: Token | undefined): string | undefined =>
  token && 'operator' in token ? token.operator : undefined;

/** Reads one shell command, which may span lines. Throws `LabError` if it never ends. */
export function scanShell(source: string, start = 0): ShellSyntax {
  return new Scanner(source, start).scanLine();
}

/** A word as it must be typed to reach a command unchanged. */
export function quoteWord(text: string): string {
  return /^[\w%+=:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
