import { assign, setup } from 'xstate';

/** Whether playback has gone far enough. It is asked after every step. */
export type Stop = () => boolean;

export type PlaybackEvent =
  | { type: 'play' | 'pause' | 'arrived' | 'quiet' }
  | { type: 'playUntil' | 'submitted'; stop: Stop };

export interface PlaybackSnapshot {
  readonly value: 'paused' | 'answering' | 'approaching' | 'playing' | 'resting';
  readonly context: { readonly stop: Stop | undefined };
}

export const PAUSED: PlaybackSnapshot = { value: 'paused', context: { stop: undefined } };

export const playbackMachine = setup({
  types: { context: {} as PlaybackSnapshot['context'], events: {} as PlaybackEvent },
  actions: {
    aim: assign({ stop: ({ event }) => ('stop' in event ? event.stop : undefined) }),
    forgetAim: assign({ stop: undefined }),
  },
}).createMachine({
  id: 'playback',
  context: PAUSED.context,
  initial: PAUSED.value,
  on: { play: '.playing', pause: '.paused', playUntil: '.approaching' },
  states: {
    paused: { on: { submitted: 'answering' } },
    /** A command typed while paused still gets its reply. */
    answering: { entry: 'aim', on: { arrived: 'paused', quiet: 'paused' } },
    approaching: { entry: 'aim', on: { arrived: 'paused', quiet: 'paused' } },
    playing: { entry: 'forgetAim', on: { quiet: 'resting' } },
    /** Nothing has happened for a long while, so the clock waits for the learner. */
    resting: { on: { submitted: 'playing' } },
  },
});
