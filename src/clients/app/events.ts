import type { ConnectionId, Packet } from '../../engine/simulation/packets';
import { setAlarm } from '../../engine/simulation/scheduler';
import { discard, release, transmit } from './pool';
import { abandon, conclude, concludeWait, retry } from './requests';
import { storeSlots } from './slot-cache';
import type { App, Link, Trouble } from './state';
import { issueDueTraffic, nextIssueUs } from './traffic';

export function receive(app: App, { connection: id, payload }: Packet): void {
  const link = app.client.links.get(id);
  if (!link) return;
  const { address, exchange } = link;
  if (payload.type === 'connected') {
    link.connected = true;
    return transmit(app, id);
  }
  if (payload.type === 'refused') return lose(app, id, link, 'refused');
  if (payload.type === 'closed') return lose(app, id, link, 'reset');
  if (payload.type !== 'replies' || !exchange) return;
  if (exchange.replies.push(...payload.replies) < exchange.commands.length) return;
  if (exchange.purpose === 'commands') return conclude(app, id, address, exchange);
  release(app, id);
  if (exchange.purpose === 'wait') concludeWait(app, address, exchange);
  else storeSlots(app, exchange.replies[0], address);
}

/** A late reply would be taken for the next request's, so the connection can't be used again. */
function lose(app: App, id: ConnectionId, { address, exchange }: Link, trouble: Trouble): void {
  discard(app, id);
  if (exchange) abandon(app, address, exchange, trouble);
}

export function wake(app: App): void {
  const { client, sim } = app;
  const { nowUs } = sim.world;
  if (client.alarmUs === undefined || client.alarmUs > nowUs) return;
  client.alarmUs = undefined;
  for (const [id, link] of client.links) {
    if (link.exchange && link.exchange.deadlineUs <= nowUs) lose(app, id, link, 'timeout');
  }
  const due = client.backingOff.filter(({ dueUs }) => dueUs <= nowUs);
  if (due.length > 0) client.backingOff = client.backingOff.filter(({ dueUs }) => dueUs > nowUs);
  for (const { request, eventType } of due) retry(app, request, eventType);
  issueDueTraffic(app);
}

/** One alarm serves the traffic and every timeout and backoff. Call it after any change. */
export function rearm({ client, sim: { world } }: App): void {
  let dueUs = client.traffic ? nextIssueUs(client.traffic) : Infinity;
  for (const { exchange } of client.links.values()) {
    if (exchange) dueUs = Math.min(dueUs, exchange.deadlineUs);
  }
  for (const waiting of client.backingOff) dueUs = Math.min(dueUs, waiting.dueUs);
  if (dueUs >= (client.alarmUs ?? Infinity)) return;
  client.alarmUs = dueUs;
  setAlarm(world, dueUs - world.nowUs, client.endpoint, 0);
}
