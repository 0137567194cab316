import type { Address } from '../../engine/address';
import type { ConnectionId } from '../../engine/simulation/packets';

export type OutputFormat = 'standard' | 'raw' | 'csv';

/** What one redis-cli process remembers between commands. Immutable. */
export interface CliSession {
  /** As typed or redirected to, for the prompt. */
  readonly host: string;
  readonly port: number;
  readonly address: Address | undefined;
  /** Undefined while it shows `not connected>`. */
  readonly connection: ConnectionId | undefined;
  readonly followsRedirects: boolean;
  readonly format: OutputFormat;
  /** It shows a prompt, and so also its redirects and slow replies. */
  readonly interactive: boolean;
  readonly inTransaction: boolean;
  /** Redis counts shard channels apart from channels and patterns. */
  readonly subscriptions: { readonly plain: number; readonly shard: number };
}

export const NO_SUBSCRIPTIONS = { plain: 0, shard: 0 };

export const isSubscribed = ({ subscriptions }: CliSession): boolean =>
  subscriptions.plain + subscriptions.shard > 0;

export function sessionPrompt(session: CliSession): string {
  if (session.connection === undefined) return 'not connected> ';
  const host = session.host.includes(':') ? `[${session.host}]` : session.host;
  const transaction = session.inTransaction ? '(TX)' : '';
  const subscribed = isSubscribed(session) ? '(subscribed mode)' : '';
  return `${host}:${session.port}${transaction}${subscribed}> `;
}
