import { assign, setup } from 'xstate';
import { namedActions } from '../../engine/simulation/chart';
import type { ClientKind } from './state';

// As many as redis-py and ioredis follow.
const MOST_REDIRECTS = 16;
const FIRST_BACKOFF_MS = 100;
const LONGEST_BACKOFF_MS = 2000;

const ACTIONS = [
  'sendByCache',
  'sendToNamedNode',
  'sendWithAsking',
  'sendWait',
  'rememberOwner',
  'refreshSlots',
  'succeed',
  'fail',
] as const;
export type RequestAction = (typeof ACTIONS)[number];

export type RequestValue =
  | 'new'
  | { sent: 'direct' | 'redirected' | 'asking' }
  | 'backingOff'
  | 'confirming'
  | 'succeeded'
  | 'failed';

export interface RequestContext {
  readonly kind: ClientKind;
  readonly allowedRetries: number;
  /** A write that is to be followed by WAIT. */
  readonly wantsReplicas: boolean;
  readonly retries: number;
  readonly redirects: number;
}

export interface RequestEvent {
  /** `unavailable`: CLUSTERDOWN and its like, or no reply. `rejected`: any other error. */
  readonly type: 'issue' | 'answered' | 'MOVED' | 'ASK' | 'TRYAGAIN' | 'unavailable' | 'rejected';
}

const updatesCache = ({ kind }: RequestContext): boolean =>
  kind === 'correct' || kind === 'ask-as-moved';

/** One command of an application client, from the first send to its result. */
export const requestMachine = setup({
  types: { context: {} as RequestContext, events: {} as RequestEvent },
  actions: {
    ...namedActions(ACTIONS),
    countRedirect: assign({ redirects: ({ context }) => context.redirects + 1 }),
    countRetry: assign({ retries: ({ context }) => context.retries + 1, redirects: 0 }),
  },
  guards: {
    wantsReplicas: ({ context }) => context.wantsReplicas,
    tooManyRedirects: ({ context }) => context.redirects >= MOST_REDIRECTS,
    updatesCache: ({ context }) => updatesCache(context),
    takesAskForMoved: ({ context }) => context.kind === 'ask-as-moved',
    mayRetry: ({ context }) => context.retries < context.allowedRetries,
  },
  delays: {
    backoff: ({ context }) =>
      Math.min(FIRST_BACKOFF_MS * 2 ** (context.retries - 1), LONGEST_BACKOFF_MS),
  },
}).createMachine({
  id: 'appRequest',
  context: { kind: 'correct', allowedRetries: 0, wantsReplicas: false, retries: 0, redirects: 0 },
  initial: 'new',
  states: {
    new: { on: { issue: 'sent' } },
    sent: {
      initial: 'direct',
      states: { direct: { entry: 'sendByCache' }, redirected: {}, asking: {} },
      on: {
        answered: [{ guard: 'wantsReplicas', target: 'confirming' }, { target: 'succeeded' }],
        MOVED: [
          { guard: 'tooManyRedirects', target: 'failed' },
          {
            guard: 'updatesCache',
            target: '.redirected',
            actions: ['countRedirect', 'rememberOwner', 'refreshSlots', 'sendToNamedNode'],
          },
          { target: '.redirected', actions: ['countRedirect', 'sendToNamedNode'] },
        ],
        ASK: [
          { guard: 'tooManyRedirects', target: 'failed' },
          {
            guard: 'takesAskForMoved',
            target: '.asking',
            actions: ['countRedirect', 'rememberOwner', 'sendWithAsking'],
          },
          { target: '.asking', actions: ['countRedirect', 'sendWithAsking'] },
        ],
        TRYAGAIN: [
          { guard: 'mayRetry', target: 'backingOff', actions: 'countRetry' },
          { target: 'failed' },
        ],
        unavailable: [
          { guard: 'mayRetry', target: 'backingOff', actions: ['countRetry', 'refreshSlots'] },
          { target: 'failed', actions: 'refreshSlots' },
        ],
        rejected: 'failed',
      },
    },
    backingOff: { after: { backoff: 'sent' } },
    // The write was acknowledged whatever WAIT says, so it is never sent again.
    confirming: {
      entry: 'sendWait',
      on: { answered: 'succeeded', unavailable: 'failed', rejected: 'failed' },
    },
    succeeded: { entry: 'succeed' },
    failed: { entry: 'fail' },
  },
});
