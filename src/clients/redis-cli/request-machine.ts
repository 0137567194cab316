import { assign, setup } from 'xstate';
import { namedActions } from '../../engine/simulation/chart';

/** The real redis-cli would follow a loop of redirects for ever. */
export const MOST_REDIRECTS = 100;

export type RequestValue =
  'idle' | 'connecting' | 'asking' | 'awaitingReply' | 'answered' | 'failed';

export interface RequestContext {
  readonly followsRedirects: boolean;
  /** The last redirect was ASK, so ASKING must go before the command. */
  readonly asked: boolean;
}

export type RequestEvent =
  | { type: 'issue'; connected: boolean }
  | { type: 'connected' | 'refused' | 'closed' | 'reply' }
  | { type: 'moved' | 'ask'; redirects: number };

const ACTIONS = [
  'connect',
  'sendAsking',
  'sendCommand',
  'changeNode',
  'reportClosed',
  'giveUp',
] as const;
export type RequestAction = (typeof ACTIONS)[number];

const onRedirect = [
  { guard: 'staysOnOneNode', target: 'answered' },
  { guard: 'redirectsNeverEnd', target: 'failed', actions: 'giveUp' },
  { target: 'connecting', actions: ['noteRedirect', 'changeNode'] },
] as const;

/** One command of redis-cli, from the prompt to its last reply. It keeps no slot map. */
export const requestMachine = setup({
  types: { context: {} as RequestContext, events: {} as RequestEvent },
  guards: {
    isConnected: ({ event }) => event.type === 'issue' && event.connected,
    wasAsked: ({ context }) => context.asked,
    staysOnOneNode: ({ context }) => !context.followsRedirects,
    redirectsNeverEnd: ({ event }) => 'redirects' in event && event.redirects >= MOST_REDIRECTS,
  },
  actions: {
    ...namedActions(ACTIONS),
    noteRedirect: assign({ asked: ({ event }) => event.type === 'ask' }),
  },
}).createMachine({
  id: 'request',
  context: { followsRedirects: false, asked: false },
  initial: 'idle',
  states: {
    idle: {
      on: { issue: [{ guard: 'isConnected', target: 'awaitingReply' }, { target: 'connecting' }] },
    },
    connecting: {
      entry: 'connect',
      on: {
        connected: [{ guard: 'wasAsked', target: 'asking' }, { target: 'awaitingReply' }],
        refused: 'failed',
      },
    },
    asking: {
      entry: 'sendAsking',
      on: { reply: 'awaitingReply', closed: { target: 'failed', actions: 'reportClosed' } },
    },
    awaitingReply: {
      entry: 'sendCommand',
      on: {
        reply: 'answered',
        moved: onRedirect,
        ask: onRedirect,
        closed: { target: 'failed', actions: 'reportClosed' },
      },
    },
    answered: { type: 'final' },
    failed: { type: 'final' },
  },
});
