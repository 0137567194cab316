import { untrack } from 'svelte';
import type { Fact } from '../../engine/facts';
import type { World } from '../../engine/world';
import { effortBetweenCheckpoints } from '../../run/history';
import type { Cursor, Run } from '../../run/run';
import { EMPTY_ROSTER, updateRoster, type NodeRef, type Roster } from '../nodes/roster';
import { Clock } from './clock';
import { SPEEDS, type Speed } from './pace';
import type { Stop } from './playback-machine';
import { Playback } from './playback.svelte';
import type { Staged } from './scene';
import { currentSleep, foregroundJob } from './script-status';
import { inSlices } from './slices';
import { Sparks, type Spark } from './sparks';
import { stepBackward, stepForward } from './stepping';
import { Story } from './story';

const SLICES_PER_PICTURE = 5;
// Enough for any seek among the checkpoints of up to 30 nodes. Beyond that, events cost more each.
const effortSoughtAtOnce = (nodes: number): number =>
  effortBetweenCheckpoints(32) * Math.min(1, 32 / nodes);
const REST_AFTER_MS = 60_000;
// A frame may compute for longer while a line is waited for, or the cluster is very large.
const BUDGET_MS = { usual: 5, heavy: 24 };

/**
 * A cursor that moves through a run. All its fields and getters are reactive. The world changes in
 * place, so derive plain values from it: `$derived(lab.world)` would never be seen to change.
 */
export class Playhead {
  /** Goes up whenever the run has stepped, been sought or been replaced. */
  revision = $state(0);
  cursor: Cursor = $state.raw({ step: 0, atUs: 0 });
  /** The cursor's time with its fraction, for smooth motion. */
  nowUs = $state(0);
  roster: Roster = $state.raw(EMPTY_ROSTER);
  sparks: readonly Spark[] = $state.raw([]);
  speed: Speed = $state('story');
  /** While it loads or catches up, with the fraction done where that is known. */
  busy = $state(false);
  progress: number | undefined = $state();
  /** An error in the lab itself. The script that led to it can still be saved. */
  crash: unknown = $state.raw();

  /** While a command is half typed, the story doesn't hurry past the moment it is meant for. */
  isTyping = false;

  protected staged: Staged;
  protected readonly playback = new Playback((ms) => this.guard(() => this.frame(ms)));
  /** Goes up to call off whatever is being computed in slices. */
  protected errand = 0;
  /** The learner typed the script's last line, and hasn't paused or sought since. */
  protected owesReply = false;
  /** A far seek that is still on its way. */
  protected journey: Promise<unknown> | undefined;
  private readonly plot = new Story();
  private clock!: Clock;
  private sampler = new Sparks();
  private listeners: readonly (() => void)[] = [];

  protected constructor(staged: Staged) {
    this.staged = $state.raw(staged);
    this.resync();
  }

  get run(): Run {
    void this.revision;
    return this.staged.run;
  }

  get world(): World {
    return this.run.world;
  }

  /** Up to the cursor. */
  get facts(): readonly Fact[] {
    return this.run.facts;
  }

  get story(): Story {
    this.plot.update(this.run.history.facts, this.world);
    return this.plot;
  }

  /** Where the scene's set-up ended. */
  get origin(): Cursor {
    return this.staged.origin;
  }

  get setupLines(): number {
    return this.staged.setupLines;
  }

  get isPlaying(): boolean {
    return this.playback.isMoving;
  }

  /** A node by address or ID, for a message or a `NodeChip`. */
  chip(node: string): NodeRef {
    const address = this.staged.run.world.identities.get(node) ?? node;
    return this.roster.nodes.get(address) ?? { label: node.slice(0, 21), shard: undefined };
  }

  /** Calls back whenever the run has moved (at most once a frame), until the result is called. */
  onStep(listener: () => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  play(): void {
    this.clock.quietMs = 0;
    this.playback.send({ type: 'play' });
  }

  /** Hurries on until `stop` holds, and pauses there. */
  playUntil(stop: Stop): void {
    this.clock.quietMs = 0;
    this.playback.send({ type: 'playUntil', stop });
  }

  pause(): void {
    this.owesReply = false;
    this.playback.send({ type: 'pause' });
    this.sparks = [];
  }

  /** While nobody can see it, it asks for no frames, and goes on afterwards from where it was. */
  suspend(isSuspended: boolean): void {
    this.playback.suspend(isSuspended);
  }

  dispose(): void {
    this.errand++;
    this.pause();
  }

  step(): void {
    this.jump(stepForward);
  }

  stepBack(): void {
    const steps = stepBackward(this.staged.run, this.origin.step);
    this.travel(() => !!steps.next().done);
  }

  /** Pauses there. A fact is a cursor too. */
  seek(cursor: { step: number; atUs?: number }): void {
    const target = cursor.step < this.origin.step ? this.origin : cursor;
    this.travel((run) => run.seek(target, 1), target.atUs);
  }

  seekTime(atUs: number): void {
    if (atUs > this.origin.atUs) this.travel((run) => run.seekTime(atUs, 1), atUs);
    else this.seek(this.origin);
  }

  /** Stops at an error in the lab itself. */
  fail(thrown: unknown): false {
    console.error(thrown);
    this.crash = thrown;
    this.pause();
    return false;
  }

  protected jump(move: (run: Run) => void): void {
    untrack(() => {
      this.dispose();
      this.guard(() => move(this.staged.run));
      this.resync();
    });
  }

  /** A near place is reached at once, and a far one in slices. `move` is true on arrival. */
  private travel(move: (run: Run) => boolean, toUs?: number): void {
    const { run } = this.staged;
    let isThere = true;
    this.jump(() => {
      const before = run.effortSpent;
      do isThere = move(run);
      while (!isThere && run.effortSpent - before < effortSoughtAtOnce(run.world.nodes.size));
    });
    if (isThere) return;
    const journey: Promise<unknown> = this.whileBusy((report) =>
      inSlices(
        () => !move(run),
        () => report(toUs && run.cursor.atUs / toUs),
      ),
    )
      .then(() => this.resync())
      .catch((thrown: unknown) => this.fail(thrown))
      .finally(() => this.journey === journey && (this.journey = undefined));
    this.journey = journey;
  }

  /** Takes up wherever something other than playback has left the run's cursor. */
  protected resync(): void {
    const { run, origin } = this.staged;
    this.sampler = new Sparks();
    this.clock = new Clock(run, this.story, origin.step);
    this.publish(run.cursor.atUs, true);
  }

  /** Steps as fast as it can, in slices. */
  protected async rush(stop: Stop): Promise<void> {
    const { run } = this.staged;
    let slices = 0;
    await this.whileBusy((report) =>
      inSlices(
        () => !stop() && run.step(),
        () => {
          // Drawing a large cluster takes as long as a slice of work.
          if (++slices % SLICES_PER_PICTURE === 0) this.publish(run.cursor.atUs, true);
          return report(currentSleep(run)?.fraction);
        },
      ),
    );
    this.resync();
  }

  /** `report` returns false once the work has been called off. */
  protected async whileBusy<Result>(
    work: (report: (progress: number | undefined) => boolean) => Promise<Result>,
  ): Promise<Result> {
    const { errand } = this;
    try {
      return await work((progress) => {
        this.busy = true;
        this.progress = progress;
        return errand === this.errand;
      });
    } finally {
      this.busy = false;
      this.progress = undefined;
    }
  }

  private frame(elapsedMs: number): void {
    if (this.busy || this.journey) return;
    const { clock, speed, sampler, run } = this;
    const { value, context } = this.playback.snapshot;
    const isLinear = 'linear' in SPEEDS[speed];
    run.onPacket = (packet) => {
      clock.notePacket(packet);
      if (isLinear || !packet.notable) sampler.add(packet);
    };
    const isHeavy = currentSleep(run) || foregroundJob(run) || run.world.nodes.size > 50;
    const hasArrived = clock.advance({
      elapsedMs,
      budgetMs: isHeavy ? BUDGET_MS.heavy : BUDGET_MS.usual,
      speed,
      stop: context.stop,
      waiting: value === 'approaching' ? 'hurry' : this.isTyping ? 'linger' : 'usual',
    });
    run.onPacket = undefined;
    if (hasArrived) this.playback.send({ type: 'arrived' });
    else if (clock.quietMs > REST_AFTER_MS) this.playback.send({ type: 'quiet' });
    this.sparks = this.isPlaying ? sampler.advance(elapsedMs) : [];
    this.publish(clock.nowUs, run.world.step !== this.cursor.step);
  }

  private publish(nowUs: number, hasStepped: boolean): void {
    const { run } = this.staged;
    this.cursor = run.cursor;
    this.nowUs = nowUs;
    if (!hasStepped) return;
    this.roster = updateRoster(this.roster, run.world);
    this.revision++;
    for (const listener of this.listeners) listener();
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.fail(thrown);
    }
  }
}
