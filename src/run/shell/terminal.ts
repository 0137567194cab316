import { sessionPrompt } from '../../clients/redis-cli/session';
import { toText } from '../../engine/bytes';
import { isShellLine } from '../script/programs';
import type { CliSession, Job, RunState } from '../state';

export const SHELL_PROMPT = '$ ';

/** The current terminal's running lines, latest first. */
export function runningJobs({ shell }: RunState): Job[] {
  return [...shell.jobs.values()].filter(({ terminal }) => terminal === shell.terminal).reverse();
}

/** The line that the current terminal's next answer goes to. */
export function pendingQuestion(state: RunState): Job | undefined {
  return runningJobs(state).find(({ awaiting }) => awaiting?.type === 'answer');
}

/** What the current terminal shows before the cursor: a prompt, or a question's last row. */
export function promptOf(state: RunState): string {
  const awaiting = pendingQuestion(state)?.awaiting;
  if (awaiting?.type === 'answer') return toText(awaiting.question).split('\n').at(-1) ?? '';
  const session = state.shell.sessions.get(state.shell.terminal);
  return session ? sessionPrompt(session) : SHELL_PROMPT;
}

/** The prompt to show before a line that has run, given its `start` event's session. */
export function promptBefore(text: string, session: CliSession | undefined): string {
  return session && !isShellLine(text) ? sessionPrompt(session) : SHELL_PROMPT;
}
