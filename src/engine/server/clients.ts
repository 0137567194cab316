import type { Reply } from '../reply';
import { close, send } from '../simulation/network';
import type { ConnectionId, Endpoint } from '../simulation/packets';
import type { Sim } from '../simulation/sim';
import type { Client, RedisNode } from './node';

export function createClient(id: ConnectionId, endpoint: Endpoint): Client {
  return {
    id,
    endpoint,
    asking: false,
    readonly: false,
    transaction: undefined,
    watch: undefined,
    channels: new Set(),
    patterns: new Set(),
    shardChannels: new Set(),
    name: '',
    writeOffset: 0,
    blocked: undefined,
    pending: [],
    outbox: [],
    notable: false,
    cause: undefined,
  };
}

export function flushReplies(sim: Sim, node: RedisNode, client: Client): void {
  if (client.outbox.length === 0) return;
  const replies: Reply[] = client.outbox;
  client.outbox = [];
  const { cause } = sim;
  sim.cause = client.cause;
  send(sim, client.id, node.address, { type: 'replies', replies }, client.notable);
  sim.cause = cause;
}

/** For replies beyond a command's one, such as published messages. */
export function sendReplies(
  sim: Sim,
  node: RedisNode,
  client: Client,
  replies: readonly Reply[],
): void {
  client.outbox = client.outbox.concat(replies);
  flushReplies(sim, node, client);
}

export function dropClient(sim: Sim, node: RedisNode, client: Client): void {
  flushReplies(sim, node, client);
  close(sim, client.id, node.address);
  node.clients.delete(client.id);
}

export const isSubscribed = ({ channels, patterns, shardChannels }: Client): boolean =>
  channels.size + patterns.size + shardChannels.size > 0;
