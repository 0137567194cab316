import type { Address } from '../../engine/address';
import { close, connect, send } from '../../engine/simulation/network';
import type { Command, ConnectionId } from '../../engine/simulation/packets';
import type { App, Exchange, Request } from './state';

const MOST_LINKS_PER_NODE = 256;

export function createExchange(
  { sim, client }: App,
  purpose: Exchange['purpose'],
  requests: Request[],
  commands: readonly Command[],
): Exchange {
  const sentUs = sim.world.nowUs;
  const blockedMs = purpose === 'wait' ? (requests[0]?.wait?.timeoutMs ?? 0) : 0;
  return {
    purpose,
    requests,
    commands: Object.freeze(commands),
    replies: [],
    notable: purpose === 'slots' ? sim.notable : requests.some(({ line }) => line !== undefined),
    cause: sim.cause,
    sentUs,
    deadlineUs: sentUs + (client.options.timeoutMs + blockedMs) * 1000,
  };
}

/** An idle connection to a node, or a new one. Undefined if the pool is full. */
export function acquire({ sim, client }: App, address: Address): ConnectionId | undefined {
  let busy = 0;
  for (const [id, link] of client.links) {
    if (link.address !== address) continue;
    if (!link.exchange) return id;
    busy++;
  }
  if (busy >= MOST_LINKS_PER_NODE) return undefined;
  const id = connect(sim, client.endpoint, address, 'client');
  client.links.set(id, { address, connected: false, exchange: undefined });
  return id;
}

/** Gives an idle connection its exchange, which goes out as soon as it is connected. */
export function begin(app: App, id: ConnectionId, exchange: Exchange): void {
  const link = app.client.links.get(id);
  if (!link) return;
  link.exchange = exchange;
  if (link.connected) transmit(app, id);
}

export function transmit(app: App, id: ConnectionId): void {
  const { sim, client } = app;
  const link = client.links.get(id);
  if (!link?.exchange) return;
  const { purpose, requests, commands, notable, cause } = link.exchange;
  client.counters[purpose === 'slots' ? 'slotFetches' : 'roundTrips']++;
  sim.cause = cause;
  send(sim, id, client.endpoint, { type: 'commands', commands }, notable);
  const line = requests[0]?.line;
  if (line !== undefined) app.onHop(line, { type: 'sent', to: link.address, commands });
}

export function discard({ sim, client }: App, id: ConnectionId): void {
  close(sim, id, client.endpoint);
  client.links.delete(id);
}

export function release({ client }: App, id: ConnectionId): void {
  const link = client.links.get(id);
  if (link) link.exchange = undefined;
}
