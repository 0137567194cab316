import { print } from '../../clients/program';
import { dial, newSession } from '../../clients/redis-cli/connection';
import { sendRequest } from '../../clients/redis-cli/send-request';
import type { CliSession } from '../../clients/redis-cli/session';
import { standardReply } from '../../clients/redis-cli/standard-format';
import { LOOPBACK } from '../../engine/simulation/hosts';
import type { LabProgram } from '../lab-program';
import { create } from '../lab/create';
import { takeFlag } from '../lab/directives';
import { fill } from '../lab/fill';
import { heal, partition } from '../lab/partition';
import { kill, pause, resume, start, stop } from '../lab/processes';
import type { ScriptLine } from '../script/line';
import { wholeLanguage } from '../script/load';
import { isPlainLine } from '../script/plain';
import { limitOutput } from './effects';

const PLAIN_VERBS = { create, fill, kill, stop, start, pause, resume, partition, heal };

function* sendOne(words: string[]): LabProgram {
  const followsRedirects = takeFlag(words, '-c');
  const [, port, ...command] = words;
  const options = {
    host: LOOPBACK,
    port: Number(port),
    followsRedirects,
    format: 'standard',
  } as const;
  const session = yield* dial(yield* newSession(options, false));
  if (session.connection === undefined) return;
  const { reply } = yield* sendRequest(session, command);
  if (reply) yield* print(`${standardReply(reply)}\n`);
}

/** A plain line's words are its arguments as they stand. */
function* runPlain(text: string): LabProgram {
  const [program, ...words] = text.split(' ');
  if (program === 'redis-cli') return yield* limitOutput(sendOne(words));
  yield* PLAIN_VERBS[words[0] as keyof typeof PLAIN_VERBS].run(words.slice(1));
}

/** One line as a program. `session` is the terminal's open redis-cli when the line starts. */
export function programOf(line: ScriptLine, session: CliSession | undefined): LabProgram {
  return isPlainLine(line) ? runPlain(line.text) : wholeLanguage().interpret(line, session);
}
