import { APP_PREFIX } from '../../../clients/app/endpoint';
import * as events from '../../../clients/app/events';
import {
  isFetchingSlots,
  unfinishedRequests,
  type App,
  type AppClient,
  type Hop,
} from '../../../clients/app/state';
import type { Endpoint, Packet } from '../../../engine/simulation/packets';
import { setAlarm } from '../../../engine/simulation/scheduler';
import type { Sim } from '../../../engine/simulation/sim';
import { TERMINAL } from '../../jobs';
import { noteRequestForSlot } from '../../observe/heat';
import { noteAttempt, noteSilence } from '../../observe/outages';
import type { RunState } from '../../state';
import { resolveHost } from '../node-names';

/** A line of the script that waits for a client. */
export interface AppWatch {
  readonly name: string;
  readonly until: 'slotsFetched' | 'requestsDone' | 'trafficDone';
  /** Yet to be printed. */
  hops: Hop[];
  isParked: boolean;
}

/** Lets a client act, and then sees to its alarm and to the lines that wait for it. */
export function drive(sim: Sim, state: RunState, client: AppClient, act: (app: App) => void): void {
  const app: App = {
    sim,
    client,
    resolve: (host, port) => resolveHost(sim.world, host, port),
    onHop: (line, hop) => state.appWatches.get(line)?.hops.push(hop),
    onIssue: (slot) => noteRequestForSlot(state, slot),
    onAttempt: (slot, served, sentUs) => noteAttempt(state, client.name, { slot, served, sentUs }),
  };
  act(app);
  tendWatches(state, client);
  events.rearm(app);
  if (!client.traffic && unfinishedRequests(client).length === 0) noteSilence(state, client.name);
}

export function isOver({ apps }: RunState, line: number, { name, until }: AppWatch): boolean {
  const client = apps.get(name);
  if (!client) return true;
  if (until === 'slotsFetched') return !isFetchingSlots(client);
  if (until === 'trafficDone' && client.traffic) return client.traffic.line !== line;
  const sender = until === 'requestsDone' ? line : undefined;
  return !unfinishedRequests(client).some((request) => request.line === sender);
}

function tendWatches(state: RunState, client: AppClient): void {
  const { world, shell, appWatches } = state;
  for (const [line, watch] of appWatches) {
    if (watch.name !== client.name) continue;
    const job = shell.jobs.get(line);
    if (!job) {
      // Ctrl-C ends the traffic that its line was waiting for.
      if (client.traffic?.line === line) client.traffic = undefined;
      appWatches.delete(line);
      continue;
    }
    job.lastHeardUs = world.nowUs;
    if (!watch.isParked || (watch.hops.length === 0 && !isOver(state, line, watch))) continue;
    watch.isParked = false;
    setAlarm(world, 0, TERMINAL, line);
  }
}

/** A packet has arrived for a client, or without one its alarm has rung. */
export function handleAppEvent(
  sim: Sim,
  state: RunState,
  endpoint: Endpoint,
  packet?: Packet,
): void {
  const client = state.apps.get(endpoint.slice(APP_PREFIX.length));
  if (!client) return;
  drive(sim, state, client, (app) => (packet ? events.receive(app, packet) : events.wake(app)));
}
