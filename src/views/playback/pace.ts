import type { Fact } from '../../engine/facts';
import type { Packet } from '../../engine/simulation/packets';
import type { World } from '../../engine/world';
import type { Run } from '../../run/run';
import { currentSleep, foregroundJob, isBlocked, isSetupLine } from './script-status';
import { errorCode, isFault } from './story';

/** `story` scales the story's pace; `linear` is simulated seconds for each real one. */
export const SPEEDS = {
  slow: { story: 0.4 },
  story: { story: 1 },
  brisk: { story: 3 },
  real: { linear: 1 },
  times10: { linear: 10 },
  times100: { linear: 100 },
} as const;

export type Speed = keyof typeof SPEEDS;

/** How to pass the time between events. The usual is to hurry only after a fault. */
export type Waiting = 'usual' | 'hurry' | 'linger';

/** Rates are simulated microseconds for each real millisecond. */
export const REAL_TIME = 1000;

/**
 * How long one hop stays on screen. After the first few of its kind, each is shorter than the
 * last, so that a long exchange shows its pattern and then gets on with it.
 */
const HOPS = {
  client: { ms: 380, few: 4, decay: 0.7 },
  redirect: { ms: 900, few: 2, decay: 0.6 },
  bus: { ms: 850, few: 4, decay: 0.6 },
  keys: { ms: 900, few: 3, decay: 0.85 },
  replication: { ms: 380, few: 3, decay: 0.5 },
};
type HopKind = keyof typeof HOPS;

const SHORTEST_HOP_MS = 30;
const NODE_TIMEOUT_MS = 2000;
const SLEEP_MS = 1500;
const SENTENCE_MS = 800;
const ELECTION_DELAY_MS = 700;

/** Nothing visibly moves when these happen, so the clock stops for their sentence to be read. */
const READ_ALOUD = new Set<Fact['type']>(['peerSuspected', 'electionExpired', 'electionStalled']);

function hopKindOf({ payload }: Packet): HopKind {
  if (payload.type === 'bus' || payload.type === 'replication') return payload.type;
  if (payload.type === 'restore') return 'keys';
  const code = payload.type === 'replies' ? errorCode(payload.replies.at(-1)) : undefined;
  return code === 'MOVED' || code === 'ASK' ? 'redirect' : 'client';
}

export function nodeTimeoutUs(world: World): number {
  const [node] = world.nodes.values();
  return (node?.config['cluster-node-timeout'] ?? 0) * 1000;
}

/** Decides how fast the story goes: slowly while a message flies, quickly while nodes wait. */
export class StoryPace {
  /** Real time for which the clock is to stand still. */
  holdMs = 0;
  private flights: { arrivesUs: number; rate: number }[] = [];
  private readonly hops = new Map<HopKind, { count: number; step: number }>();
  private readonly read = new Set<Fact['type']>();
  private hurryUntilUs = 0;
  private delay = { untilUs: 0, rate: REAL_TIME };

  /** Picks the story up at the run's cursor, from the latest of what came before it. */
  constructor(
    private readonly run: Run,
    beats: readonly Fact[],
    packets: readonly Packet[],
  ) {
    for (const beat of beats) this.noteBeat(beat);
    this.holdMs = 0;
    for (const packet of packets) if (packet.arrivesUs > run.cursor.atUs) this.notePacket(packet);
  }

  /** A new line starts a new exchange, which is shown in full again. */
  noteLine(): void {
    this.hops.clear();
    this.read.clear();
  }

  notePacket(packet: Packet): void {
    const kind = hopKindOf(packet);
    const { ms, few, decay } = HOPS[kind];
    const before = this.hops.get(kind) ?? { count: 0, step: -1 };
    // A broadcast is one hop.
    const count = before.count + Number(before.step !== packet.step);
    this.hops.set(kind, { count, step: packet.step });
    const hopMs = ms * decay ** Math.max(0, count - few);
    if (hopMs < SHORTEST_HOP_MS) return;
    const { arrivesUs, sentUs } = packet;
    this.flights.push({ arrivesUs, rate: (arrivesUs - sentUs) / hopMs });
  }

  noteBeat(beat: Fact): void {
    const timeoutUs = nodeTimeoutUs(this.run.world);
    const isNewcomer = beat.type === 'started' && !beat.isRestart;
    if (isFault(beat) && !isNewcomer) this.hurryUntilUs = beat.atUs + 2 * timeoutUs + 2_000_000;
    if (beat.type === 'following' || beat.type === 'handshakeStarted') {
      this.hurryUntilUs = Math.max(this.hurryUntilUs, beat.atUs + 6_000_000);
    }
    if (beat.type === 'peerFailed') this.hops.delete('bus');
    if (this.read.has(beat.type)) return;
    this.read.add(beat.type);
    if (READ_ALOUD.has(beat.type)) this.holdMs = SENTENCE_MS;
    if (beat.type === 'electionScheduled') {
      const delayUs = beat.delayMs * 1000;
      this.delay = { untilUs: beat.atUs + delayUs, rate: delayUs / ELECTION_DELAY_MS };
    }
    // The story is told; what the learner does next should find the cluster as it left it.
    if (beat.type === 'promoted') this.hurryUntilUs = beat.atUs;
  }

  rate(nowUs: number, waiting: Waiting): number {
    const { run } = this;
    const job = foregroundJob(run);
    if (job && isSetupLine(run.lines[job.line])) return Infinity;
    if (this.flights.length > 0) {
      this.flights = this.flights.filter(({ arrivesUs }) => arrivesUs > nowUs);
      if (this.flights.length > 0) return Math.min(...this.flights.map(({ rate }) => rate));
    }
    if (nowUs < this.delay.untilUs) return this.delay.rate;
    const timeoutUs = nodeTimeoutUs(run.world);
    const hurry = Math.max(timeoutUs / NODE_TIMEOUT_MS, 2 * REAL_TIME);
    const sleepUs = currentSleep(run)?.line.sleepUs;
    if (sleepUs) return Math.max(sleepUs / SLEEP_MS, 2 * REAL_TIME);
    if (waiting === 'hurry' || (waiting === 'usual' && nowUs < this.hurryUntilUs)) return hurry;
    if (!job || job.awaiting?.type === 'answer') return REAL_TIME;
    if (!isBlocked(run)) return 2 * REAL_TIME;
    return nowUs - job.lastHeardUs < 2 * timeoutUs ? hurry : REAL_TIME;
  }
}
