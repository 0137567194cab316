import type { Fact, FactBody, FactId, KeyChange } from '../facts';
import type { World } from '../world';
import type { Packet } from './packets';

/** What the engine calls outside itself: client programs, and whoever is watching. */
export interface Outside {
  /** A packet has arrived for an endpoint that is not a node. */
  receive(sim: Sim, packet: Packet): void;
  /** An alarm set with `setAlarm` is due. */
  wake(sim: Sim, endpoint: string, token: number): void;
  onFact(sim: Sim, fact: Fact): void;
  /** Every packet as it is sent, heartbeats too. */
  onPacket(sim: Sim, packet: Packet): void;
  /** Every write that a node executes, for a client or from its master's stream. */
  onKeyChange(sim: Sim, change: KeyChange): void;
}

/** The world, with what lasts only while one event is handled. */
export class Sim {
  /** The fact behind whatever happens next. Packets and timers carry it along. */
  cause: FactId | undefined;
  /** Whether packets sent now belong to the story, rather than to heartbeats or bulk traffic. */
  notable = false;

  constructor(
    readonly world: World,
    readonly outside: Outside,
  ) {}
}

/** Records a fact, which becomes the cause of whatever follows in this event. */
export function report(sim: Sim, body: FactBody, cause = sim.cause): FactId {
  const { world } = sim;
  const id = ++world.lastFactId;
  // V8 is slow to add fields to a spread, and gives each such object a layout of its own.
  const fact = Object.assign({}, body, { id, cause, step: world.step, atUs: world.nowUs });
  sim.outside.onFact(sim, fact);
  sim.cause = id;
  return id;
}

/** Records a fact that causes nothing, such as a line in a server's log. */
export function note(sim: Sim, body: FactBody): void {
  const { cause } = sim;
  report(sim, body);
  sim.cause = cause;
}
