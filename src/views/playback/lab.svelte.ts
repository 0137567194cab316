import { untrack } from 'svelte';
import type { Address } from '../../engine/address';
import type { Bytes } from '../../engine/bytes';
import type { Fact, FactId } from '../../engine/facts';
import type { World } from '../../engine/world';
import { ScriptError } from '../../run/errors/script-error';
import { countUpTo } from '../../run/history';
import type { Cursor, Run } from '../../run/run';
import { runningJobs } from '../../run/shell/terminal';
import { EMPTY_ROSTER, updateRoster, type NodeRef, type Roster } from '../nodes/roster';
import { Clock } from './clock';
import { nodeTimeoutUs, SPEEDS, type Speed } from './pace';
import type { Stop } from './playback-machine';
import { Playback } from './playback.svelte';
import { sceneOf, stageScene, type Scene, type Staged } from './scene';
import { currentSleep, foregroundJob, isAnswered, isBlocked } from './script-status';
import { inSlices } from './slices';
import { Sparks, type Spark } from './sparks';
import { showFlight, stepBackward, stepForward } from './stepping';
import { Story } from './story';

export type { Scene };

/** A line that the lab wouldn't run. It is no part of the run, but the terminal shows it. */
export interface Refusal {
  readonly text: string;
  readonly error: ScriptError;
  readonly step: number;
  readonly terminal: number;
  readonly session: ReturnType<Run['state']['shell']['sessions']['get']>;
}

const REST_AFTER_MS = 60_000;
const MOST_UNDONE = 20;
// What a learner does to a cluster in the middle of a long program, rather than after it.
const CUTS_IN = /^\s*lab (kill|pause|resume|start|partition|cut|heal|terminal)\b/;

/**
 * A run on screen: all its fields and getters are reactive. The world changes in place, so derive
 * plain values from it: `$derived(lab.world)` would never be seen to change.
 */
export class Lab {
  /** Goes up whenever the run has stepped, been sought or been replaced. */
  revision = $state(0);
  cursor: Cursor = $state.raw({ step: 0, atUs: 0 });
  /** The cursor's time with its fraction, for smooth motion. */
  nowUs = $state(0);
  roster: Roster = $state.raw(EMPTY_ROSTER);
  sparks: readonly Spark[] = $state.raw([]);
  refusals: readonly Refusal[] = $state.raw([]);
  speed: Speed = $state('story');
  /** While it loads or catches up, with the fraction done where that is known. */
  busy = $state(false);
  progress: number | undefined = $state();
  /** An error in the lab itself. The script that led to it can still be saved. */
  crash: unknown = $state.raw();

  selected: Address | undefined = $state();
  /** A node's address or a client's endpoint. Undefined is the observer, who sees everything. */
  viewAs: string | undefined = $state();
  /** Marked on the slot strip, in place of the last key that a command used. */
  focusedKey: Bytes | undefined = $state();
  /** The open tab. */
  panel: string | undefined = $state();
  /** The fact that "Why?" was last asked about. */
  explained: FactId | undefined = $state();

  private staged: Staged;
  private readonly plot = new Story();
  private readonly playback = new Playback((elapsedMs) => this.guard(() => this.frame(elapsedMs)));
  private clock: Clock;
  private sampler = new Sparks();
  private abandoned: readonly Scene[] = $state.raw([]);
  private readonly listeners: (() => void)[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  /** Goes up to call off whatever is being computed in slices. */
  private errand = 0;
  /** The learner typed the script's last line and hasn't touched the timeline since. */
  private owesReply = false;

  private constructor(staged: Staged) {
    this.staged = $state.raw(staged);
    this.clock = this.jumped();
  }

  /** It opens paused. Throws `ScriptError` for a scene that can't be played. */
  static async open(scene: Scene = {}): Promise<Lab> {
    return new Lab(await stageScene(scene, () => true));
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
    void this.revision;
    return this.plot;
  }

  /** Where the scene's set-up ended. */
  get origin(): Cursor {
    return this.staged.origin;
  }

  get setupLines(): number {
    return this.staged.setupLines;
  }

  /** What `load` needs to give this run again, at this cursor. */
  get scene(): Scene {
    return sceneOf(this.staged, this.cursor);
  }

  get isPlaying(): boolean {
    return this.playback.isMoving;
  }

  get canUndo(): boolean {
    return this.abandoned.length > 0;
  }

  /** A node by address or ID, for a message or a `NodeChip`. */
  chip(node: string): NodeRef {
    const address = this.staged.run.world.identities.get(node) ?? node;
    return this.roster.nodes.get(address) ?? { label: node.slice(0, 21), shard: undefined };
  }

  /** Calls back whenever the run has moved (at most once a frame), until the result is called. */
  onStep(listener: () => void): () => void {
    this.listeners.push(listener);
    return () => void this.listeners.splice(this.listeners.indexOf(listener) >>> 0, 1);
  }

  /** Replaces the run; `undo` gets the old one back. False if it was interrupted. */
  async load(scene: Scene): Promise<boolean> {
    const before = sceneOf(this.staged, { ...this.staged.run.history.frontier });
    const isLoaded = await this.replace(scene);
    if (isLoaded) this.remember(before);
    return isLoaded;
  }

  /** Gets back the run as it was before it was last replaced, or its future abandoned. */
  async undo(): Promise<void> {
    const scene = this.abandoned.at(-1);
    if (scene && (await this.replace(scene))) this.abandoned = this.abandoned.slice(0, -1);
  }

  /** Types one or more lines at the cursor. False if the lab refused them. */
  submit(text: string): Promise<boolean> {
    return this.enqueue(async () => {
      const { run } = this.staged;
      const isProgram = run.lines[foregroundJob(run)?.line ?? -1]?.text.includes('--cluster');
      if (this.owesReply && !(isProgram && CUTS_IN.test(text))) await this.catchUp();
      return this.append(text);
    });
  }

  /** Finishes the script at once, as far as any line that is blocked. */
  async settle(): Promise<void> {
    await this.enqueue(() => this.catchUp());
  }

  /** Ctrl-C. */
  async interrupt(): Promise<void> {
    const wasLoading = this.busy && !this.owesReply;
    this.errand++;
    await this.enqueue(async () => {
      const { run } = this.staged;
      if (wasLoading) return false;
      // Any new line cuts a sleep short.
      if (currentSleep(run)) return this.append('sleep 0');
      return runningJobs(run.state).length > 0 && this.append('lab interrupt');
    });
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

  dispose(): void {
    this.errand++;
    this.pause();
  }

  step(): void {
    this.jump(stepForward);
  }

  stepBack(): void {
    this.jump((run) => stepBackward(run, this.origin.step));
  }

  /** Goes to the next significant event, or on for two node timeouts if there is none. */
  async nextEvent(): Promise<void> {
    this.pause();
    await this.enqueue(async () => {
      const { run } = this.staged;
      const told = countUpTo(this.plot.beats, run.world.step);
      const endUs = run.cursor.atUs + 2 * nodeTimeoutUs(run.world) + 5_000_000;
      await this.rush(() => {
        this.plot.update(run.history.facts, run.world);
        const isLate = run.isScriptDone && run.world.nowUs >= endUs;
        return isLate || countUpTo(this.plot.beats, run.world.step) > told;
      });
      this.jump(showFlight);
      return true;
    });
  }

  /** Pauses there. A fact is a cursor too. */
  seek(cursor: { step: number; atUs?: number }): void {
    this.jump((run) => run.seek(cursor.step < this.origin.step ? this.origin : cursor));
  }

  seekTime(atUs: number): void {
    this.jump((run) => (atUs > this.origin.atUs ? run.seekTime(atUs) : run.seek(this.origin)));
  }

  private jump(move: (run: Run) => void): void {
    untrack(() => {
      this.errand++;
      this.pause();
      this.guard(() => move(this.staged.run));
      this.clock = this.jumped();
    });
  }

  private jumped(): Clock {
    const { run, origin } = this.staged;
    this.plot.update(run.history.facts, run.world);
    this.sampler = new Sparks();
    this.publish(run.cursor.atUs, true);
    return new Clock(run, this.plot, origin.step);
  }

  private frame(elapsedMs: number): void {
    if (this.busy) return;
    const { clock, speed, sampler, staged } = this;
    const { value, context } = this.playback.snapshot;
    const isLinear = 'linear' in SPEEDS[speed];
    staged.run.onPacket = (packet) => {
      clock.notePacket(packet);
      if (isLinear || !packet.notable) sampler.add(packet);
    };
    const { stop } = context;
    const isImpatient = value === 'approaching';
    const budgetMs = currentSleep(staged.run) || foregroundJob(staged.run) ? 24 : 6;
    const hasArrived = clock.advance({ elapsedMs, budgetMs, speed, stop, isImpatient });
    staged.run.onPacket = undefined;
    if (hasArrived) this.playback.send({ type: 'arrived' });
    else if (clock.quietMs > REST_AFTER_MS) this.playback.send({ type: 'quiet' });
    this.sparks = this.isPlaying ? sampler.advance(elapsedMs) : [];
    this.publish(clock.nowUs, staged.run.world.step !== this.cursor.step);
  }

  private publish(nowUs: number, hasStepped: boolean): void {
    const { run } = this.staged;
    this.cursor = run.cursor;
    this.nowUs = nowUs;
    if (!hasStepped) return;
    this.plot.update(run.history.facts, run.world);
    this.roster = updateRoster(this.roster, run.world);
    this.revision++;
    for (const listener of [...this.listeners]) listener();
  }

  private async append(text: string): Promise<boolean> {
    const { run } = this.staged;
    const { shell, world } = run.state;
    const isPast = run.history.frontier.step > world.step && shell.nextLine < run.lines.length;
    const future = isPast ? sceneOf(this.staged, { ...run.history.frontier }) : undefined;
    const { step } = world;
    this.refusals = this.refusals.filter((refusal) => refusal.step <= step);
    try {
      await run.submit(text);
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      const { terminal, sessions } = shell;
      const session = sessions.get(terminal);
      this.refusals = [...this.refusals, { text, error, step, terminal, session }];
      return false;
    }
    if (future) this.remember(future);
    this.owesReply = true;
    this.focusedKey = undefined;
    this.clock = this.jumped();
    this.playback.send({ type: 'submitted', stop: () => isAnswered(this.staged.run) });
    return true;
  }

  private async catchUp(): Promise<boolean> {
    const { run } = this.staged;
    await this.rush(() => isAnswered(run) || isBlocked(run));
    this.clock = this.jumped();
    return true;
  }

  /** Steps as fast as it can, in slices. */
  private async rush(stop: Stop): Promise<void> {
    const { run } = this.staged;
    await this.whileBusy((report) =>
      inSlices(
        () => !stop() && run.step(),
        () => {
          this.publish(run.cursor.atUs, true);
          return report(currentSleep(run)?.fraction);
        },
      ),
    );
  }

  private async replace(scene: Scene): Promise<boolean> {
    const errand = ++this.errand;
    this.owesReply = false;
    const staged = await this.whileBusy((report) => stageScene(scene, report));
    if (errand !== this.errand) return false;
    this.staged = staged;
    this.roster = EMPTY_ROSTER;
    this.refusals = [];
    this.crash = this.selected = this.viewAs = this.focusedKey = this.explained = undefined;
    this.clock = this.jumped();
    return true;
  }

  private async whileBusy<Result>(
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

  private remember(scene: Scene): void {
    this.abandoned = [...this.abandoned, scene].slice(-MOST_UNDONE);
  }

  /** Lines run in the order they were typed, however long each takes to load. */
  private enqueue(task: () => Promise<boolean>): Promise<boolean> {
    const result = this.queue.then(task).catch((thrown: unknown) => this.fail(thrown));
    this.queue = result;
    return result;
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (thrown) {
      this.fail(thrown);
    }
  }

  /** Stops at an error in the lab itself. */
  fail(thrown: unknown): false {
    console.error(thrown);
    this.crash = thrown;
    this.pause();
    return false;
  }
}
