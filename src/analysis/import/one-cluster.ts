import { group, max } from 'd3-array';
import { addressOf } from '../../engine/address';
import { SLOT_COUNT } from '../../engine/cluster/key-slot';
import { clipTo, countSlots, formatRange, sameSlots } from '../../engine/cluster/slot-ranges';
import { LIMITS } from '../../engine/limits';
import { LOOPBACK } from '../../engine/simulation/hosts';
import { InputError, type InputCode, type Note } from '../input-error';
import {
  assignedSlots,
  hasNoAddress,
  isFailingLine,
  isLive,
  isMasterLine,
  labelOf,
  slotOwners,
} from '../topology';
import type { NodeRecords, PastedNode } from './node-records';
import { DEFAULT_PORT } from './settings';

const MOST_COMBINATIONS = 256;

const isMyself = ({ flags }: PastedNode): boolean => flags.includes('myself');
const isNode = ({ flags }: PastedNode): boolean =>
  !flags.includes('handshake') && (flags.includes('master') || flags.includes('slave'));

/** The cluster that the node lines describe, however many outputs they come from. */
export function oneCluster({ readings }: NodeRecords, notes: Note[]): PastedNode[] {
  const nodeReadings = readings.filter((ways) => ways.every(isNode));
  const ids = new Set(nodeReadings.map(([node]) => node?.id));
  if (ids.size > LIMITS.nodes) {
    throw new InputError(0, 'import.tooManyNodes', { asked: ids.size, limit: LIMITS.nodes });
  }
  const lines = chooseReading(nodeReadings);
  refuseRivalClaims(lines);
  refuseSeparateClusters(lines);
  const nodes = [...group(lines, ({ id }) => id).values()]
    .map(mergeSightings)
    .map((node) => withOwnAddress(node, lines, notes));
  for (const node of nodes) refuseImpossible(node, nodes);
  return nodes;
}

/** Where wrapping leaves a choice, only one reading gives each slot one owner. */
function chooseReading(readings: NodeRecords['readings']): PastedNode[] {
  const unsure = readings.find((ways) => ways.length > 1)?.[0];
  if (!unsure) return readings.flat();
  const ambiguous = new InputError(unsure.line, 'import.ambiguousWrap');
  if (readings.reduce((product, ways) => product * ways.length, 1) > MOST_COMBINATIONS) {
    throw ambiguous;
  }
  const combinations = readings.reduce<PastedNode[][]>(
    (starts, ways) => starts.flatMap((start) => ways.map((way) => [...start, way])),
    [[]],
  );
  const possible = combinations.filter((lines) => {
    const claimed = distinctClaims(lines).reduce((sum, { slots }) => sum + countSlots(slots), 0);
    return claimed === countSlots(assignedSlots(lines));
  });
  const complete = possible.filter((lines) => countSlots(assignedSlots(lines)) === SLOT_COUNT);
  const [only, other] = possible.length > 1 ? complete : possible;
  if (!only || other) throw ambiguous;
  return only;
}

/** A node's word about itself comes first, since that is the claim that it gossips. */
function distinctClaims(lines: readonly PastedNode[]): PastedNode[] {
  const owners = lines.filter(({ slots }) => slots.length > 0);
  const claims = group(
    [...owners.filter(isMyself), ...owners],
    ({ id, slots }) => `${id} ${slots.map(formatRange).join()}`,
  );
  return [...claims.values()].flatMap((same) => same.slice(0, 1));
}

function refuseRivalClaims(lines: readonly PastedNode[]): void {
  const claims = distinctClaims(lines);
  for (const [index, later] of claims.entries()) {
    for (const earlier of claims.slice(0, index)) {
      const shared = earlier.id === later.id ? [] : clipTo(earlier.slots, later.slots);
      if (shared.length === 0) continue;
      const isTie = earlier.configEpoch === later.configEpoch;
      throw new InputError(later.line, isTie ? 'import.rivalsTied' : 'import.rivals', {
        slots: shared.slice(0, 5).map(formatRange).join(', ') + (shared.length > 5 ? ', …' : ''),
        first: labelOf(earlier),
        firstLine: earlier.line,
        firstEpoch: earlier.configEpoch,
        second: labelOf(later),
        secondEpoch: later.configEpoch,
      });
    }
  }
}

/** Each node that speaks as `myself` must be known to another, unless only such lines were kept. */
function refuseSeparateClusters(lines: readonly PastedNode[]): void {
  const [first, ...others] = lines.filter(isMyself);
  const isEachOwnLine = lines.every(isMyself) && slotOwners(lines).length > 1;
  const known = new Set(lines.filter((node) => !isMyself(node)).map(({ id }) => id));
  const stranger = others.find(
    ({ id }) => id !== first?.id && !(known.has(id) && known.has(first?.id ?? '')),
  );
  if (!first || !stranger || isEachOwnLine) return;
  throw new InputError(stranger.line, 'import.separateClusters', { otherLine: first.line });
}

function difference(a: PastedNode, b: PastedNode): InputCode | undefined {
  if (isMasterLine(a) !== isMasterLine(b) || a.masterId !== b.masterId)
    return 'import.differInRole';
  if (!sameSlots(a.slots, b.slots)) return 'import.differInSlots';
  if (isFailingLine(a) !== isFailingLine(b)) return 'import.differInHealth';
  // A node often doesn't know the address at which the others reach it.
  const isHearsay = !isMyself(a) && !isMyself(b);
  return isHearsay && addressOf(a) !== addressOf(b) ? 'import.differInAddress' : undefined;
}

/** Outputs may differ in times, and each shows only the open slots of the node that printed it. */
function mergeSightings(sightings: PastedNode[]): PastedNode {
  const seen = sightings.find((node) => !isMyself(node)) ?? (sightings[0] as PastedNode);
  for (const other of sightings) {
    const code = difference(seen, other);
    if (!code) continue;
    const [otherLine = 0, line = 0] = [seen.line, other.line].sort((a, b) => a - b);
    throw new InputError(line, code, { node: labelOf(seen), otherLine });
  }
  const flags = new Set(sightings.flatMap((node) => node.flags));
  if (flags.has('fail')) flags.delete('fail?');
  const marks = sightings.flatMap(({ openSlots }) => openSlots);
  return {
    ...seen,
    flags: [...flags],
    configEpoch: max(sightings, ({ configEpoch }) => configEpoch) ?? 0,
    openSlots: [...new Map(marks.map((mark) => [`${mark.slot} ${mark.state}`, mark])).values()],
  };
}

/** A node that nobody has met yet doesn't know its own address, and nor did Redis 3.0 print it. */
function withOwnAddress(node: PastedNode, lines: readonly PastedNode[], notes: Note[]): PastedNode {
  if (!isMyself(node) || node.host !== '') return node;
  const host = LOOPBACK;
  let port = node.port || DEFAULT_PORT;
  while (lines.some((other) => other.host === host && other.port === port)) port++;
  notes.push({ code: 'import.ownAddressUnknown', details: { address: addressOf({ host, port }) } });
  return { ...node, host, port };
}

/** What no real output shows, so the paste was cut or edited. */
function refuseImpossible(node: PastedNode, nodes: readonly PastedNode[]): void {
  const { line, masterId, openSlots, slots, flags } = node;
  for (const id of [masterId, ...openSlots.map(({ peer }) => peer)]) {
    if (id === undefined || nodes.some((other) => other.id === id)) continue;
    throw new InputError(line, 'import.unknownNode', { id });
  }
  const contradictsRole = isMasterLine(node)
    ? flags.includes('slave') || masterId !== undefined
    : slots.length > 0 || masterId === node.id;
  if (contradictsRole || !Number.isSafeInteger(node.configEpoch)) {
    throw new InputError(line, 'import.brokenLine');
  }
  if (flags.includes('noaddr') ? isMyself(node) : hasNoAddress(node) || node.host === '') {
    throw new InputError(line, 'import.badAddress');
  }
  const first = nodes.find((other) => isLive(other) && addressOf(other) === addressOf(node));
  if (isLive(node) && first && first !== node) {
    throw new InputError(line, 'import.sharedAddress', {
      address: addressOf(node),
      otherLine: first.line,
    });
  }
}
