import type { Bytes } from '../../engine/bytes';
import type { Reply } from '../../engine/reply';
import type { Command } from '../../engine/simulation/packets';
import type { OutputFormat } from './session';
import { quoteBytes, standardReply } from './standard-format';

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
  if (format === 'standard') return `${standardReply(reply)}\n`;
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
