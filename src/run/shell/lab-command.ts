import { print } from '../../clients/program';
import { toBytes, toText, type Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import { excerpt } from '../excerpt';
import { inLab, join, type Lab, type LabProgram } from '../lab-program';
import type { LabVerb } from '../lab/verb';
import { LAB_VERBS } from '../lab/verbs';
import type { Job } from '../state';
import { suggest } from '../suggest';
import type { Invocation } from './invocation';
import { promptJobs, reconnect } from './redis-cli';
import { textOf } from './streams';
import { pendingQuestion, runningJobs } from './terminal';

const MOST_TERMINALS = 9;

/** Answers the current terminal's question, and waits as the line that asked it would have. */
export function* answerQuestion(text: Bytes): LabProgram {
  const asker = yield* inLab((lab) => {
    const job = pendingQuestion(lab.state);
    if (!job) throw new LabError('shell.noQuestion');
    lab.job.role = 'answer';
    lab.answer(job, text);
    return job.line;
  });
  yield* join([asker]);
}

/** What Ctrl-C ends: the latest running line, with the lines that it stands for. */
function foregroundJobs(lab: Lab): Job[] {
  const running = runningJobs(lab.state).filter((job) => job !== lab.job);
  const [latest] = running;
  if (!latest?.role) return running.slice(0, 1);
  if (latest.role !== 'answer') return promptJobs(lab);
  const askers = latest.awaiting?.type === 'jobs' ? latest.awaiting.lines : [];
  return [latest, ...running.filter(({ line }) => askers.includes(line))];
}

function* interrupt(): LabProgram {
  const wasAtPrompt = yield* inLab((lab) => {
    const jobs = foregroundJobs(lab);
    const atPrompt = promptJobs(lab).some((job) => jobs.includes(job));
    for (const job of jobs) lab.interrupt(job);
    return atPrompt;
  });
  if (wasAtPrompt) yield* reconnect();
}

function* waitForAll(): LabProgram {
  const others = ({ state, job }: Lab): number[] =>
    [...state.shell.jobs.keys()].filter((line) => line !== job.line);
  yield* join(yield* inLab(others));
}

function* switchTerminal([word = '', ...extra]: readonly Bytes[]): LabProgram {
  const terminal = Number(word);
  if (!/^[1-9]\d*$/.test(word) || terminal > MOST_TERMINALS || extra.length > 0) {
    throw new LabError('shell.usage', { usage: `lab terminal 1…${MOST_TERMINALS}` });
  }
  yield* inLab(({ state }) => void (state.shell.terminal = terminal));
}

function listVerbs(): LabProgram {
  const verbs = [...Object.values(LAB_VERBS), ...TERMINAL_VERBS.values()];
  return print(toBytes(textOf(verbs.map(({ usage }) => usage))));
}

interface TerminalVerb {
  readonly usage: string;
  run(args: readonly Bytes[]): LabProgram;
}

const TERMINAL_VERBS: ReadonlyMap<string, TerminalVerb> = new Map<string, TerminalVerb>([
  ['wait', { usage: 'lab wait', run: waitForAll }],
  ['answer', { usage: 'lab answer TEXT', run: (args) => answerQuestion(args.join(' ')) }],
  ['interrupt', { usage: 'lab interrupt', run: interrupt }],
  ['terminal', { usage: 'lab terminal N', run: switchTerminal }],
  ['help', { usage: 'lab help', run: listVerbs }],
]);

export const labVerbNames = (): string[] => [...Object.keys(LAB_VERBS), ...TERMINAL_VERBS.keys()];

const worldVerb = (name: string): LabVerb | undefined =>
  Object.hasOwn(LAB_VERBS, name) ? LAB_VERBS[name] : undefined;

export const usageOf = (name: string): string | undefined => worldVerb(name)?.usage;

export function runLabVerb({ args: [word = 'help', ...args], input }: Invocation): LabProgram {
  const name = word === '--help' ? 'help' : toText(word);
  const own = TERMINAL_VERBS.get(name);
  if (own && args.length > 0 && own.usage === `lab ${name}`) {
    throw new LabError('shell.usage', { usage: own.usage });
  }
  if (own) return own.run(args);
  const verb = worldVerb(name);
  if (verb) return verb.run(args.map(toText), input && toText(input));
  const suggestion = suggest(name, labVerbNames());
  const typed = `lab ${excerpt(name)}`;
  throw suggestion
    ? new LabError('shell.typo', { name: typed, suggestion: `lab ${suggestion}` })
    : new LabError('shell.unknownVerb', { name: typed, verbs: labVerbNames().join(', ') });
}
