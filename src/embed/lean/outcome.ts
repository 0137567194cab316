// Stands in for src/engine/simulation/outcome.ts in a widget, which is 13 kB lighter without
// xstate. The build has asked xstate for every transition: see scripts/build/transition-table.js.
import type { Outcome } from '../../engine/simulation/outcome';

type Rule<Result> = (args: { context: object; event: object }) => Result;

/** The next state, the named actions, the timers to cancel, and those to start with their delays. */
type Step = readonly [
  value: unknown,
  actions?: readonly string[],
  cancels?: readonly string[],
  delays?: readonly (readonly [eventType: string, delay: string | number])[],
];

type Decision = Step | { readonly if: string; readonly then: Decision; readonly else: Decision };

/** By state, as JSON, and then by event type. It leaves out the events that a state ignores. */
type Table = Readonly<Record<string, Readonly<Record<string, Decision>>>>;

interface Rules {
  readonly guards?: Readonly<Record<string, Rule<boolean>>>;
  readonly delays?: Readonly<Record<string, Rule<number> | number>>;
  readonly actions?: Readonly<Record<string, { readonly assignment?: Assignment }>>;
}

type Assignment = Rule<object> | Readonly<Record<string, unknown>>;

interface TabledMachine extends Rules {
  readonly id: string;
  readonly table: Table;
}

/** These two take the place of xstate's in a machine's file. */
export const setup = (rules: Rules): object => ({
  createMachine: (id: string, table: Table): TabledMachine => ({ ...rules, id, table }),
});
export const assign = (assignment: Assignment): object => ({ assignment });

export function outcomeOf(
  machine: TabledMachine,
  { value, context }: { value: unknown; context: object },
  event: { readonly type: string },
): Outcome<unknown, object> {
  const valueOf = (rule: unknown): unknown =>
    typeof rule === 'function' ? rule({ context, event }) : rule;
  let decision = machine.table[JSON.stringify(value)]?.[event.type] ?? [value];
  while ('if' in decision) {
    decision = valueOf(machine.guards?.[decision.if]) ? decision.then : decision.else;
  }
  const [next, named = [], cancels = [], timers = []] = decision;
  const actions: string[] = [];
  for (const name of named) {
    const assignment = machine.actions?.[name]?.assignment;
    if (typeof assignment === 'function')
      context = { ...context, ...assignment({ context, event }) };
    else if (assignment) {
      const changes = Object.entries(assignment);
      context = {
        ...context,
        ...Object.fromEntries(changes.map(([key, rule]) => [key, valueOf(rule)])),
      };
    } else actions.push(name);
  }
  const delays = timers.map(([eventType, delay]) => ({
    eventType,
    delayMs: valueOf(machine.delays?.[delay] ?? delay) as number,
  }));
  return { value: next, context, actions, cancels, delays };
}
