import { keySlot } from '../../engine/cluster/key-slot';
import { countSlots, hasSlot, type SlotSet } from '../../engine/cluster/slot-ranges';
import type { NodeId } from '../../engine/cluster/view';
import type { Fact, FactId, FactOf } from '../../engine/facts';
import type { World } from '../../engine/world';
import type { Run } from '../run';

/** The rule behind a fact, with the values that it was applied to. */
export interface Rule {
  /** The fact's type, and after a dot its variant if it has one: `voteDenied.alreadyVoted`. */
  readonly name: string;
  /** Addresses or node IDs. */
  readonly nodes: Readonly<Record<string, readonly string[]>>;
  readonly numbers: Readonly<Record<string, number>>;
}

const NODE_FIELDS = new Set(
  'node peer from to reporter reporters master oldMaster replica candidate voter owner target successor failed side between address answeredAs'.split(
    ' ',
  ),
);

function answerVariant({ reply, asking, writeId }: FactOf<'commandAnswered'>): string {
  if (reply.type !== 'error') return asking ? 'asking' : writeId === undefined ? 'read' : 'write';
  return reply.text.endsWith('not served') ? 'unserved' : (reply.text.split(' ', 1)[0] ?? '');
}

function variantOf(fact: Fact, fields: Record<string, unknown>): unknown {
  if (fact.type === 'commandAnswered') return answerVariant(fact);
  if (fact.type === 'started') return fact.isRestart ? (fact.loadedFrom ?? 'empty') : 'first';
  if (fact.type === 'electionScheduled' && fact.delayMs === 0) return 'manual';
  if (fields.reason === 'staleData' && fields.dataAgeMs === undefined) return 'neverSynced';
  return fields.reason ?? fields.mode ?? fields.as;
}

export function ruleOf(fact: Fact): Rule {
  const fields: Record<string, unknown> = {
    ...fact,
    ...('denial' in fact && fact.denial),
    ...('stall' in fact && fact.stall),
  };
  const nodes: Record<string, string[]> = {};
  const numbers: Record<string, number> = {};
  for (const [field, value] of Object.entries(fields)) {
    if (typeof value === 'number') numbers[field] = value;
    else if (field === 'slots') numbers.slotCount = countSlots(value as SlotSet);
    else if (NODE_FIELDS.has(field) && value) nodes[field] = [value as string | string[]].flat();
  }
  if (fact.type === 'peerFailed') numbers.reports = fact.reporters.length;
  if (fact.type === 'commandAnswered') numbers.slot = keySlot(fact.keys[0] ?? '');
  const variant = variantOf(fact, fields);
  return { name: variant ? `${fact.type}.${variant}` : fact.type, nodes, numbers };
}

type Test = (earlier: Fact) => boolean;

/** A refusal is better explained by what put the node in its state than by the request itself. */
function groundsOfAnswer(answer: FactOf<'commandAnswered'>): Test {
  const variant = answerVariant(answer);
  const slot = keySlot(answer.keys[0] ?? '');
  return (fact) => {
    if (!('node' in fact) || fact.node !== answer.node) return false;
    if (fact.type === 'clusterDown') return variant === 'CLUSTERDOWN';
    if (fact.type === 'slotOpened') return /^(ASK|TRYAGAIN)$/.test(variant) && fact.slot === slot;
    const hasMoved = fact.type === 'slotsRebound' && fact.previous.length > 0;
    return variant === 'MOVED' && hasMoved && hasSlot(fact.slots, slot);
  };
}

const RECOVERIES = new Set<Fact['type']>([
  'started',
  'suspicionCleared',
  'failCleared',
  'slotsRebound',
  'promoted',
]);

/** News that ordinary heartbeats carry has no cause on the wire, so it is traced to its source. */
function groundsOf(world: World, effect: Fact, given: Fact | undefined): Test | undefined {
  const isBy =
    (id: NodeId, types: readonly Fact['type'][]): Test =>
    (fact) =>
      types.includes(fact.type) && 'node' in fact && fact.node === world.identities.get(id);
  switch (effect.type) {
    case 'commandAnswered':
      return groundsOfAnswer(effect);
    case 'slotsRebound':
    case 'updateSent':
      return isBy(effect.owner, ['promoted', 'epochBumped', 'slotsAssigned']);
    case 'following':
      return given ? undefined : isBy(effect.master, ['promoted', 'slotsAssigned']);
    case 'clusterUp':
      // After a delay, the engine names what began the wait, which may be the outage itself.
      if (given && !/^(peerSuspected|peerFailed|syncRequested)$/.test(given.type)) return undefined;
      return (fact) => RECOVERIES.has(fact.type) && 'node' in fact && fact.node === effect.node;
    case 'peerDemoted':
      return isBy(effect.peer, ['following']);
    case 'peerAdded':
      return (fact) => fact.type === 'handshakeStarted' && fact.byCommand;
    case 'peerForgotten':
      return (fact) =>
        !effect.byCommand &&
        fact.type === effect.type &&
        fact.peer === effect.peer &&
        fact.byCommand;
    default:
      return undefined;
  }
}

function causeOf(run: Run, effect: Fact): Fact | undefined {
  const given = run.fact(effect.cause);
  const isGrounds = groundsOf(run.world, effect, given);
  for (let id = effect.id - 1; isGrounds && id > 0; id--) {
    const fact = run.fact(id);
    if (fact && isGrounds(fact)) return fact;
  }
  return given;
}

/** From the first cause, which is the script's line unless only time was needed, to the fact. */
export function causeChain(run: Run, id: FactId): Fact[] {
  const chain: Fact[] = [];
  for (let fact = run.fact(id); fact; fact = causeOf(run, fact)) chain.push(fact);
  return chain.reverse();
}
