import type { RedisNode } from '../server/node';
import { createChart, stepChart } from '../simulation/chart';
import { report, type Sim } from '../simulation/sim';
import {
  openSlotMachine,
  STABLE,
  type OpenSlotContext,
  type OpenSlotEvent,
} from './open-slot-machine';
import type { NodeId } from './view';

const CLOSED = createChart(STABLE, {} as OpenSlotContext);

export function markSlot(sim: Sim, node: RedisNode, slot: number, event: OpenSlotEvent): void {
  const { openSlots } = node.cluster;
  const before = openSlots.get(slot) ?? CLOSED;
  const owner = { node: node.address, chart: 'openSlot', key: slot } as const;
  const [chart] = stepChart(sim, openSlotMachine, before, event, owner);
  if (chart.value.outgoing !== 'stable' || chart.value.incoming !== 'stable') {
    openSlots.set(slot, chart);
  } else if (openSlots.delete(slot)) {
    report(sim, { type: 'slotClosed', node: node.address, slot });
  }
  if ('peer' in event) {
    report(sim, { type: 'slotOpened', node: node.address, slot, as: event.type, peer: event.peer });
  }
}

export function stabiliseSlot(sim: Sim, node: RedisNode, slot: number): void {
  markSlot(sim, node, slot, { type: 'stopMigrating' });
  markSlot(sim, node, slot, { type: 'stopImporting' });
}

export function closeOpenSlots(sim: Sim, node: RedisNode): void {
  for (const slot of [...node.cluster.openSlots.keys()]) stabiliseSlot(sim, node, slot);
}

export function closeSlotsOpenWith(sim: Sim, node: RedisNode, peer: NodeId): void {
  for (const [slot, { context }] of [...node.cluster.openSlots]) {
    if (context.target === peer) markSlot(sim, node, slot, { type: 'stopMigrating' });
    if (context.source === peer) markSlot(sim, node, slot, { type: 'stopImporting' });
  }
}
