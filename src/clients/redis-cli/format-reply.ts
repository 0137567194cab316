import type { Bytes } from '../../engine/bytes';
import type { Reply } from '../../engine/reply';
import type { Command } from '../../engine/simulation/packets';
import type { OutputFormat } from './session';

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

function standard(reply: Reply, indent: string): Bytes {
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
        .map((item, index) => `${String(index + 1).padStart(width)}) ${standard(item, inner)}`)
        .join(`\n${indent}`);
    }
  }
}

/** As in a pipe, without the last newline. */
export function rawReply(reply: Reply): Bytes {
  if (reply.type === 'array') return reply.items.map(rawReply).join('\n');
  if (reply.type === 'integer') return String(reply.value);
  if (reply.type === 'nil') return '';
  return reply.type === 'error' ? `${reply.text}\n` : reply.text;
}

function csv(reply: Reply): Bytes {
  if (reply.type === 'array') return reply.items.map(csv).join(',');
  if (reply.type === 'integer') return String(reply.value);
  if (reply.type === 'nil') return 'NULL';
  return (reply.type === 'error' ? 'ERROR,' : '') + quoteBytes(reply.text);
}

export function formatReply(reply: Reply, format: OutputFormat): Bytes {
  if (format === 'standard') return `${standard(reply, '')}\n`;
  return `${format === 'raw' ? rawReply(reply) : csv(reply)}\n`;
}

/** Whether the reply is a report meant for people, which redis-cli prints exactly as it comes. */
export function printsVerbatim(command: Command): boolean {
  const [name = '', subcommand] = command.slice(0, 2).map((word) => word.toLowerCase());
  if (name === 'info' || name === 'lolwut') return true;
  if (name === 'cluster' && command.length !== 2) return false;
  return /^(cluster (nodes|info)|client (list|info)|(memory|latency) doctor)$/.test(
    `${name} ${subcommand}`,
  );
}
