import type { AnyStateMachine, StateValue } from 'xstate';
import type { FactId } from '../facts';
import { outcomeOf, type Outcome } from './outcome';
import { schedule, type TimerOwner } from './scheduler';
import type { Sim } from './sim';

export type ChartName =
  | 'process'
  | 'peer'
  | 'role'
  | 'election'
  | 'manualFailover'
  | 'clusterState'
  | 'masterLink'
  | 'replicaSync'
  | 'openSlot'
  | 'migrate';

/** A running `after` transition. */
export interface Timer {
  /** xstate's own event type, which names the delay and the state. */
  readonly eventType: string;
  readonly startUs: number;
  readonly dueUs: number;
  readonly sequence: number;
}

/** Where one machine stands. Immutable. */
export interface Chart<Value = StateValue, Context = object> {
  readonly value: Value;
  readonly context: Context;
  readonly timers: readonly Timer[];
  /** The last change of state, and the fact behind it. */
  readonly last?: {
    readonly from: Value;
    readonly eventType: string;
    readonly atUs: number;
    readonly cause: FactId | undefined;
  };
}

/** The event of an `after` transition. */
export interface TimerEvent {
  readonly type: `xstate.after.${string}`;
}

export function createChart<Value, Context>(value: Value, context: Context): Chart<Value, Context> {
  return Object.freeze({ value, context, timers: [], last: undefined });
}

/** Declares actions for `setup()`. They do nothing there: whoever steps the machine performs them. */
export function namedActions<Name extends string>(
  names: readonly Name[],
): Record<Name, () => void> {
  return Object.fromEntries(names.map((name) => [name, () => undefined])) as Record<
    Name,
    () => void
  >;
}

/** An `after` delay that the event which enters the state supplies, as it depends on a setting. */
export const delayOfEvent = ({ event }: { event: object }): number =>
  (event as { delayMs: number }).delayMs;

// transition() is pure and costs about 40 µs, and every node takes the same few transitions.
const outcomes = new Map<string, Outcome<unknown, unknown>>();
const MOST_CACHED_OUTCOMES = 5000;

/** One pure step of a machine. The state, context and event must survive JSON. */
export function decide<Value, Context>(
  machine: AnyStateMachine,
  { value, context }: { value: Value; context: Context },
  event: { readonly type: string },
): Outcome<Value, Context> {
  const key = JSON.stringify([machine.id, value, context, event]);
  let outcome = outcomes.get(key);
  if (!outcome) {
    if (outcomes.size >= MOST_CACHED_OUTCOMES) outcomes.clear();
    outcome = outcomeOf(machine, { value, context }, event);
    outcomes.set(key, outcome);
  }
  return outcome as Outcome<Value, Context>;
}

const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** Steps a machine and puts its `after` transitions on the simulated clock. */
export function stepChart<Value, Context, Action extends string>(
  sim: Sim,
  machine: AnyStateMachine,
  chart: Chart<Value, Context>,
  event: { readonly type: string },
  owner: TimerOwner,
): [Chart<Value, Context>, readonly Action[]] {
  const { value, context, actions, cancels, delays } = decide(machine, chart, event);
  const { world, cause } = sim;
  const moved = !sameJson(value, chart.value);
  const idle = !moved && delays.length === 0 && sameJson(context, chart.context);
  if (idle) return [chart, actions as Action[]];
  const timers = chart.timers.filter(
    ({ eventType }) => eventType !== event.type && !cancels.includes(eventType),
  );
  for (const { eventType, delayMs } of delays) {
    const dueUs = world.nowUs + Math.round(delayMs * 1000);
    const sequence = schedule(world, dueUs, { type: 'timer', owner, cause });
    timers.push({ eventType, startUs: world.nowUs, dueUs, sequence });
  }
  const last = moved
    ? { from: chart.value, eventType: event.type, atUs: world.nowUs, cause }
    : chart.last;
  return [Object.freeze({ value, context, timers, last }), actions as Action[]];
}

/** Lets later events trace their cause to a fact that the change of state itself reported. */
export function withCause<Value, Context>(
  { value, context, timers, last }: Chart<Value, Context>,
  cause: FactId | undefined,
): Chart<Value, Context> {
  return Object.freeze({ value, context, timers, last: last && { ...last, cause } });
}
