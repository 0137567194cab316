import type { Address } from '../../engine/address';
import type { Bytes } from '../../engine/bytes';
import type { FactId } from '../../engine/facts';
import { ScriptError } from '../../run/errors/script-error';
import { countUpTo } from '../../run/history';
import { runningJobs } from '../../run/shell/terminal';
import type { CliSession } from '../../run/state';
import { steadily } from '../common/steadily';
import { EMPTY_ROSTER } from '../nodes/roster';
import { picturesOf } from '../stage/picture';
import { nodeTimeoutUs } from './pace';
import { Playhead } from './playhead.svelte';
import { sceneOf, stageScene, type Scene } from './scene';
import { currentSleep, END_SLEEP, foregroundJob, isAnswered, isBlocked } from './script-status';
import { showFlight } from './stepping';

export type { Scene };

/** A line that the lab wouldn't run. It is no part of the run, but the terminal shows it. */
export interface Refusal {
  readonly text: string;
  readonly error: ScriptError;
  readonly step: number;
  readonly terminal: number;
  readonly session: CliSession | undefined;
}

const MOST_UNDONE = 20;
// What a learner does to a cluster in the middle of a long program, rather than after it.
const CUTS_IN = /^\s*lab (kill|pause|resume|start|partition|cut|heal|terminal)\b/;

/** A run on screen: its playhead, what the learner does to it, and what they are looking at. */
export class Lab extends Playhead {
  refusals: readonly Refusal[] = $state.raw([]);
  selected: Address | undefined = $state();
  /** A node's address or a client's endpoint. Undefined is the observer, who sees everything. */
  viewAs: string | undefined = $state();
  /** Marked on the slot strip, in place of the last key that a command used. */
  focusedKey: Bytes | undefined = $state();
  /** The open tab. */
  panel: string | undefined = $state();
  /** The open tab has taken the stage's room. */
  isPanelExpanded = $state(false);
  /** The fact that "Why?" was last asked about. */
  explained: FactId | undefined = $state();

  /** Each node as `viewAs` sees it. */
  readonly pictures = $derived.by(
    steadily(() => picturesOf(this.run.state, this.roster, this.viewAs)),
  );

  private abandoned: readonly Scene[] = $state.raw([]);
  private queue: Promise<unknown> = Promise.resolve();
  private isLoading = false;

  /** It opens paused. Throws `ScriptError` for a scene that can't be played. */
  static async open(scene: Scene = {}): Promise<Lab> {
    return new Lab(await stageScene(scene, () => true));
  }

  /** What `load` needs to give this run again, at this cursor. */
  get scene(): Scene {
    return sceneOf(this.staged, this.cursor);
  }

  get canUndo(): boolean {
    return this.abandoned.length > 0;
  }

  /** Replaces the run; `undo` gets the old one back. False if it was interrupted. */
  async load(scene: Scene): Promise<boolean> {
    const before = this.wholeScene();
    const isLoaded = await this.replace(scene);
    if (isLoaded && (before.setup || before.script)) this.remember(before);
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
      const { run } = this;
      const isProgram = run.lines[foregroundJob(run)?.line ?? -1]?.text.includes('--cluster');
      if (this.owesReply && !(isProgram && CUTS_IN.test(text))) await this.catchUp();
      return this.append(text);
    });
  }

  /** Replaces the run with these lines, as if they were the first to be typed. */
  async startOver(script: string): Promise<void> {
    await this.enqueue(async () => {
      const loading = this.load({ script, seed: this.world.seed });
      if (await loading.catch((error: unknown) => this.refuse(script, error))) this.playReply();
    });
  }

  /** Finishes the script at once, as far as any line that is blocked. */
  async settle(): Promise<void> {
    await this.enqueue(() => this.catchUp());
  }

  /** Ctrl-C. */
  async interrupt(): Promise<void> {
    this.errand++;
    if (this.isLoading || this.journey) return;
    await this.enqueue(async () => {
      if (currentSleep(this.run)) await this.append(END_SLEEP);
      else if (runningJobs(this.run.state).length > 0) await this.append('lab interrupt');
    });
  }

  /** Goes to the next significant event, or on for two node timeouts if there is none. */
  async nextEvent(): Promise<void> {
    this.pause();
    await this.enqueue(async () => {
      const { run, errand } = this;
      const countTold = (): number => countUpTo(this.story.beats, run.world.step);
      const told = countTold();
      const endUs = run.cursor.atUs + 2 * nodeTimeoutUs(run.world) + 5_000_000;
      const isOver = (): boolean => run.world.nowUs >= endUs && !currentSleep(run);
      await this.rush(() => countTold() > told || isOver());
      if (errand === this.errand) this.jump(showFlight);
    });
  }

  private async append(text: string): Promise<boolean> {
    const { run } = this;
    const { step } = run.world;
    const isPast = step < run.history.frontier.step;
    const future = isPast ? this.wholeScene() : undefined;
    this.refusals = this.refusals.filter((refusal) => refusal.step <= step);
    try {
      await run.submit(text);
    } catch (error) {
      return this.refuse(text, error);
    }
    if (future) this.remember(future);
    this.playReply();
    return true;
  }

  private playReply(): void {
    this.owesReply = true;
    this.focusedKey = undefined;
    this.playback.send({ type: 'submitted', stop: () => isAnswered(this.staged.run) });
    this.resync();
  }

  private refuse(text: string, error: unknown): false {
    if (!(error instanceof ScriptError)) throw error;
    const { world, shell } = this.run.state;
    const { terminal } = shell;
    const session = shell.sessions.get(terminal);
    this.refusals = [...this.refusals, { text, error, step: world.step, terminal, session }];
    return false;
  }

  private catchUp(): Promise<void> {
    const { run } = this;
    return this.rush(() => isAnswered(run) || isBlocked(run));
  }

  private async replace(scene: Scene): Promise<boolean> {
    const errand = ++this.errand;
    this.isLoading = true;
    const staged = await this.whileBusy((report) => stageScene(scene, report)).finally(
      () => (this.isLoading = false),
    );
    if (errand !== this.errand) return false;
    this.staged = staged;
    this.owesReply = false;
    this.roster = EMPTY_ROSTER;
    this.refusals = [];
    this.crash = this.selected = this.viewAs = this.focusedKey = this.explained = undefined;
    this.resync();
    return true;
  }

  private wholeScene(): Scene {
    return sceneOf(this.staged, { ...this.run.history.frontier });
  }

  private remember(scene: Scene): void {
    this.abandoned = [...this.abandoned, scene].slice(-MOST_UNDONE);
  }

  /** Lines run in the order they were typed, however long each takes to load. */
  private enqueue<Result>(task: () => Promise<Result>): Promise<Result | false> {
    const result = this.queue
      .then(() => this.journey)
      .then(task)
      .catch((thrown: unknown) => this.fail(thrown));
    this.queue = result;
    return result;
  }
}
