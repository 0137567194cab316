import { addressOf, splitAddress, type Address } from '../../engine/address';
import { assignSlots, ownerOf, type OwnedRange } from '../../engine/cluster/slot-map';
import { oneSlot } from '../../engine/cluster/slot-ranges';
import type { Reply } from '../../engine/reply';
import { acquire, begin, createExchange } from './pool';
import { isFetchingSlots, type App, type AppClient } from './state';

const LEAST_US_BETWEEN_FETCHES = 100_000;

export function nodeFor({ slots, nodes }: AppClient, slot: number | undefined): Address {
  return (slot === undefined ? undefined : ownerOf(slots, slot)) ?? nodes[0] ?? '';
}

export function rememberOwner(client: AppClient, slot: number, owner: Address): void {
  client.slots = Object.freeze(assignSlots(client.slots, oneSlot(slot), owner));
}

/** A node that let the client down is the last that it will ask for directions. */
export function distrust(client: AppClient, address: Address): void {
  if (client.nodes[0] === address) client.nodes.push(client.nodes.shift() as Address);
}

/** Sends CLUSTER SLOTS, unless this kind of client wouldn't, or it has only just done so. */
export function fetchSlots(app: App, from = nodeFor(app.client, undefined)): void {
  const { client, sim } = app;
  const { kind } = client.options;
  if (kind === 'no-cache' || (kind === 'never-refresh' && client.slots.length > 0)) return;
  if (sim.world.nowUs < client.nextFetchUs || isFetchingSlots(client)) return;
  client.nextFetchUs = sim.world.nowUs + LEAST_US_BETWEEN_FETCHES;
  const id = acquire(app, from);
  if (id !== undefined) begin(app, id, createExchange(app, 'slots', [], [['CLUSTER', 'SLOTS']]));
}

/** An empty host means the host that said so. */
export function locate(app: App, host: string, port: number, toldBy: Address): Address {
  const named = host || splitAddress(toldBy).host;
  return app.resolve(named, port) ?? addressOf({ host: named, port });
}

const itemsOf = (reply: Reply | undefined): readonly Reply[] =>
  reply?.type === 'array' ? reply.items : [];
const numberOf = (reply: Reply | undefined): number =>
  reply?.type === 'integer' ? Number(reply.value) : 0;

export function storeSlots(app: App, reply: Reply | undefined, from: Address): void {
  const { client } = app;
  const ranges = itemsOf(reply).map((row): OwnedRange => {
    const [first, last, ...nodes] = itemsOf(row);
    const addresses = nodes
      .map(itemsOf)
      .map(([host, port]) =>
        locate(app, host?.type === 'bulk' ? host.text : '', numberOf(port), from),
      );
    client.nodes.push(...addresses.filter((address) => !client.nodes.includes(address)));
    return { first: numberOf(first), last: numberOf(last), owner: addresses[0] ?? from };
  });
  if (ranges.length === 0) return distrust(client, from);
  client.slots = Object.freeze(ranges.sort((a, b) => a.first - b.first));
}
