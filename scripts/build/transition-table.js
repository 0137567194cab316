// Asks xstate what a machine does with each event in each state, for every answer that its guards
// could give. src/embed/lean/outcome.ts reads the result.
import { transition } from 'xstate';

const mapValues = (object, change) =>
  Object.fromEntries(Object.keys(object).map((name) => [name, change(name)]));

function refuse(machine, what) {
  throw new Error(`A widget's table can't hold the machine "${machine.id}": it has ${what}.`);
}

/** One transition, with guards that answer as `answers` says and otherwise no. */
function probe(machine, value, type, answers) {
  const { guards, actions, delays } = machine.implementations;
  const delayNames = Object.keys(delays);
  const asked = [];
  const probed = machine.provide({
    guards: mapValues(guards, (name) => () => (asked.push(name), answers[name] ?? false)),
    // As plain actions, assignments come back by name and in their turn.
    actions: mapValues(actions, () => () => undefined),
    // No real delay is negative, so these say which one was used.
    delays: mapValues(delays, (name) => -1 - delayNames.indexOf(name)),
  });
  const [next, effects] = transition(probed, probed.resolveState({ value, context: {} }), { type });
  const step = [next.value, [], [], []];
  for (const { type: name, params } of effects) {
    if (name === 'xstate.cancel') step[2].push(params.sendId);
    else if (name === 'xstate.raise' && params.delay !== undefined) {
      step[3].push([params.id, delayNames[-1 - params.delay] ?? params.delay]);
    } else if (!Object.hasOwn(actions, name) || params) refuse(machine, `the action ${name}`);
    else if (step[3].length > 0 && actions[name].assignment) {
      refuse(machine, `the assignment ${name} after a delay`);
    } else step[1].push(name);
  }
  while (step.length > 1 && step.at(-1).length === 0) step.pop();
  return { step, guard: asked.find((name) => !(name in answers)) };
}

function decisionOf(machine, value, type, answers = {}) {
  const { step, guard } = probe(machine, value, type, answers);
  if (guard === undefined) return step;
  const given = (answer) => decisionOf(machine, value, type, { ...answers, [guard]: answer });
  return { if: guard, then: given(true), else: given(false) };
}

const stepsOf = (decision) =>
  decision.if ? [...stepsOf(decision.then), ...stepsOf(decision.else)] : [decision];

/** A probe sees only named rules, and one transition for each event. */
function checkNode(machine, node) {
  if (node.always || node.invoke.length > 0) refuse(machine, '`always` or `invoke`');
  if (node.type === 'history') refuse(machine, 'a history state');
  const transitions = [...node.transitions.values()].flat();
  if (transitions.some(({ eventType }) => /\*|^xstate\.done/.test(eventType))) {
    refuse(machine, 'a wildcard or `onDone`');
  }
  const rules = [
    ...transitions.flatMap(({ guard, actions }) => [guard, actions]),
    node.config.entry,
    node.config.exit,
  ].flat();
  if (rules.some((rule) => !['string', 'undefined'].includes(typeof rule))) {
    refuse(machine, 'a guard or an action without a name');
  }
}

/** Every value that the states under a node can have together. */
function valuesUnder({ type, states }) {
  const inside = (key) => valuesUnder(states[key]);
  const keys = Object.keys(states);
  if (type !== 'parallel') {
    return keys.flatMap((key) =>
      states[key].initial.target.length > 0 ? inside(key).map((inner) => ({ [key]: inner })) : key,
    );
  }
  const combine = (values, key) =>
    values.flatMap((value) => inside(key).map((inner) => ({ ...value, [key]: inner })));
  return keys.reduce(combine, [{}]);
}

export function transitionTable(machine) {
  for (const node of machine.idMap.values()) checkNode(machine, node);
  const table = {};
  // xstate may give a parallel state's regions in another order, which then needs a row too.
  const values = new Set(valuesUnder(machine.root).map((value) => JSON.stringify(value)));
  for (const key of values) {
    table[key] = {};
    for (const type of machine.events) {
      const decision = decisionOf(machine, JSON.parse(key), type);
      if (JSON.stringify(decision) !== `[${key}]`) table[key][type] = decision;
      for (const [next] of stepsOf(decision)) values.add(JSON.stringify(next));
    }
  }
  return table;
}
