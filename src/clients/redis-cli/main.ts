import type { Bytes } from '../../engine/bytes';
import { unsimulatedName } from '../../engine/commands/unsimulated';
import { LabError } from '../../engine/lab-error';
import type { Command } from '../../engine/simulation/packets';
import { print, sleep, type Program } from '../program';
import { dial, newSession, turnTo } from './connection';
import { formatReply, rawReply } from './format-reply';
import { helpText, USAGE, VERSION } from './help';
import { leadingInteger, PASSWORD_WARNING, type CliOptions } from './options';
import { readMessage, runCommand, type Repeat } from './run-command';
import { sendRequest } from './send-request';
import { isSubscribed, type CliSession } from './session';

const MOST_REPEATS = 100_000;

/** Throws for what the lab won't send, so that it can be refused before anything happens. */
function checkCommand(command: Command, { count }: Repeat): void {
  const name = unsimulatedName(command);
  if (name) throw new LabError('redisCli.unsimulatedCommand', { name });
  if (count < 0 || count > MOST_REPEATS) {
    throw new LabError('redisCli.tooManyRepeats', { limit: MOST_REPEATS });
  }
}

const asksForHelp = ([name = '']: Command): boolean => /^(help|\?)$/i.test(name);

export const opensPrompt = ({ mode, rest }: CliOptions): boolean =>
  mode === 'command' && rest.length === 0;

/** What redis-cli does before it connects. */
export function* createSession(options: CliOptions): Program<CliSession> {
  if (options.hasPassword && options.warnsOfPassword) yield* print(PASSWORD_WARNING, 'stderr');
  return yield* newSession(options, opensPrompt(options));
}

export function* openSession(created: CliSession, { database }: CliOptions): Program<CliSession> {
  const dialled = yield* dial(created);
  if (dialled.connection === undefined || database === 0) return dialled;
  const { session, reply } = yield* sendRequest(dialled, ['SELECT', String(database)]);
  if (reply?.type === 'error') yield* print(`SELECT ${database} failed: ${reply.text}\n`, 'stderr');
  return session;
}

function* scanKeys(session: CliSession, options: CliOptions): Program {
  const match = options.pattern === undefined ? [] : ['MATCH', options.pattern];
  const count = ['COUNT', String(options.scanCount)];
  let cursor = '0';
  do {
    const { reply } = yield* sendRequest(session, ['SCAN', cursor, ...match, ...count]);
    if (reply?.type === 'error') yield* print(`SCAN error: ${reply.text}\n`, 'stderr');
    const [next, keys] = reply?.type === 'array' ? reply.items : [];
    if (!next || keys?.type !== 'array') return;
    yield* print(keys.items.map((key) => formatReply(key, session.format)).join(''));
    if (options.intervalUs > 0) yield* sleep(options.intervalUs);
    cursor = rawReply(next);
  } while (cursor !== '0');
}

/** A redis-cli that does one thing and exits: all but the prompt and the cluster manager. */
export function* runOnce(options: CliOptions): Program {
  const { mode, rest: command } = options;
  if (mode === 'version') return yield* print(`${VERSION}\n`);
  if (mode === 'help') return yield* print(USAGE);
  if (asksForHelp(command)) return yield* print(helpText(command.slice(1)));
  if (mode === 'command') checkCommand(command, options);
  let session = yield* openSession(yield* createSession(options), options);
  if (session.connection === undefined) return;
  if (mode === 'scan') return yield* scanKeys(session, options);
  session = yield* runCommand(session, command, options);
  while (isSubscribed(session)) session = yield* readMessage(session);
}

/** A line typed at the prompt, which either is answered on the spot or needs the connection. */
export type Input =
  | { readonly type: 'exit' }
  | { readonly type: 'local'; readonly output: Bytes }
  | { readonly type: 'remote'; readonly run: (session: CliSession) => Program<CliSession> };

export function readInput(words: Command | undefined): Input {
  if (!words) return { type: 'local', output: 'Invalid argument(s)\n' };
  const [first = '', second = '', third = ''] = words;
  const name = first.toLowerCase();
  if (name === 'exit' || name === 'quit') return { type: 'exit' };
  if (asksForHelp(words)) return { type: 'local', output: helpText(words.slice(1)) };
  if (name === ':set' || (name === 'clear' && words.length === 1)) {
    return { type: 'local', output: '' };
  }
  if (name === 'connect' && words.length === 3) {
    return {
      type: 'remote',
      *run(session) {
        return yield* dial(yield* turnTo(session, second, leadingInteger(third)));
      },
    };
  }
  const repeated = words.length > 1 && /^[-+]?\d+$/.test(first);
  const repeat: Repeat = { count: repeated ? Number(first) : 1, intervalUs: 0 };
  if (repeat.count <= 0) {
    return { type: 'local', output: 'Invalid redis-cli repeat command option value.\n' };
  }
  const command = repeated ? words.slice(1) : words;
  checkCommand(command, repeat);
  return { type: 'remote', run: (session) => runCommand(session, command, repeat) };
}
