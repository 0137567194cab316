import { LabError } from '../engine/lab-error';
import { append, chainToArray } from '../engine/simulation/chain';
import { close, connect, send } from '../engine/simulation/network';
import type { ConnectionId, Packet } from '../engine/simulation/packets';
import { randomBelow } from '../engine/simulation/random';
import { setAlarm } from '../engine/simulation/scheduler';
import { report, type Sim } from '../engine/simulation/sim';
import type { Lab, LabEffect, LabProgram } from './lab-program';
import { resolveHost } from './lab/node-names';
import type { ScriptLine } from './script/line';
import { programOf } from './shell/program-of';
import type { Job, JobWait, RunState } from './state';
import type { TerminalEventBody } from './terminal-events';

/** The endpoint of every connection that a script's lines open. */
export const TERMINAL = 'terminal';

const NOTABLE_REQUESTS_PER_LINE = 150;

const PENDING = Symbol('pending');

export interface JobHost {
  readonly sim: Sim;
  readonly state: RunState;
  lineAt(index: number): ScriptLine;
  show(line: number, terminal: number, event: TerminalEventBody): void;
}

/** Runs a script's lines as programs. It holds only what it can rebuild from the state. */
export class Jobs {
  private readonly programs = new Map<number, LabProgram>();

  constructor(private readonly host: JobHost) {}

  start(line: number): void {
    const { sim, state } = this.host;
    const { terminal, sessions, jobs } = state.shell;
    const job: Job = {
      line,
      terminal,
      session: sessions.get(terminal),
      journal: undefined,
      awaiting: undefined,
      notableRequestsLeft: NOTABLE_REQUESTS_PER_LINE,
      lastHeardUs: sim.world.nowUs,
      cause: report(sim, { type: 'lineStarted', line }),
    };
    jobs.set(line, job);
    this.show(job, { type: 'start', session: job.session });
    const program = programOf(this.host.lineAt(line), job.session);
    this.programs.set(line, program);
    this.drive(job, program, undefined);
  }

  receive({ connection, payload }: Packet): void {
    const { sockets, jobs } = this.host.state.shell;
    const socket = sockets.get(connection);
    if (!socket) return;
    if (payload.type === 'replies') socket.replies = socket.replies.concat(payload.replies);
    if (payload.type === 'closed' || payload.type === 'refused') socket.closed = true;
    for (const job of jobs.values()) {
      const { awaiting } = job;
      if (!awaiting || !('connection' in awaiting) || awaiting.connection !== connection) continue;
      job.lastHeardUs = this.host.sim.world.nowUs;
      if (awaiting.type === 'connect')
        return this.resume(job, socket.closed ? undefined : connection);
      const replies = this.takeReplies(connection, awaiting.count);
      if (replies !== PENDING) return this.resume(job, replies);
    }
  }

  wake(line: number): void {
    const job = this.host.state.shell.jobs.get(line);
    if (job?.awaiting?.type === 'alarm') this.resume(job, undefined);
  }

  private resume(job: Job, result: unknown): void {
    const program = this.programs.get(job.line) ?? this.rebuild(job);
    job.awaiting = undefined;
    job.journal = append(job.journal, result);
    this.drive(job, program, result);
  }

  private rebuild(job: Job): LabProgram {
    const program = programOf(this.host.lineAt(job.line), job.session);
    program.next();
    for (const result of chainToArray(job.journal)) program.next(result);
    this.programs.set(job.line, program);
    return program;
  }

  private drive(job: Job, program: LabProgram, first: unknown): void {
    try {
      for (let next = program.next(first); !next.done;) {
        const result = this.perform(job, next.value);
        if (result === PENDING) return;
        job.journal = append(job.journal, result);
        next = program.next(result);
      }
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      this.show(job, { type: 'error', code: thrown.code, details: thrown.details });
    }
    this.end(job, false);
  }

  private perform(job: Job, effect: LabEffect): unknown {
    const { sim, state } = this.host;
    const { world } = sim;
    switch (effect.type) {
      case 'resolve':
        return resolveHost(world, effect.host, effect.port);
      case 'connect': {
        const connection = connect(sim, TERMINAL, effect.address, 'client');
        state.shell.sockets.set(connection, { line: job.line, replies: [], closed: false });
        return wait(job, { type: 'connect', connection });
      }
      case 'send': {
        const payload = { type: 'commands', commands: effect.commands } as const;
        job.notableRequestsLeft -= effect.commands.length;
        sim.cause = job.cause;
        return send(sim, effect.connection, TERMINAL, payload, job.notableRequestsLeft >= 0);
      }
      case 'receive': {
        const { connection, count } = effect;
        const replies = this.takeReplies(connection, count);
        return replies === PENDING ? wait(job, { type: 'replies', connection, count }) : replies;
      }
      case 'close':
        return this.closeSocket(effect.connection);
      case 'sleep':
        setAlarm(world, effect.durationUs, TERMINAL, job.line);
        // A wait that the line chose, and that has an end, is not silence.
        job.lastHeardUs = world.nowUs + effect.durationUs;
        return wait(job, { type: 'alarm' });
      case 'park':
        return wait(job, { type: 'alarm' });
      case 'print':
        return this.show(job, effect);
      case 'ask':
        this.show(job, effect);
        this.noteIdle(job);
        return wait(job, { type: 'answer', question: effect.question });
      case 'trace':
        return void (state.shell.lastRequest = Object.freeze(effect.request));
      case 'random':
        return randomBelow(world.random, effect.bound);
      case 'act':
        sim.cause = job.cause;
        return effect.act(this.labFor(job));
      case 'join':
        return this.anyRunning(effect.lines)
          ? wait(job, { type: 'jobs', lines: effect.lines })
          : undefined;
    }
  }

  private labFor(job: Job): Lab {
    return {
      sim: this.host.sim,
      state: this.host.state,
      job,
      answer: (asker, text) => {
        this.show(asker, { type: 'answer', text });
        asker.lastHeardUs = this.host.sim.world.nowUs;
        this.resume(asker, text);
      },
      interrupt: (other) => this.end(other, true),
    };
  }

  private takeReplies(connection: ConnectionId, count: number): unknown {
    const socket = this.host.state.shell.sockets.get(connection);
    if (socket && !socket.closed && socket.replies.length < count) return PENDING;
    return socket?.replies.splice(0, count) ?? [];
  }

  private closeSocket(connection: ConnectionId): void {
    close(this.host.sim, connection, TERMINAL);
    this.host.state.shell.sockets.delete(connection);
  }

  /** A line that waits for an answer has stopped running, as far as `lab wait` is concerned. */
  private anyRunning(lines: readonly number[]): boolean {
    const { jobs } = this.host.state.shell;
    return lines.some((line) => jobs.has(line) && jobs.get(line)?.awaiting?.type !== 'answer');
  }

  private end(job: Job, interrupted: boolean): void {
    const { jobs, sockets, sessions } = this.host.state.shell;
    jobs.delete(job.line);
    this.programs.delete(job.line);
    const kept = new Set([...sessions.values()].map(({ connection }) => connection));
    for (const [connection, { line }] of sockets) {
      if (!jobs.has(line) && !kept.has(connection)) this.closeSocket(connection);
    }
    this.show(job, { type: 'end', interrupted });
    this.noteIdle(job);
  }

  /** The job has ended or asked a question, so whatever waited for it may go on. */
  private noteIdle(job: Job): void {
    const { shell, world } = this.host.state;
    if (job.line === shell.nextLine - 1) shell.lastEndUs = world.nowUs;
    for (const other of shell.jobs.values()) {
      if (other.awaiting?.type !== 'jobs' || !other.awaiting.lines.includes(job.line)) continue;
      const rest = other.awaiting.lines.filter((line) => line !== job.line);
      if (!this.anyRunning(rest)) this.resume(other, undefined);
    }
  }

  private show(job: Job, event: TerminalEventBody): void {
    this.host.show(job.line, job.terminal, event);
  }
}

function wait(job: Job, awaiting: JobWait): typeof PENDING {
  job.awaiting = awaiting;
  return PENDING;
}
