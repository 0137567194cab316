import type { Packet } from '../../engine/simulation/packets';
import { carriesMessage } from './stepping';

/** A routine packet. Its real flight is far shorter than a frame, so it is drawn afterwards. */
export interface Spark {
  readonly packet: Packet;
  /** How far along it is drawn, from 0 to 1. */
  readonly progress: number;
}

const SPARK_MS = 550;
const GAP_MS = 45;

/** Keeps a sample of the heartbeats and traffic that go by, few enough to stay calm. */
export class Sparks {
  private alive: Spark[] = [];
  private fresh: Packet[] = [];
  private nowMs = 0;
  /** When each kind of packet may next be taken. */
  private readonly nextMs = new Map<string, number>();

  add(packet: Packet): void {
    const { type } = packet.payload;
    if (this.nowMs < (this.nextMs.get(type) ?? 0) || !carriesMessage(packet)) return;
    this.nextMs.set(type, this.nowMs + GAP_MS);
    this.fresh.push(packet);
  }

  advance(elapsedMs: number): readonly Spark[] {
    this.nowMs += elapsedMs;
    this.alive = [
      ...this.alive
        .map(({ packet, progress }) => ({ packet, progress: progress + elapsedMs / SPARK_MS }))
        .filter(({ progress }) => progress < 1),
      ...this.fresh.splice(0).map((packet) => ({ packet, progress: 0 })),
    ];
    return this.alive;
  }
}
