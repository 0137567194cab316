import { transition, type AnyStateMachine, type StateValue } from 'xstate';

export interface Outcome<Value, Context> {
  readonly value: Value;
  readonly context: Context;
  /** The named actions to carry out, in order. */
  readonly actions: readonly string[];
  readonly cancels: readonly string[];
  readonly delays: readonly { readonly eventType: string; readonly delayMs: number }[];
}

/** What a machine does with an event. A widget gets the same answers from src/embed/lean/. */
export function outcomeOf<Value, Context>(
  machine: AnyStateMachine,
  { value, context }: { value: Value; context: Context },
  event: { readonly type: string },
): Outcome<Value, Context> {
  const snapshot = machine.resolveState({ value: value as StateValue, context });
  const [next, effects] = transition(machine, snapshot, event);
  const actions: string[] = [];
  const cancels: string[] = [];
  const delays: { eventType: string; delayMs: number }[] = [];
  for (const { type, params } of effects as { type: string; params: unknown }[]) {
    if (type === 'xstate.cancel') {
      cancels.push((params as { sendId: string }).sendId);
    } else if (type === 'xstate.raise') {
      const raised = params as { id: string; delay: number };
      delays.push({ eventType: raised.id, delayMs: raised.delay });
    } else {
      actions.push(type);
    }
  }
  return { value: next.value, context: next.context, actions, cancels, delays };
}
