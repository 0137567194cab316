import type { Bytes } from '../../engine/bytes';

export interface Argument {
  readonly value: Bytes;
  readonly quoted: boolean;
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', a: '\x07' };

/** Resolves `\n`, `\xff` and their like. Any other escaped character stands for itself. */
export function unescapeBytes(text: Bytes): Bytes {
  return text.replace(
    /\\(?:x([\da-fA-F]{2})|(.))/gs,
    (_, hex: string | undefined, other: string) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES[other] ?? other),
  );
}

const isSpace = (character: string): boolean => ' \t\n\r\v\f'.includes(character);

function findClosingQuote(line: Bytes, open: number): number {
  const quote = line[open];
  for (let at = open + 1; at < line.length; at++) {
    if (line[at] === quote) return at;
    if (line[at] === '\\' && (quote === '"' || line[at + 1] === quote)) at++;
  }
  return -1;
}

/**
 * Splits a line as redis-cli's prompt and redis.conf do. A quote may open in the middle of an
 * argument, but closing it ends the argument. Undefined if the quotes don't allow that.
 */
export function splitArgs(line: Bytes): Argument[] | undefined {
  const found: Argument[] = [];
  for (let at = 0; at < line.length; at++) {
    if (isSpace(line.charAt(at))) continue;
    const start = at;
    while (at < line.length && !` \t\n\r"'`.includes(line.charAt(at))) at++;
    let value = line.slice(start, at);
    const quoted = !isSpace(line.charAt(at));
    if (quoted) {
      const close = findClosingQuote(line, at);
      if (close < 0 || !isSpace(line.charAt(close + 1))) return undefined;
      const inner = line.slice(at + 1, close);
      value += line[at] === '"' ? unescapeBytes(inner) : inner.replaceAll("\\'", "'");
      at = close;
    }
    found.push({ value, quoted });
  }
  return found;
}
