import { splitAddress } from '../../engine/address';
import { LabError } from '../../engine/lab-error';
import type { Reply } from '../../engine/reply';
import { decide } from '../../engine/simulation/chart';
import type { Outcome } from '../../engine/simulation/outcome';
import type { Command } from '../../engine/simulation/packets';
import { print, request, type Program } from '../program';
import { dial, hangUp, reportClosed, turnTo } from './connection';
import {
  MOST_REDIRECTS,
  requestMachine,
  type RequestAction,
  type RequestContext,
  type RequestEvent,
  type RequestValue,
} from './request-machine';
import type { CliSession } from './session';

export interface Answer {
  readonly session: CliSession;
  /** Undefined if the connection was refused or closed. */
  readonly reply: Reply | undefined;
}

interface Request {
  readonly command: Command;
  session: CliSession;
  reply: Reply | undefined;
  redirects: number;
}

function redirectIn(reply: Reply | undefined): string[] {
  const isRedirect = reply?.type === 'error' && /^(MOVED|ASK) \d+ \S*:\d+$/.test(reply.text);
  return isRedirect ? reply.text.split(' ') : [];
}

function* exchange(state: Request, command: Command): Program<RequestEvent> {
  const { connection } = state.session;
  state.reply = connection === undefined ? undefined : yield* request(connection, command);
  if (!state.reply) return { type: 'closed' };
  const [kind] = redirectIn(state.reply);
  if (!kind) return { type: 'reply' };
  return { type: kind === 'ASK' ? 'ask' : 'moved', redirects: state.redirects++ };
}

const PERFORM: Record<RequestAction, (state: Request) => Program<RequestEvent | undefined>> = {
  *connect(state) {
    state.session = yield* dial(state.session);
    return { type: state.session.connection === undefined ? 'refused' : 'connected' };
  },
  sendAsking: (state) => exchange(state, ['ASKING']),
  sendCommand: (state) => exchange(state, state.command),
  *changeNode(state) {
    const [, slot, endpoint = ''] = redirectIn(state.reply);
    const { host, port } = splitAddress(endpoint);
    // An endpoint without a host means "the host that you reached me on".
    const session = yield* turnTo(state.session, host || state.session.host, port);
    if (session.interactive) {
      yield* print(`-> Redirected to slot [${slot}] located at ${session.host}:${port}\n`);
    }
    Object.assign(state, { session, reply: undefined });
    return undefined;
  },
  *reportClosed(state) {
    // A closed connection is how SHUTDOWN succeeds.
    if (state.command[0]?.toLowerCase() !== 'shutdown') yield* reportClosed();
    state.session = yield* hangUp(state.session);
    return undefined;
  },
  giveUp(state) {
    const [, slot = ''] = redirectIn(state.reply);
    throw new LabError('redisCli.redirectLoop', { slot, limit: MOST_REDIRECTS });
  },
};

/** Sends one command, connecting first if need be and following redirects if `-c` was given. */
export function* sendRequest(session: CliSession, command: Command): Program<Answer> {
  const state: Request = { command, session, reply: undefined, redirects: 0 };
  let chart: { value: RequestValue; context: RequestContext } = {
    value: 'idle',
    context: { followsRedirects: session.followsRedirects, asked: false },
  };
  let event: RequestEvent | undefined = {
    type: 'issue',
    connected: session.connection !== undefined,
  };
  while (event) {
    const outcome: Outcome<RequestValue, RequestContext> = decide(requestMachine, chart, event);
    const { value, context, actions } = outcome;
    const last = { from: chart.value, eventType: event.type, actions };
    yield { type: 'trace', request: { value, context, last } };
    chart = outcome;
    event = undefined;
    for (const action of actions) event = yield* PERFORM[action as RequestAction](state);
  }
  if (chart.value === 'failed') return { session: state.session, reply: undefined };
  if (chart.value === 'answered') return { session: state.session, reply: state.reply };
  throw new Error(`A request is stuck in ${chart.value}`);
}
