import type { Fact, KeyChange } from '../engine/facts';
import type { Packet } from '../engine/simulation/packets';
import { nextEventUs } from '../engine/simulation/scheduler';
import { Sim, type Outside } from '../engine/simulation/sim';
import { handleDueEvents } from '../engine/simulation/step';
import { Jobs, TERMINAL, type JobHost } from './jobs';
import { noteReplies, noteRequest } from './observe/ledger/acknowledgements';
import { noteKeyChange } from './observe/ledger/watch';
import { observeFact, observeStep } from './observe/observer';
import type { ScriptLine } from './script/line';
import { wholeLanguage } from './script/load';
import type { RunState } from './state';
import type { TerminalEvent, TerminalEventBody } from './terminal-events';

export interface Recorder {
  onFact(fact: Fact): void;
  onPacket(packet: Packet): void;
  onTerminal(event: TerminalEvent): void;
}

/**
 * Steps one state forward through a script.
 *
 * The state never records what a `sleep` or an `&` says, only when the last line started and
 * ended. So a learner's action can extend or shorten the script at the cursor, and every earlier
 * checkpoint stays true.
 */
export class Player implements JobHost, Outside {
  readonly sim: Sim;
  private readonly jobs = new Jobs(this);

  constructor(
    readonly state: RunState,
    public lines: readonly ScriptLine[],
    private readonly recorder: Recorder,
  ) {
    this.sim = new Sim(state.world, this);
  }

  receive(sim: Sim, packet: Packet): void {
    noteReplies(sim, this.state.ledger, packet);
    if (packet.to === TERMINAL) this.jobs.receive(packet);
    else wholeLanguage().LAZY.apps.get().handleAppEvent(sim, this.state, packet.to, packet);
  }

  wake(sim: Sim, endpoint: string, token: number): void {
    if (endpoint === TERMINAL) this.jobs.wake(token);
    else wholeLanguage().LAZY.apps.get().handleAppEvent(sim, this.state, endpoint);
  }

  onFact(_: Sim, fact: Fact): void {
    this.recorder.onFact(fact);
    observeFact(this.state, fact);
  }

  onPacket({ world }: Sim, packet: Packet): void {
    this.recorder.onPacket(packet);
    noteRequest(world, this.state.ledger, packet);
  }

  onKeyChange({ world }: Sim, change: KeyChange): void {
    noteKeyChange(world, this.state.ledger, change);
  }

  get readyUs(): number | undefined {
    const { nextLine, lastStartUs, lastEndUs } = this.state.shell;
    return this.lines[nextLine - 1]?.background ? lastStartUs : lastEndUs;
  }

  private get nextLineUs(): number {
    const line = this.lines[this.state.shell.nextLine];
    return line ? (this.readyUs ?? Infinity) + (line.sleepUs ?? 0) : Infinity;
  }

  /** Infinity if nothing will ever happen again. */
  get nextStepUs(): number {
    return Math.min(nextEventUs(this.state.world), this.nextLineUs);
  }

  /** The nodes' events of an instant come before the script's next line. */
  step(): void {
    const { world } = this.state;
    const eventUs = nextEventUs(world);
    const lineUs = this.nextLineUs;
    world.nowUs = Math.min(eventUs, lineUs);
    world.step++;
    if (eventUs <= lineUs) handleDueEvents(this.sim);
    else this.startLine();
    observeStep(this.sim, this.state);
  }

  lineAt(index: number): ScriptLine {
    const line = this.lines[index];
    if (!line) throw new RangeError(`The script has no line at index ${index}`);
    return line;
  }

  show(line: number, terminal: number, event: TerminalEventBody): void {
    const { step, nowUs: atUs } = this.state.world;
    this.recorder.onTerminal(Object.assign({}, event, { line, terminal, step, atUs }));
  }

  private startLine(): void {
    const { shell, world } = this.state;
    const index = shell.nextLine++;
    const isSleep = this.lineAt(index).sleepUs !== undefined;
    shell.lastStartUs = world.nowUs;
    shell.lastEndUs = isSleep ? world.nowUs : undefined;
    this.sim.cause = undefined;
    this.sim.notable = false;
    if (!isSleep) return this.jobs.start(index);
    // A sleep is shown when it is over, since until then its length may still change.
    const { terminal, sessions } = shell;
    this.show(index, terminal, { type: 'start', session: sessions.get(terminal) });
    this.show(index, terminal, { type: 'end', interrupted: false });
  }
}

const ignore = (): void => undefined;
export const UNRECORDED: Recorder = { onFact: ignore, onPacket: ignore, onTerminal: ignore };
