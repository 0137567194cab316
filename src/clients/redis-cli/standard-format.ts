import type { Bytes } from '../../engine/bytes';
import type { Reply } from '../../engine/reply';

const ESCAPES: Readonly<Record<string, string>> = {
  '\\': '\\\\',
  '"': '\\"',
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '\x07': '\\a',
  '\b': '\\b',
};

/** In double quotes, as redis-cli shows a string and as its prompt reads one back. */
export function quoteBytes(text: Bytes): string {
  const escape = (byte: string): string =>
    ESCAPES[byte] ?? `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `"${text.replace(/[^ -~]|["\\]/g, escape)}"`;
}

/** As on a terminal, without the last newline. */
export function standardReply(reply: Reply, indent = ''): Bytes {
  switch (reply.type) {
    case 'status':
      return reply.text;
    case 'error':
      return `(error) ${reply.text}`;
    case 'bulk':
      return quoteBytes(reply.text);
    case 'integer':
      return `(integer) ${reply.value}`;
    case 'nil':
      return '(nil)';
    case 'array': {
      if (reply.items.length === 0) return '(empty array)';
      const width = String(reply.items.length).length;
      const inner = indent + ' '.repeat(width + 2);
      return reply.items
        .map((item, index) => `${String(index + 1).padStart(width)}) ${standardReply(item, inner)}`)
        .join(`\n${indent}`);
    }
  }
}
