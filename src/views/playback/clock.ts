import type { Packet } from '../../engine/simulation/packets';
import { latestUpTo } from '../../run/history';
import type { Run } from '../../run/run';
import { REAL_TIME, SPEEDS, StoryPace, type Speed, type Waiting } from './pace';
import type { Stop } from './playback-machine';
import { currentSleep, foregroundJob, isBlocked } from './script-status';
import { workFor } from './slices';
import type { Story } from './story';

/** How many beats and packets the pace looks back on. */
const RECALLED = 200;

interface Frame {
  readonly elapsedMs: number;
  /** How long it may compute. A run too heavy for that plays slower than asked. */
  readonly budgetMs: number;
  readonly speed: Speed;
  readonly stop: Stop | undefined;
  readonly waiting: Waiting;
}

/** Turns real time into simulated time. It is made anew wherever the cursor jumps to. */
export class Clock {
  /** The cursor's time with its fraction, since a 100 µs flight takes many frames. */
  nowUs: number;
  /** Real time since anything happened or was under way. */
  quietMs = 0;
  private readonly pace: StoryPace;
  private seen: { factId: number; line: number };

  constructor(
    private readonly run: Run,
    private readonly story: Story,
    originStep: number,
  ) {
    const { step, atUs } = run.cursor;
    const beats = latestUpTo(story.beats, step, RECALLED).filter((beat) => beat.step > originStep);
    this.pace = new StoryPace(run, beats, latestUpTo(run.history.packets, step, RECALLED));
    this.nowUs = atUs;
    this.seen = { factId: run.world.lastFactId, line: run.state.shell.nextLine };
  }

  notePacket(packet: Packet): void {
    if (packet.notable) this.pace.notePacket(packet);
  }

  /** True if it reached the frame's `stop`. */
  advance({ elapsedMs, budgetMs, speed, stop, waiting }: Frame): boolean {
    const { run, pace } = this;
    const setting: { story?: number; linear?: number } = SPEEDS[speed];
    let leftMs = elapsedMs * (setting.story ?? setting.linear ?? 1);
    let hasArrived = stop?.() ?? false;
    const isUnderWay = currentSleep(run) ?? (foregroundJob(run) && !isBlocked(run));
    this.quietMs = isUnderWay ? 0 : this.quietMs + elapsedMs;
    if (hasArrived) return true;

    workFor(budgetMs, () => {
      const heldMs = setting.story ? Math.min(pace.holdMs, leftMs) : 0;
      pace.holdMs -= heldMs;
      leftMs -= heldMs;
      if (leftMs <= 0) return false;
      const rate = setting.story ? pace.rate(this.nowUs, waiting) : REAL_TIME;
      const neededMs = rate === Infinity ? 0 : (run.nextStepUs - this.nowUs) / rate;
      if (neededMs > leftMs) {
        this.nowUs += leftMs * rate;
        run.advanceTo(this.nowUs);
        return false;
      }
      if (!run.step()) return false;
      leftMs -= neededMs;
      this.nowUs = run.world.nowUs;
      this.noteNews();
      hasArrived = stop?.() ?? false;
      return !hasArrived;
    });
    return hasArrived;
  }

  private noteNews(): void {
    const { world, history, state } = this.run;
    if (state.shell.nextLine !== this.seen.line) this.pace.noteLine();
    if (world.lastFactId !== this.seen.factId) {
      this.story.update(history.facts, world);
      for (const beat of latestUpTo(this.story.beats, world.step, 20)) {
        if (beat.step !== world.step) continue;
        this.pace.noteBeat(beat);
        // Elections that can't succeed come round for ever, and shouldn't keep the clock going.
        if (!/^(election|vote)/.test(beat.type)) this.quietMs = 0;
      }
    }
    this.seen.factId = world.lastFactId;
    this.seen.line = state.shell.nextLine;
  }
}
