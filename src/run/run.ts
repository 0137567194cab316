import type { Fact, FactId } from '../engine/facts';
import { LabError } from '../engine/lab-error';
import { checkLimit, LIMITS } from '../engine/limits';
import type { Packet } from '../engine/simulation/packets';
import type { World } from '../engine/world';
import { ScriptError } from './errors/script-error';
import { countUpTo, effortOf, History } from './history';
import { Player, UNRECORDED, type Recorder } from './player';
import { formatScript, sleepLine, type ScriptLine } from './script/line';
import { loadCode, readScript } from './script/load';
import { cloneState, createRunState, type RunState } from './state';
import type { TerminalEvent } from './terminal-events';

export interface RunOptions {
  readonly seed?: number;
  /** Off, it takes no checkpoints, and a seek replays from the start. For runs nobody watches. */
  readonly rewindable?: boolean;
}

/** A place in a run: a step, and a time from that step's up to the next one's. */
export interface Cursor {
  readonly step: number;
  readonly atUs: number;
}

const LAST_US = LIMITS.simulatedSeconds * 1_000_000;

// Writes don't bring a checkpoint nearer, since each checkpoint makes the writes after it dearer.
const effortWithWrites = (world: World): number => effortOf(world) + 5 * world.lastWriteId;

/** A script and a seed, played up to a cursor. Time goes on after the script's last line. */
export class Run {
  readonly history: History;
  /** Hears every packet as it is sent, heartbeats too. */
  onPacket: ((packet: Packet) => void) | undefined;
  /** Of all the stepping so far, replays included, in the unit of `effortOf`. */
  effortSpent = 0;
  private player: Player;
  private cursorUs = 0;
  /** The first line that the lab refused, up to the frontier. */
  private failure: TerminalEvent | undefined;

  private readonly recorder: Recorder = {
    onFact: (fact) => this.history.isNew(fact.step) && this.history.facts.push(fact),
    onPacket: (packet) => {
      if (packet.notable && this.history.isNew(packet.step)) this.history.packets.push(packet);
      this.onPacket?.(packet);
    },
    onTerminal: (event) => {
      if (!this.history.isNew(event.step)) return;
      this.history.terminal.push(event);
      if (event.type === 'error') this.failure ??= event;
    },
  };

  private constructor(lines: readonly ScriptLine[], { seed = 1, rewindable = true }: RunOptions) {
    const state = createRunState(seed);
    this.history = new History(state, rewindable);
    this.player = new Player(state, lines, this.recorder);
  }

  /** Parses a script and loads any code it needs. Nothing has been played yet. */
  static async open(
    script: string | readonly ScriptLine[],
    options: RunOptions = {},
  ): Promise<Run> {
    const lines = typeof script === 'string' ? await readScript(script) : script;
    await loadCode(lines);
    return new Run(lines, options);
  }

  /** The state at the cursor. It changes in place as the run steps; don't change it yourself. */
  get state(): RunState {
    return this.player.state;
  }

  get world(): World {
    return this.state.world;
  }

  get lines(): readonly ScriptLine[] {
    return this.player.lines;
  }

  get script(): string {
    return formatScript(this.lines);
  }

  get cursor(): Cursor {
    return { step: this.world.step, atUs: this.cursorUs };
  }

  get nextStepUs(): number {
    return this.player.nextStepUs;
  }

  /** When the script was free to go on, or undefined while its last line holds it up. */
  get readyUs(): number | undefined {
    return this.player.readyUs;
  }

  /** Whether every line has started, and the last has ended, asked a question or had an `&`. */
  get isScriptDone(): boolean {
    return this.state.shell.nextLine === this.lines.length && this.readyUs !== undefined;
  }

  /** Up to the cursor; `history` also has what lies ahead of it. */
  get facts(): readonly Fact[] {
    return this.history.facts.slice(0, this.world.lastFactId);
  }

  get terminalEvents(): readonly TerminalEvent[] {
    return this.history.terminal.slice(0, countUpTo(this.history.terminal, this.world.step));
  }

  fact(id: FactId | undefined): Fact | undefined {
    return id === undefined ? undefined : this.history.facts[id - 1];
  }

  /** False if nothing more can happen. */
  step(): boolean {
    if (this.nextStepUs > LAST_US) return false;
    const { world } = this;
    const effortBefore = effortWithWrites(world);
    this.player.step();
    this.effortSpent += effortWithWrites(world) - effortBefore;
    this.cursorUs = world.nowUs;
    if (this.history.isNew(world.step)) this.history.extend(this.state);
    return true;
  }

  /** Plays all that happens up to a time. False if `maxSteps` ran out first; call it again. */
  advanceTo(atUs: number, maxSteps = Infinity): boolean {
    const endUs = Math.min(Math.floor(atUs), LAST_US);
    for (let steps = 0; this.nextStepUs <= endUs; steps++) {
      if (steps >= maxSteps) return false;
      this.step();
    }
    this.cursorUs = Math.max(this.cursorUs, endUs);
    return true;
  }

  /**
   * Plays to the end of the script. False if `maxSteps` ran out first; call it again.
   * Throws `ScriptError` for a line that the lab refuses or that would never end.
   */
  finish(maxSteps = Infinity): boolean {
    for (let steps = 0; ; steps++) {
      if (this.failure && this.failure.step <= this.world.step) throw this.errorOf(this.failure);
      if (this.isScriptDone) return true;
      if (steps >= maxSteps) return false;
      this.refuseEndlessWait();
      this.step();
    }
  }

  /**
   * Moves the cursor to a step, in either direction, and then on to `atUs` if that is given.
   * False if `maxSteps` ran out first; call it again.
   */
  seek({ step, atUs }: { step: number; atUs?: number }, maxSteps = Infinity): boolean {
    this.rewindFor(({ world }) => world.step <= step);
    const lastStep = Math.min(step, this.world.step + maxSteps);
    while (this.world.step < lastStep && this.step());
    if (this.world.step === lastStep && lastStep < step) return false;
    const latestUs = Math.min(atUs ?? 0, this.nextStepUs - 1);
    this.cursorUs = Math.max(this.world.nowUs, latestUs);
    return true;
  }

  seekTime(atUs: number, maxSteps = Infinity): boolean {
    this.rewindFor(({ world }) => world.nowUs <= atUs);
    this.cursorUs = this.world.nowUs;
    return this.advanceTo(atUs, maxSteps);
  }

  /**
   * Adds a line at the cursor and starts it. Whatever lay ahead is dropped, and a line that is
   * still running gets an `&`. Throws `ScriptError`, with the run untouched, if the lab refuses it.
   */
  async submit(text: string): Promise<void> {
    const added = await readScript(text);
    await loadCode(added);
    if (added.length === 0) return;
    const lines = this.linesUpToCursor();
    const first = lines.length;
    const number = (lines.at(-1)?.number ?? 0) + 1;
    lines.push(...added.map((line, index) => ({ ...line, number: number + index })));
    this.tryLine(lines, first);
    this.history.truncate(this.state);
    if (this.failure && this.history.isNew(this.failure.step)) this.failure = undefined;
    this.player.lines = lines;
    playUntilStarted(this, lines, first);
  }

  /** The script that leads to the cursor and stops there. */
  linesUpToCursor(): ScriptLine[] {
    const { nextLine, lastStartUs } = this.state.shell;
    const lines = this.lines.slice(0, nextLine);
    const last = lines.at(-1);
    const { readyUs } = this;
    if (last && readyUs === undefined) lines[nextLine - 1] = { ...last, background: true };
    const idleUs = this.cursorUs - (readyUs ?? lastStartUs);
    if (idleUs > 0) lines.push(sleepLine((last?.number ?? 0) + 1, idleUs));
    return lines;
  }

  private rewindFor(isEarlyEnough: (state: RunState) => boolean): void {
    const checkpoint = this.history.checkpoint(isEarlyEnough);
    if (isEarlyEnough(this.state) && this.world.step >= checkpoint.world.step) return;
    this.player = new Player(cloneState(checkpoint), this.lines, this.recorder);
  }

  /** Starts a new line on a copy of the state, to find a refusal before anything changes. */
  private tryLine(lines: readonly ScriptLine[], index: number): void {
    const trial = new Player(cloneState(this.state), lines, {
      ...UNRECORDED,
      onTerminal: (event) => {
        if (event.type === 'error' && event.line === index) throw this.errorOf(event, lines);
      },
    });
    playUntilStarted(trial, lines, index);
    const sleptUs = lines.slice(index).reduce((sum, line) => sum + (line.sleepUs ?? 0), 0);
    blame(lines[index], () => checkLimit('simulatedSeconds', (this.cursorUs + sleptUs) / 1e6));
  }

  private refuseEndlessWait(): void {
    const { shell } = this.state;
    const { nextStepUs, readyUs } = this;
    const next = this.lines[shell.nextLine];
    if (readyUs !== undefined) {
      const endUs = readyUs + (next?.sleepUs ?? 0);
      if (endUs > LAST_US) blame(next, () => checkLimit('simulatedSeconds', endUs / 1e6));
      return;
    }
    const limit = LIMITS.silentWaitSeconds;
    let heardUs = 0;
    for (const job of shell.jobs.values()) heardUs = Math.max(heardUs, job.lastHeardUs);
    if (nextStepUs - heardUs <= limit * 1e6 && nextStepUs <= LAST_US) return;
    const { number } = this.player.lineAt(shell.nextLine - 1);
    throw new ScriptError(number, 'limit.silentWaitSeconds', { limit });
  }

  errorOf(event: TerminalEvent, lines = this.lines): ScriptError {
    const { code, details } = event as Extract<TerminalEvent, { type: 'error' }>;
    return new ScriptError(lines[event.line]?.number ?? 0, code, details);
  }
}

/** A sleep has started as soon as the line before it is over. */
function playUntilStarted(player: Run | Player, lines: readonly ScriptLine[], index: number): void {
  const started = lines[index]?.sleepUs === undefined ? index + 1 : index;
  while (player.state.shell.nextLine < started) player.step();
}

function blame(line: ScriptLine | undefined, check: () => void): void {
  try {
    check();
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    throw new ScriptError(line?.number ?? 0, thrown.code, thrown.details);
  }
}
