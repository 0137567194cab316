import { toText } from '../../engine/bytes';
import type { Fact } from '../../engine/facts';
import { LabError } from '../../engine/lab-error';
import type { Reply } from '../../engine/reply';
import { nodeWithId, type World } from '../../engine/world';
import type { Run } from '../../run/run';
import { requireFactType } from './fact-types';
import { refTo } from './node-values';
import { slotOf } from './pure-functions';
import { runOf, type Builtin, type Scope } from './scope';
import type { HISTORY_FUNCTIONS } from './syntax';
import { asList, asText, isFields, isTrue, looseNumber, matches, matchesStars } from './values';
import type { Fields, Value } from './values';

function replyText(reply: Reply): string {
  if (reply.type === 'array') return reply.items.map(replyText).join(' ');
  if (reply.type === 'nil') return '(nil)';
  return reply.type === 'integer' ? String(reply.value) : toText(reply.text);
}

/** Node IDs and addresses become nodes, so that an author names a node in one way only. */
function toValue(world: World, data: unknown): Value {
  if (typeof data === 'string')
    return refTo(world, world.nodes.get(data) ?? nodeWithId(world, data)) ?? toText(data);
  if (typeof data === 'number' || typeof data === 'boolean') return data;
  if (Array.isArray(data)) return data.map((item) => toValue(world, item));
  return typeof data === 'object' && data !== null ? toFields(world, data) : null;
}

/** A nested record, such as a vote's `denial`, gives its fields to the outer one as well. */
export function toFields(world: World, data: object): Map<string, Value> {
  const own = Object.entries(data).map(([key, item]) => [key, toValue(world, item)] as const);
  return new Map([...own.flatMap(([, value]) => (isFields(value) ? [...value] : [])), ...own]);
}

const fieldsOfFact = new WeakMap<Fact, Fields>();

function factFields(world: World, fact: Fact): Fields {
  const known = fieldsOfFact.get(fact);
  if (known) return known;
  const fields = toFields(world, fact).set('time', fact.atUs / 1e6);
  if (fact.type === 'commandAnswered') {
    const [name = '', ...args] = fact.command.map(toText);
    const keys = fact.keys.map(toText);
    fields.set('command', [name.toUpperCase(), ...args].join(' '));
    fields.set('keys', keys).set('keyCount', new Set(keys).size);
    fields.set('slot', keys.length > 0 ? slotOf(keys[0]) : null);
    fields.set('reply', replyText(fact.reply)).set('ok', fact.reply.type !== 'error');
    fields.set('write', fact.writeId !== undefined);
  }
  fieldsOfFact.set(fact, fields);
  return fields;
}

/** In any letter case, and `CLUSTER KEYSLOT` matches that command with any arguments. */
const isCommand = (command: Value, patterns: Value): boolean =>
  asList(patterns).some((pattern) =>
    ['', ' *'].some((rest) =>
      matchesStars(asText(command).toLowerCase(), asText(pattern).toLowerCase() + rest),
    ),
  );

function firstOf(facts: Value | undefined, field: string): Value {
  const [first] = asList(facts);
  return isFields(first) ? (first.get(field) ?? null) : null;
}

function fits(fact: Fields, name: string, pattern: Value): boolean {
  const id = looseNumber(fact.get('id'));
  if (name === 'after') return id > looseNumber(firstOf(pattern, 'id'));
  if (name === 'before') return !(id >= looseNumber(firstOf(pattern, 'id')));
  const value = fact.get(name) ?? null;
  return name === 'command' ? isCommand(value, pattern) : matches(value, pattern);
}

const QUERY_OPTIONS = ['after', 'before', 'ever'];

function findFacts(scope: Scope, type: Value | undefined, options: Fields): Value {
  const { world, history } = runOf(scope);
  const types = asList(type).map(asText);
  // The compiler can't see a type that comes from a parameter.
  types.forEach(requireFactType);
  const from = isTrue(options.get('ever')) ? 0 : (scope.since?.lastFactId ?? 0);
  const candidates = history.facts
    .slice(from, world.lastFactId)
    .filter((fact) => types.includes(fact.type))
    .map((fact) => factFields(world, fact));
  const tests = [...options].filter(([name]) => name !== 'ever');
  const [sample] = candidates;
  for (const [field] of tests) {
    if (!sample || QUERY_OPTIONS.includes(field) || candidates.some((fact) => fact.has(field)))
      continue;
    // Some types come in variants with different fields, told apart by `reason`.
    if (!sample.has('reason'))
      throw new LabError('lesson.unknownField', { field, fields: [...sample.keys()].join(', ') });
  }
  return candidates.filter((fact) => tests.every(([name, pattern]) => fits(fact, name, pattern)));
}

/** What the script's lines have printed, from the line at an index on. */
export function outputOf(run: Run, fromLine: number): string {
  const events = run.terminalEvents.filter(({ line }) => line >= fromLine);
  return toText(events.map((event) => (event.type === 'print' ? event.text : '')).join(''));
}

export const HISTORY_BUILTINS: Record<keyof typeof HISTORY_FUNCTIONS, Builtin> = {
  facts: ([type], scope, options) => findFacts(scope, type, options),
  answered: ([command = '*'], scope, options) =>
    findFacts(scope, 'commandAnswered', new Map([['command', command], ...options])),
  printed: ([pattern = null], scope) =>
    outputOf(runOf(scope), scope.since?.lines ?? 0)
      .split('\n')
      .filter((line) => matches(line.trim(), pattern)),
  time: ([facts]) => firstOf(facts, 'time'),
  now: (_, scope) => runOf(scope).cursor.atUs / 1e6,
  input: ([name], { inputs = {} }) => new Map(Object.entries(inputs)).get(asText(name)) ?? null,
};
