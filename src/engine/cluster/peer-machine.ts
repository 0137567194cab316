import { setup } from 'xstate';
import { delayOfEvent, namedActions } from '../simulation/chart';

export type PeerEvent =
  | { type: 'meet'; delayMs: number }
  /** From gossip or nodes.conf, with the flag that it had there. */
  | { type: 'introduced'; as: 'ok' | 'pfail' | 'fail' }
  | { type: 'identified' }
  | { type: 'pingTimedOut' }
  | { type: 'pong'; ownsSlots: boolean; failIsOld: boolean }
  | { type: 'tally'; reports: number; quorum: number }
  | { type: 'failMessage' };

const actions = namedActions([
  'dropHandshake',
  'suspect',
  'stopSuspecting',
  'broadcastFail',
  'acceptFail',
  'clearFail',
]);
export type PeerAction = keyof typeof actions;

/** One node's opinion of one peer. */
export const peerMachine = setup({
  types: { events: {} as PeerEvent },
  actions,
  delays: { handshakeTimeout: delayOfEvent },
  guards: {
    wasSuspected: ({ event }) => event.type === 'introduced' && event.as === 'pfail',
    hadFailed: ({ event }) => event.type === 'introduced' && event.as === 'fail',
    mastersAgree: ({ event }) => event.type === 'tally' && event.reports >= event.quorum,
    // A slot owner stays failed for a while even if it answers, so that a replica can take over.
    mayClearFail: ({ event }) => event.type === 'pong' && (!event.ownsSlots || event.failIsOld),
  },
}).createMachine({
  id: 'peer',
  initial: 'unknown',
  states: {
    unknown: {
      on: {
        meet: 'handshake',
        introduced: [
          { guard: 'wasSuspected', target: 'pfail' },
          { guard: 'hadFailed', target: 'fail' },
          { target: 'ok' },
        ],
      },
    },
    handshake: {
      on: { identified: 'ok' },
      after: { handshakeTimeout: { target: 'unknown', actions: 'dropHandshake' } },
    },
    ok: {
      on: {
        pingTimedOut: { target: 'pfail', actions: 'suspect' },
        failMessage: { target: 'fail', actions: 'acceptFail' },
      },
    },
    pfail: {
      on: {
        pong: { target: 'ok', actions: 'stopSuspecting' },
        tally: { guard: 'mastersAgree', target: 'fail', actions: 'broadcastFail' },
        failMessage: { target: 'fail', actions: 'acceptFail' },
      },
    },
    fail: { on: { pong: { guard: 'mayClearFail', target: 'ok', actions: 'clearFail' } } },
  },
});
