import type { Packet } from '../engine/simulation/packets';
import { Player, UNRECORDED } from './player';
import type { Run } from './run';
import { cloneState } from './state';

/** Every packet sent in a span of time, heartbeats too, by replay. The run's cursor stays. */
export function packetsBetween({ history, lines }: Run, fromUs: number, toUs: number): Packet[] {
  const packets: Packet[] = [];
  const start = history.checkpoint(({ world }) => world.nowUs < fromUs);
  const player = new Player(cloneState(start), lines, {
    ...UNRECORDED,
    onPacket: (packet) => packet.sentUs >= fromUs && packets.push(packet),
  });
  while (player.nextStepUs <= toUs) player.step();
  return packets;
}
