import TinyQueue from 'tinyqueue';
import type { Address } from '../address';
import type { FactId } from '../facts';
import type { World } from '../world';
import type { ChartName } from './chart';
import type { Packet } from './packets';

/** Which machine of which process a timer belongs to. `key` picks the peer, replica or slot. */
export interface TimerOwner {
  readonly node: Address;
  readonly chart: ChartName;
  readonly key?: string | number;
}

type EventBody =
  | { readonly type: 'tick'; readonly node: Address; readonly pid: number }
  | { readonly type: 'packet'; readonly packet: Packet }
  | { readonly type: 'retransmit'; readonly direction: number }
  | { readonly type: 'timer'; readonly owner: TimerOwner; readonly cause: FactId | undefined }
  | { readonly type: 'alarm'; readonly endpoint: string; readonly token: number };

export interface ScheduledEvent {
  readonly atUs: number;
  /** Breaks ties, so that events of one instant keep the order they were scheduled in. */
  readonly sequence: number;
  readonly body: EventBody;
}

const byTime = (a: ScheduledEvent, b: ScheduledEvent): number =>
  a.atUs - b.atUs || a.sequence - b.sequence;

const queue = new TinyQueue<ScheduledEvent>([], byTime);

/** A world holds only plain data, so one queue works on each world's array in turn. */
function queueOf({ events }: World): TinyQueue<ScheduledEvent> {
  queue.data = events;
  queue.length = events.length;
  return queue;
}

/** Returns the event's sequence number. Nothing is scheduled for the current instant. */
export function schedule(world: World, atUs: number, body: EventBody): number {
  const sequence = ++world.lastSequence;
  const event = { atUs: Math.max(atUs, world.nowUs + 1), sequence, body };
  queueOf(world).push(event);
  return sequence;
}

export const nextEventUs = (world: World): number => world.events[0]?.atUs ?? Infinity;

export function takeDueEvent(world: World): ScheduledEvent | undefined {
  return nextEventUs(world) <= world.nowUs ? queueOf(world).pop() : undefined;
}

/** Wakes a client program through `Outside.wake`. */
export function setAlarm(world: World, delayUs: number, endpoint: string, token: number): void {
  schedule(world, world.nowUs + delayUs, { type: 'alarm', endpoint, token });
}

export function packetsInFlight(world: World): Packet[] {
  return world.events.flatMap(({ body }) => (body.type === 'packet' ? [body.packet] : []));
}
