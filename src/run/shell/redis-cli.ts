import { print, type Program } from '../../clients/program';
import { dial, hangUp } from '../../clients/redis-cli/connection';
import {
  createSession,
  openSession,
  opensPrompt,
  readInput,
  runOnce,
  type Input,
} from '../../clients/redis-cli/main';
import { readOptions, type CliOptions } from '../../clients/redis-cli/options';
import { readMessage } from '../../clients/redis-cli/run-command';
import { isSubscribed } from '../../clients/redis-cli/session';
import { splitArgs } from '../../clients/redis-cli/split-args';
import { toBytes, type Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import { inLab, join, type Lab, type LabProgram } from '../lab-program';
import { LAZY } from '../script/lazy-code';
import type { CliSession, Job } from '../state';
import { expandNodeIds } from './expand';
import type { Invocation } from './invocation';
import { feed, rowsOf } from './streams';
import { runningJobs } from './terminal';

const SLOW_REPLY_US = 500_000;

const nowUs = (): LabProgram<number> => inLab(({ sim }) => sim.world.nowUs);

/** The lines that are using the terminal's connection or waiting for it, latest first. */
export const promptJobs = ({ state }: Lab): Job[] =>
  runningJobs(state).filter(({ role }) => role === 'prompt' || role === 'subscriber');

/** Hands the terminal's redis-cli over to its unfinished lines, and it ends with them. */
function leavePrompt(lab: Lab): void {
  const { sessions, sockets } = lab.state.shell;
  const { connection } = sessions.get(lab.job.terminal) ?? {};
  const socket = connection === undefined ? undefined : sockets.get(connection);
  const jobs = promptJobs(lab);
  const user = jobs.at(-1);
  if (connection !== undefined && socket && user) {
    sockets.set(connection, { ...socket, line: user.line });
  }
  for (const job of jobs) {
    if (job.role === 'subscriber') lab.interrupt(job);
    else job.role = undefined;
  }
  sessions.delete(lab.job.terminal);
}

function* keep(session: CliSession): LabProgram {
  yield* inLab(({ state, job }) => {
    if (!job.role) return;
    job.role = isSubscribed(session) ? 'subscriber' : 'prompt';
    state.shell.sessions.set(job.terminal, session);
  });
}

/** Waits for the lines ahead on this connection. A subscriber just stops reading to make way. */
function* takeConnection(): LabProgram<CliSession | undefined> {
  const ahead = yield* inLab((lab) => {
    for (const job of promptJobs(lab)) if (job.role === 'subscriber') lab.interrupt(job);
    const lines = promptJobs(lab).map(({ line }) => line);
    lab.job.role = 'prompt';
    return lines;
  });
  yield* join(ahead);
  return yield* inLab(({ state, job }) => {
    const session = job.role
      ? state.shell.sessions.get(job.terminal)
      : job.session && { ...job.session, connection: undefined };
    // The connection may be gone, if the line ahead was refused half way through a redirect.
    const isOpen = session?.connection !== undefined && state.shell.sockets.has(session.connection);
    return isOpen ? session : session && { ...session, connection: undefined };
  });
}

function* useConnection(run: (session: CliSession) => Program<CliSession>): LabProgram {
  let session = yield* takeConnection();
  if (!session) return;
  const startUs = yield* nowUs();
  session = yield* run(session);
  const elapsedUs = (yield* nowUs()) - startUs;
  if (elapsedUs >= SLOW_REPLY_US && session.format === 'standard') {
    yield* print(`(${(elapsedUs / 1e6).toFixed(2)}s)\n`);
  }
  yield* keep(session);
  while (isSubscribed(session)) yield* keep((session = yield* readMessage(session)));
}

function* readTyped(line: Bytes): LabProgram<Input> {
  const split = splitArgs(line);
  const words: Bytes[] = [];
  for (const { value, quoted } of split ?? []) {
    words.push(quoted ? value : yield* expandNodeIds(value));
  }
  return readInput(split && words);
}

/** A line typed while the terminal's redis-cli is open. */
export function* typeAtPrompt(text: string): LabProgram {
  const input = yield* readTyped(toBytes(text));
  if (input.type === 'exit') yield* inLab(leavePrompt);
  else if (input.type === 'local') yield* print(input.output);
  else yield* useConnection(input.run);
}

/** After Ctrl-C: a new connection, since the old one may still owe a reply. */
export function reconnect(): LabProgram {
  return useConnection(function* (session) {
    return yield* dial({ ...(yield* hangUp(session)), inTransaction: false });
  });
}

function* openPrompt(options: CliOptions): LabProgram {
  const session = yield* createSession(options);
  yield* inLab((lab) => {
    leavePrompt(lab);
    lab.job.role = 'prompt';
  });
  // At once, so that a line typed before it has connected already goes to Redis.
  yield* keep(session);
  yield* keep(yield* openSession(session, options));
}

/** `redis-cli << EOF`: one command for each row, and no prompts. */
function* runRows(options: CliOptions, rows: readonly Bytes[]): LabProgram {
  const inputs: Input[] = [];
  for (const row of rows) if (row.trim() !== '') inputs.push(yield* readTyped(row));
  let session = yield* openSession(yield* createSession(options), options);
  for (const input of inputs) {
    if (input.type === 'exit') return;
    if (input.type === 'local') yield* print(input.output);
    else session = yield* input.run(session);
  }
}

export function* runRedisCli({ args, input, onTerminal }: Invocation): LabProgram {
  const options = readOptions(args, onTerminal);
  if (typeof options === 'string') return yield* print(`${options}\n`, 'stderr');
  if (options.mode === 'cluster') {
    const manager = LAZY.manager.get().runClusterManager([...options.rest]);
    return yield* feed(manager, input ?? '');
  }
  if (!opensPrompt(options)) return yield* runOnce(options);
  if (input !== undefined) return yield* runRows(options, rowsOf(input));
  if (!onTerminal) throw new LabError('redisCli.promptInPipe');
  yield* openPrompt(options);
}
