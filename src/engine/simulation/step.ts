import { deliver } from '../server/event-loop';
import { isStopped } from '../server/node';
import { answerConnect, isOpen, land, retransmit } from './network';
import type { Packet } from './packets';
import { takeDueEvent, type ScheduledEvent } from './scheduler';
import type { Sim } from './sim';

/** Handles everything that is due at the world's current instant. */
export function handleDueEvents(sim: Sim): void {
  for (let event = takeDueEvent(sim.world); event; event = takeDueEvent(sim.world)) {
    handleEvent(sim, event);
  }
}

function handleEvent(sim: Sim, event: ScheduledEvent): void {
  const { world } = sim;
  const { atUs, sequence, body } = event;
  sim.cause = undefined;
  sim.notable = false;
  switch (body.type) {
    case 'packet':
      if (land(world, body.packet)) arrive(sim, event, body.packet);
      return;
    case 'retransmit':
      for (const packet of retransmit(world, body.direction)) {
        arrive(sim, { atUs, sequence, body: { type: 'packet', packet } }, packet);
      }
      return;
    case 'alarm':
      return sim.outside.wake(sim, body.endpoint, body.token);
    default: {
      const node = world.nodes.get(body.type === 'tick' ? body.node : body.owner.node);
      return node && deliver(sim, node, event);
    }
  }
}

function arrive(sim: Sim, event: ScheduledEvent, packet: Packet): void {
  const { world } = sim;
  const node = world.nodes.get(packet.to);
  sim.cause = packet.cause;
  sim.notable = packet.notable;
  if (packet.payload.type === 'connect') {
    const isBus = world.network.connections.get(packet.connection)?.port === 'bus';
    const listens = !!node && !isStopped(node) && (!isBus || node.config['cluster-enabled']);
    answerConnect(sim, packet.connection, listens);
  }
  if (!isOpen(world, packet.connection, packet.to)) return;
  if (node) deliver(sim, node, event);
  else sim.outside.receive(sim, packet);
}
