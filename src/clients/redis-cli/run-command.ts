import type { Reply } from '../../engine/reply';
import type { Command } from '../../engine/simulation/packets';
import { print, receive, sleep, type Program } from '../program';
import { hangUp, reportClosed } from './connection';
import { formatReply, printsVerbatim, rawReply } from './format-reply';
import { sendRequest } from './send-request';
import { isSubscribed, NO_SUBSCRIPTIONS, type CliSession } from './session';

export interface Repeat {
  /** Negative means for ever. */
  readonly count: number;
  readonly intervalUs: number;
}

function noteSubscriptions(session: CliSession, reply: Reply): CliSession {
  const [kind, , count] = reply.type === 'array' ? reply.items : [];
  if (kind?.type !== 'bulk' || count?.type !== 'integer') return session;
  const group = /^s(un)?subscribe$/.test(kind.text) ? 'shard' : 'plain';
  return { ...session, subscriptions: { ...session.subscriptions, [group]: Number(count.value) } };
}

function noteReply(session: CliSession, command: Command, reply: Reply): CliSession {
  const name = command[0]?.toLowerCase() ?? '';
  if (name === 'exec') return { ...session, inTransaction: false };
  if (reply.type === 'error') return session;
  if (name === 'multi' || name === 'discard') {
    return { ...session, inTransaction: name === 'multi' };
  }
  if (reply.type === 'status' && reply.text === 'RESET') {
    return { ...session, inTransaction: false, subscriptions: NO_SUBSCRIPTIONS };
  }
  const mayBeSubscription = isSubscribed(session) || /^[ps]?subscribe$/.test(name);
  return mayBeSubscription ? noteSubscriptions(session, reply) : session;
}

/** Sends a command and prints its reply. */
export function* runCommand(
  first: CliSession,
  command: Command,
  { count, intervalUs }: Repeat,
): Program<CliSession> {
  let session = first;
  for (let round = 0; round < count; round++) {
    const answer = yield* sendRequest(session, command);
    const { reply } = answer;
    if (!reply) return answer.session;
    session = noteReply(answer.session, command, reply);
    const verbatim = printsVerbatim(command);
    yield* print(verbatim ? rawReply(reply) : formatReply(reply, session.format));
    if (intervalUs > 0) yield* sleep(intervalUs);
  }
  return session;
}

/** Prints the next thing that a subscribed connection receives. */
export function* readMessage(session: CliSession): Program<CliSession> {
  const [reply] = session.connection === undefined ? [] : yield* receive(session.connection);
  if (!reply) {
    yield* reportClosed();
    return yield* hangUp(session);
  }
  yield* print(formatReply(reply, session.format));
  return noteReply(session, [], reply);
}
