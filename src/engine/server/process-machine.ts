import { setup } from 'xstate';
import { delayOfEvent, namedActions } from '../simulation/chart';

export type ProcessValue = 'stopped' | 'running' | 'paused' | 'draining';

export type ProcessEvent =
  | { type: 'start' | 'kill' | 'pause' | 'resume' | 'replicasCaughtUp' | 'abortShutdown' }
  /** `delayMs` is how long it may wait for replicas that lag; 0 if none does. */
  | { type: 'shutdown'; delayMs: number };

const actions = namedActions(['boot', 'crash', 'freeze', 'thaw', 'askForAcks', 'exit']);
export type ProcessAction = keyof typeof actions;

const die = { target: 'stopped', actions: 'crash' } as const;
const leave = { target: 'stopped', actions: 'exit' } as const;

export const processMachine = setup({
  types: { events: {} as ProcessEvent },
  actions,
  delays: { shutdownTimeout: delayOfEvent },
  guards: { replicasLag: ({ event }) => event.type === 'shutdown' && event.delayMs > 0 },
}).createMachine({
  id: 'process',
  initial: 'stopped',
  states: {
    stopped: { on: { start: { target: 'running', actions: 'boot' } } },
    running: {
      on: {
        kill: die,
        pause: { target: 'paused', actions: 'freeze' },
        shutdown: [{ guard: 'replicasLag', target: 'draining', actions: 'askForAcks' }, leave],
      },
    },
    paused: { on: { kill: die, resume: { target: 'running', actions: 'thaw' } } },
    draining: {
      after: { shutdownTimeout: leave },
      on: { kill: die, replicasCaughtUp: leave, abortShutdown: 'running' },
    },
  },
});
