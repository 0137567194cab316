import { bisectRight, cumsum } from 'd3-array';

/** Stands for a line end that was written as an escape, so `\n` keeps counting the paste's lines. */
export const ESCAPED_LINE_END = '\v';

/** A pattern for text that may have been wrapped between any two of its characters. */
export const wrappable = (text: string): string =>
  [...text].map((character) => character.replace(/[\\?]/, '\\$&')).join('\\n?');

const BACKSLASHES = '(?:\\\\\\n?){1,4}';
const escapes = (...codes: string[]): string =>
  `${BACKSLASHES}(?:${codes.map(wrappable).join('|')})`;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`${escapes('r', 'n', 'x0a', 'u000a')}|<br ?/?>|#012`, 'g'), ESCAPED_LINE_END],
  [new RegExp(`${escapes('u003e', 'x3e')}|${wrappable('&gt;')}`, 'g'), '>'],
  [new RegExp(`${escapes('u003c', 'x3c')}|${wrappable('&lt;')}`, 'g'), '<'],
  [new RegExp(`${escapes('t')}|&nbsp;|[|│\`*]`, 'g'), ' '],
  // A long string that a program printed as several literals, one on each line.
  [/['"](?: *\+)?\n(?:\+ *)?b?['"]/g, ''],
];

/** Undoes what terminals, editors and web pages do to any text. It keeps the number of lines. */
export function plainText(pasted: string): string {
  return (
    pasted
      .replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n')
      // eslint-disable-next-line no-control-regex -- a terminal's colours, and DOS's end of file
      .replace(/\x1b\[[\d;?]*[a-zA-Z]|[\x1a\ufeff\u200b-\u200f\u2060\u00ad]/g, '')
      .replace(/[\v\f\p{Zs}]/gu, ' ')
      .replace(/[“”]/g, '"')
      .replace(/[‘’]/g, "'")
      .replace(/^ *(```|~~~).*$/gm, '')
  );
}

/** Takes node lines out of the prefixes, quoting and escapes that they were pasted with. */
export function bareText(text: string): string {
  const lines = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\t/g, ' ')
    .replace(/^(>+ )+/gm, '')
    .split('\n');
  const trimmed = withoutCommonPrefix(lines).map((line) => line.trim().replace(RULE_OR_DATE, '#'));
  return SPELLINGS.reduce(
    (result, [spelling, meaning]) =>
      result.replace(spelling, (found) => meaning + found.replace(/[^\n]/g, '')),
    trimmed.join('\n'),
  ).replace(/\n +/g, '\n');
}

/** Made of digits and dashes as slots are, so they could pass for the rest of a wrapped line. */
const RULE_OR_DATE = /^(-{3,}|\d{4}-\d\d-\d\d)$/;
const NODE_START = /(?<![\da-f])[\da-f]{40} +\S*:\d/;
const LONGEST_PREFIX = 200;

/** A log's timestamp, a container's name or a line number, on every node's line. */
function withoutCommonPrefix(lines: readonly string[]): readonly string[] {
  const starts = lines.map((line) => line.search(NODE_START));
  const first = starts.findIndex((start) => start >= 0);
  const sample = lines[first]?.slice(0, starts[first]).trim();
  if (!sample || sample.length > LONGEST_PREFIX) return lines;
  const shape = sample.replace(/\d+| +|[^\w]/g, (part) => {
    if (part.startsWith(' ')) return ' +';
    return /\d/.test(part) ? '\\d+' : `\\u${part.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  const isNumber = /^\d+$/.test(sample);
  const prefix = new RegExp(`^ *${shape}${isNumber ? '(?= |$)' : ''}`);
  if (!lines.every((line, index) => starts[index] === -1 || prefix.test(line))) return lines;
  // A wrapped line can begin with a slot's number, so a line number must also continue the count.
  let count = Number(sample);
  return lines.map((line, index) => {
    if (index < first || (isNumber && Number(prefix.exec(line)?.[0]) !== count)) return line;
    count++;
    return line.replace(prefix, '');
  });
}

/** `lineAt` gives the line of the original, from 1, for an offset in the new text. */
export function withoutBlankLines(original: string): {
  text: string;
  lineAt: (offset: number) => number;
} {
  const kept = original.split('\n').flatMap((text, index) => (text ? { text, index } : []));
  const ends = cumsum(kept, ({ text }) => text.length + 1);
  return {
    text: kept.map(({ text }) => text).join('\n'),
    lineAt: (offset) => (kept[bisectRight(ends, offset)]?.index ?? 0) + 1,
  };
}
