import { extent } from 'd3-array';
import type { NodeLine } from '../../clients/cluster-nodes';
import { keySlot, SLOT_COUNT } from '../../engine/cluster/key-slot';
import {
  countSlots,
  formatRange,
  otherSlots,
  toSlotSet,
  type SlotSet,
} from '../../engine/cluster/slot-ranges';
import {
  assignedSlots,
  isLive,
  isMasterLine,
  openSlotsOf,
  replicaLinesOf,
  slotOwners,
} from '../topology';
import { cliAt, entryNode, manage, waitForFailover, type Finding, type Patient } from './finding';

const RANGES_NAMED = 6;
/** `redis-cli --cluster rebalance` leaves a smaller difference alone. */
const REBALANCE_THRESHOLD = 0.02;

function describeSlots(slots: SlotSet): { count: number; slots: string } {
  const named = slots.slice(0, RANGES_NAMED).map(formatRange).join(', ');
  return { count: countSlots(slots), slots: slots.length > RANGES_NAMED ? `${named}, …` : named };
}

function readFrom(node: NodeLine, slot: number): string {
  let index = 0;
  while (keySlot(`key:${index}`) !== slot) index++;
  return `${cliAt(node)} get key:${index}`;
}

export function findUncovered({ nodes }: Patient): Finding[] {
  const slots = otherSlots(assignedSlots(nodes));
  const [range] = slots;
  if (!range) return [];
  return [
    {
      kind: 'uncovered',
      severity: 'broken',
      nodes: [],
      details: describeSlots(slots),
      mend: [manage('fix', nodes)],
      watch: [readFrom(entryNode(nodes), range.first), manage('check', nodes)],
      lesson: 'check-and-fix',
    },
  ];
}

export function findFailedOwners(patient: Patient): Finding[] {
  const { nodes } = patient;
  const owners = slotOwners(nodes);
  const failed = owners.filter((owner) => !isLive(owner));
  const slots = assignedSlots(failed);
  const [range] = slots;
  if (!range) return [];
  const mode = failed.length * 2 < owners.length ? 'force' : 'takeover';
  const heirs = failed.flatMap((owner) => replicaLinesOf(nodes, owner).find(isLive) ?? []);
  const giveUp = manage('fix', nodes, '--cluster-fix-with-unreachable-masters');
  const read = readFrom(entryNode(nodes), range.first);
  return [
    {
      kind: 'failedOwner',
      severity: 'broken',
      nodes: failed,
      details: describeSlots(slots),
      mend: [
        ...heirs.map((heir) => `${cliAt(heir)} cluster failover ${mode}`),
        ...(heirs.length < failed.length ? [giveUp] : []),
      ],
      watch: [read, waitForFailover(patient), read],
      lesson: 'nobody-takes-over',
    },
  ];
}

export function findOpenSlots({ nodes }: Patient): Finding[] {
  const open = openSlotsOf(nodes);
  const marked = nodes.filter(({ openSlots }) => openSlots.length > 0);
  const [first] = marked;
  const slot = first?.openSlots[0]?.slot;
  if (!first || slot === undefined) return [];
  return [
    {
      kind: 'openSlots',
      severity: 'fragile',
      nodes: marked,
      details: describeSlots(toSlotSet(open.map((one) => ({ first: one, last: one })))),
      mend: [manage('fix', nodes)],
      watch: [readFrom(first, slot), manage('check', nodes)],
      lesson: 'check-and-fix',
    },
  ];
}

export function findImbalance({ nodes }: Patient): Finding[] {
  const masters = nodes.filter(
    (node) => isMasterLine(node) && (isLive(node) || node.slots.length > 0),
  );
  const size = ({ slots }: NodeLine): number => countSlots(slots);
  const even = countSlots(assignedSlots(nodes)) / masters.length;
  const uneven = masters.filter(
    (master) => Math.abs(size(master) - even) > Math.max(1, REBALANCE_THRESHOLD * size(master)),
  );
  if (uneven.length === 0) return [];
  const [fewest = 0, most = SLOT_COUNT] = extent(masters, size);
  return [
    {
      kind: 'imbalance',
      severity: 'untidy',
      nodes: uneven,
      details: { fewest, most, even: Math.round(even) },
      mend: [manage('rebalance', nodes, ...(fewest === 0 ? ['--cluster-use-empty-masters'] : []))],
      watch: ['lab fill 10000', manage('info', nodes)],
      lesson: 'scale-out-and-in',
    },
  ];
}
