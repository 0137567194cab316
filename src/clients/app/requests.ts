import { splitAddress, type Address } from '../../engine/address';
import type { Reply } from '../../engine/reply';
import { decide } from '../../engine/simulation/chart';
import type { ConnectionId } from '../../engine/simulation/packets';
import { acquire, begin, createExchange, release } from './pool';
import { requestMachine, type RequestAction, type RequestEvent } from './request-machine';
import { distrust, fetchSlots, locate, nodeFor, rememberOwner } from './slot-cache';
import type { App, Exchange, Request, Trouble } from './state';

export type Order = Pick<Request, 'command' | 'slot' | 'wait' | 'line'>;

/** Errors that pass, and say that the node or the cluster can't serve just now. */
const UNAVAILABLE = new Set(['CLUSTERDOWN', 'LOADING', 'MASTERDOWN', 'NOREPLICAS', 'READONLY']);

/** Steps requests together, so that those bound for one node leave as one pipeline. */
class Batch {
  private readonly outgoing = new Map<Address, Request[]>();
  readonly confirming: Request[] = [];

  constructor(
    private readonly app: App,
    /** The node whose replies these are. */
    private readonly from?: Address,
  ) {}

  step(request: Request, type: string, named: Address = ''): void {
    const { sim, client } = this.app;
    const { value, context, actions, delays } = decide(requestMachine, request, { type });
    client.lastRequest = {
      value,
      context,
      last: { from: request.value, eventType: type, actions },
    };
    request.value = value;
    request.context = context;
    for (const { eventType, delayMs } of delays) {
      client.backingOff.push({ request, eventType, dueUs: sim.world.nowUs + delayMs * 1000 });
    }
    for (const action of actions) this.perform(action as RequestAction, request, named);
  }

  send(): void {
    for (const [address, requests] of this.outgoing) {
      const commands = requests.flatMap(({ asking, command }) =>
        asking ? [['ASKING'], command] : [command],
      );
      const exchange = createExchange(this.app, 'commands', requests, commands);
      const id = acquire(this.app, address);
      if (id === undefined) abandon(this.app, address, exchange, 'poolFull');
      else begin(this.app, id, exchange);
    }
  }

  private perform(action: RequestAction, request: Request, named: Address): void {
    const { app } = this;
    switch (action) {
      case 'sendByCache':
        return this.queue(request, nodeFor(app.client, request.slot), false);
      case 'sendToNamedNode':
      case 'sendWithAsking':
        return this.queue(request, named, action === 'sendWithAsking');
      case 'sendWait':
        return void this.confirming.push(request);
      case 'rememberOwner':
        return cacheOwner(app, request, named);
      case 'refreshSlots':
        // A node that redirects knows better than the cache did; one that fails may not.
        return fetchSlots(app, named ? this.from : undefined);
      case 'succeed':
      case 'fail':
        return finish(app, request, action === 'succeed');
    }
  }

  private queue(request: Request, address: Address, asking: boolean): void {
    request.asking = asking;
    const requests = this.outgoing.get(address) ?? [];
    requests.push(request);
    this.outgoing.set(address, requests);
  }
}

function cacheOwner(app: App, { slot, line }: Request, owner: Address): void {
  if (slot === undefined) return;
  rememberOwner(app.client, slot, owner);
  if (line !== undefined) app.onHop(line, { type: 'cached', slot, owner });
}

function finish({ sim, client: { counters } }: App, request: Request, succeeded: boolean): void {
  const latencyUs = sim.world.nowUs - request.issuedUs;
  counters[succeeded ? 'succeeded' : 'failed']++;
  counters.latencyUs += latencyUs;
  counters.slowestUs = Math.max(counters.slowestUs, latencyUs);
}

function countError({ client: { counters } }: App, kind: string): void {
  counters.errors.set(kind, (counters.errors.get(kind) ?? 0) + 1);
}

function noteTrouble(app: App, { line }: Request, at: Address, trouble: Trouble): void {
  countError(app, trouble);
  if (line !== undefined) app.onHop(line, { type: 'trouble', at, trouble });
}

/** Sends commands as one pipeline for each node. */
export function issue(app: App, orders: readonly Order[]): void {
  const { client, sim } = app;
  const { kind, retries: allowedRetries } = client.options;
  const batch = new Batch(app);
  if (client.slots.length === 0) fetchSlots(app);
  for (const { command, slot, wait, line } of orders) {
    const wantsReplicas = wait !== undefined;
    const context = { kind, allowedRetries, wantsReplicas, retries: 0, redirects: 0 };
    const issuedUs = sim.world.nowUs;
    client.counters.requests++;
    if (slot !== undefined) app.onIssue(slot);
    batch.step(
      { command, slot, wait, line, issuedUs, value: 'new', context, asking: false },
      'issue',
    );
  }
  batch.send();
}

export function retry(app: App, request: Request, eventType: string): void {
  const batch = new Batch(app);
  batch.step(request, eventType);
  batch.send();
}

/** The exchange will get no more replies. */
export function abandon(app: App, address: Address, exchange: Exchange, trouble: Trouble): void {
  const batch = new Batch(app);
  distrust(app.client, address);
  for (const request of exchange.requests) {
    noteTrouble(app, request, address, trouble);
    if (request.slot !== undefined) app.onAttempt(request.slot, false, exchange.sentUs);
    batch.step(request, 'unavailable');
  }
}

function classify(reply: Reply): { event: RequestEvent['type']; words: string[] } {
  if (reply.type !== 'error') return { event: 'answered', words: [] };
  const words = reply.text.split(' ', 3);
  const [code = ''] = words;
  if (code === 'MOVED' || code === 'ASK' || code === 'TRYAGAIN') return { event: code, words };
  return { event: UNAVAILABLE.has(code) ? 'unavailable' : 'rejected', words };
}

/** Handles the replies to an exchange of commands. */
export function conclude(app: App, id: ConnectionId, from: Address, exchange: Exchange): void {
  const { client } = app;
  const batch = new Batch(app, from);
  let index = 0;
  for (const request of exchange.requests) {
    const replies = exchange.replies.slice(index, (index += request.asking ? 2 : 1));
    const { line, slot } = request;
    if (line !== undefined) {
      for (const reply of replies) app.onHop(line, { type: 'replied', from, reply });
    }
    const { event, words } = classify(replies.at(-1) as Reply);
    const [code, , named = ''] = words;
    if (event === 'MOVED' || event === 'ASK') {
      const { host, port } = splitAddress(named);
      client.counters.redirects[event]++;
      batch.step(request, event, locate(app, host, port, from));
      if (request.value === 'failed') noteTrouble(app, request, from, 'redirectLoop');
      continue;
    }
    if (code !== undefined) countError(app, code);
    if (event === 'unavailable') distrust(client, from);
    if (slot !== undefined) app.onAttempt(slot, event !== 'unavailable', exchange.sentUs);
    batch.step(request, event);
  }
  continueOrRelease(app, id, batch.confirming);
  batch.send();
}

/** WAIT speaks only of its own connection's writes, so it must follow them there. */
function continueOrRelease(app: App, id: ConnectionId, confirming: Request[]): void {
  const wait = confirming[0]?.wait;
  if (!wait) return release(app, id);
  const command = ['WAIT', `${wait.replicas}`, `${wait.timeoutMs}`];
  begin(app, id, createExchange(app, 'wait', confirming, [command]));
}

export function concludeWait(app: App, from: Address, { requests, replies }: Exchange): void {
  const batch = new Batch(app);
  const replicas = replies[0]?.type === 'integer' ? replies[0].value : 0;
  for (const request of requests) {
    const confirmed = replicas >= (request.wait?.replicas ?? 0);
    if (!confirmed) noteTrouble(app, request, from, 'unconfirmed');
    batch.step(request, confirmed ? 'answered' : 'rejected');
  }
}
