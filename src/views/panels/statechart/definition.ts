import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

export interface State {
  readonly id: string;
  readonly name: string;
  readonly parent: string | undefined;
  readonly isLeaf: boolean;
  readonly isInitial: boolean;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
}

export interface Transition {
  readonly source: string;
  /** The innermost state that it enters. Undefined if it stays where it is. */
  readonly target: string | undefined;
  readonly eventType: string;
  /** The event, or `after` and the delay's name. */
  readonly trigger: string;
  /** `else` for the last of several, which has no guard. */
  readonly guard: string | undefined;
  readonly actions: readonly string[];
  /** The actions that whoever steps the machine performs, which leaves out assignments. */
  readonly effects: readonly string[];
}

/** A machine as data to draw. The first state is the machine itself. */
export interface Definition {
  readonly states: readonly State[];
  readonly transitions: readonly Transition[];
}

/** Where a machine stands, and how it got there. */
export interface Standing {
  readonly value: unknown;
  readonly context: object;
  readonly timers?: readonly { readonly eventType: string; readonly dueUs: number }[];
  readonly last?: {
    readonly from: unknown;
    readonly eventType: string;
    readonly atUs?: number;
    readonly actions?: readonly string[];
  };
}

const nameOf = (named: unknown): string =>
  typeof named === 'string' ? named : (named as { type: string }).type;

// xstate starts and cancels a state's timers with actions of its own.
const ownActions = (actions: readonly unknown[]): string[] =>
  actions.map(nameOf).filter((name) => !name.startsWith('xstate.'));

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

function innermost(node: AnyStateNode): AnyStateNode {
  const [child] = node.type === 'compound' ? node.initial.target : Object.values(node.states);
  return child ? innermost(child) : node;
}

function transitionsOf(node: AnyStateNode, choices: AnyTransitionDefinition[]): Transition[] {
  const { actions: implemented, delays } = node.machine.implementations;
  return choices.map(({ eventType, guard, actions, target: [target] = [] }, index) => {
    const delay = node.after.find((timed) => timed.eventType === eventType)?.delay;
    const fixedMs =
      typeof delays[String(delay)] === 'number' ? ` (${delays[String(delay)]} ms)` : '';
    const names = ownActions(actions);
    return {
      source: node.id,
      target: target && innermost(target).id,
      eventType,
      trigger: delay === undefined ? eventType || 'always' : `after ${delay}${fixedMs}`,
      guard: guard ? nameOf(guard) : index > 0 ? 'else' : undefined,
      actions: names,
      effects: names.filter((name) => !('assignment' in Object(implemented[name]))),
    };
  });
}

export function definitionOf(machine: AnyStateMachine): Definition {
  const nodes = withDescendants(machine.root);
  return {
    states: nodes.map((node) => ({
      id: node.id,
      name: node.key,
      parent: node.parent?.id,
      isLeaf: Object.keys(node.states).length === 0,
      isInitial: node.parent?.type === 'compound' && node.parent.initial.target[0] === node,
      entry: ownActions(node.entry),
      exit: ownActions(node.exit),
    })),
    transitions: nodes.flatMap((node) =>
      [...node.transitions.values(), node.always ?? []].flatMap((choices) =>
        transitionsOf(node, choices),
      ),
    ),
  };
}

/** The IDs of a value's states, the outermost first. */
export function activeStates(id: string, value: unknown): string[] {
  if (typeof value === 'string') return [id, `${id}.${value}`];
  const children = Object.entries(value as Record<string, StateValue>);
  return [id, ...children.flatMap(([key, inner]) => activeStates(`${id}.${key}`, inner))];
}

/** `attempt.open.due`, or one such path for each parallel region. */
export function formatValue(value: unknown): string {
  if (typeof value === 'string') return value;
  return Object.entries(value as object)
    .map(([key, inner]) => `${key}.${formatValue(inner)}`)
    .join(', ');
}

export function lastTransition(
  { states: [root], transitions }: Definition,
  { value, last }: Standing,
): Transition | undefined {
  if (!last || !root) return undefined;
  const [before, now] = [activeStates(root.id, last.from), activeStates(root.id, value)];
  return transitions.find(
    ({ source, target, eventType, effects }) =>
      eventType === last.eventType &&
      before.includes(source) &&
      now.includes(target ?? '') &&
      effects.every((effect) => last.actions?.includes(effect) ?? true),
  );
}

export const formatTrigger = ({ trigger, guard }: Transition): string =>
  guard ? `${trigger} [${guard}]` : trigger;
