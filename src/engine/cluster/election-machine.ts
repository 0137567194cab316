import { assign, setup } from 'xstate';
import { delayOfEvent, namedActions } from '../simulation/chart';

export type ElectionValue =
  'idle' | 'delaying' | { attempt: 'expired' | 'won' | { open: 'due' | 'collectingVotes' } };

export interface ElectionContext {
  rank: number;
  epoch: number;
  votes: number;
  /** How long an attempt stays open. The next one comes twice as long after the same start. */
  timeoutMs: number;
}

export type ElectionEvent =
  | { type: 'stand'; delayMs: number; rank: number; timeoutMs: number }
  | { type: 'outranked'; delayMs: number; rank: number }
  | { type: 'tick'; nextEpoch: number }
  | { type: 'vote'; voterEpoch: number }
  | { type: 'tally'; quorum: number };

export const NO_ELECTION: ElectionContext = { rank: 0, epoch: 0, votes: 0, timeoutMs: 0 };

const actions = namedActions(['requestVotes', 'noteVote', 'giveUp', 'takeOver']);
export type ElectionAction = keyof typeof actions;

/**
 * A replica's bid to replace its master. It is apart from the role, since its retry clock runs on
 * through a promotion or a change of master.
 */
export const electionMachine = setup({
  types: { context: {} as ElectionContext, events: {} as ElectionEvent },
  actions: {
    ...actions,
    beginAttempt: assign(({ event }) =>
      event.type === 'stand' ? { rank: event.rank, votes: 0, timeoutMs: event.timeoutMs } : {},
    ),
    takeRank: assign(({ event }) => (event.type === 'outranked' ? { rank: event.rank } : {})),
    takeEpoch: assign(({ event }) => (event.type === 'tick' ? { epoch: event.nextEpoch } : {})),
    countVote: assign(({ context }) => ({ votes: context.votes + 1 })),
  },
  delays: {
    rankDelay: delayOfEvent,
    voteTimeout: ({ context }) => context.timeoutMs,
    retryTime: ({ context }) => 2 * context.timeoutMs,
  },
  guards: {
    isManual: ({ event }) => event.type === 'stand' && event.delayMs === 0,
    isForThisEpoch: ({ context, event }) =>
      event.type === 'vote' && event.voterEpoch >= context.epoch,
    hasQuorum: ({ context, event }) => event.type === 'tally' && context.votes >= event.quorum,
  },
}).createMachine({
  id: 'election',
  context: NO_ELECTION,
  initial: 'idle',
  states: {
    idle: {
      on: {
        stand: [
          { guard: 'isManual', target: 'attempt', actions: 'beginAttempt' },
          { target: 'delaying', actions: 'beginAttempt' },
        ],
      },
    },
    delaying: {
      after: { rankDelay: 'attempt' },
      on: { outranked: { target: 'delaying', reenter: true, actions: 'takeRank' } },
    },
    attempt: {
      after: { retryTime: 'idle' },
      initial: 'open',
      states: {
        open: {
          after: { voteTimeout: { target: 'expired', actions: 'giveUp' } },
          initial: 'due',
          states: {
            due: {
              on: {
                outranked: { target: '#election.delaying', actions: 'takeRank' },
                tick: { target: 'collectingVotes', actions: ['takeEpoch', 'requestVotes'] },
              },
            },
            collectingVotes: {
              on: {
                vote: { guard: 'isForThisEpoch', actions: ['countVote', 'noteVote'] },
                tally: { guard: 'hasQuorum', target: '#election.attempt.won', actions: 'takeOver' },
              },
            },
          },
        },
        expired: {},
        won: {},
      },
    },
  },
});

type ElectionPhase = 'idle' | 'delaying' | 'due' | 'collectingVotes' | 'expired' | 'won';

/** The innermost state. */
export function electionPhase(value: ElectionValue): ElectionPhase {
  if (typeof value === 'string') return value;
  return typeof value.attempt === 'string' ? value.attempt : value.attempt.open;
}
