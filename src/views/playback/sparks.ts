import type { Packet } from '../../engine/simulation/packets';
import { carriesMessage } from './stepping';

/** A routine packet. Its real flight is far shorter than a frame, so it is drawn afterwards. */
export interface Spark {
  readonly packet: Packet;
  /** How far along it is drawn, from 0 to 1. */
  readonly progress: number;
}

const SPARK_MS = 550;
const MOST_NEW_OF_A_KIND = 2;

/** Keeps a sample of the heartbeats and traffic that go by, few enough to stay calm. */
export class Sparks {
  private alive: Spark[] = [];
  private fresh: Packet[] = [];

  add(packet: Packet): void {
    const { type } = packet.payload;
    const alike = this.fresh.filter(({ payload }) => payload.type === type);
    if (alike.length < MOST_NEW_OF_A_KIND && carriesMessage(packet)) this.fresh.push(packet);
  }

  advance(elapsedMs: number): readonly Spark[] {
    this.alive = [
      ...this.alive
        .map(({ packet, progress }) => ({ packet, progress: progress + elapsedMs / SPARK_MS }))
        .filter(({ progress }) => progress < 1),
      ...this.fresh.splice(0).map((packet) => ({ packet, progress: 0 })),
    ];
    return this.alive;
  }
}
