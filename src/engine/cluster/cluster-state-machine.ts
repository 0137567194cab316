import { setup } from 'xstate';
import { delayOfEvent, namedActions } from '../simulation/chart';

/** Every state but `ok` shows as `cluster_state:fail`. */
export type ClusterStateValue = 'off' | 'booting' | 'ok' | 'down' | 'minority' | 'rejoining';

export type ClusterStateEvent =
  | { type: 'start' }
  /** What the node makes of its own view. `delayMs` is the rejoin delay. */
  | { type: 'healthy' | 'uncovered' | 'minority'; isReplica: boolean; delayMs: number };

const actions = namedActions(['noteUp', 'noteDown']);
export type ClusterStateAction = keyof typeof actions;

/** The two delays give a returning master time to hear that it was replaced before it serves. */
export const clusterStateMachine = setup({
  types: { events: {} as ClusterStateEvent },
  actions,
  delays: { writableDelay: 2000, rejoinDelay: delayOfEvent },
  guards: { isReplica: ({ event }) => 'isReplica' in event && event.isReplica },
}).createMachine({
  id: 'clusterState',
  initial: 'off',
  states: {
    off: { on: { start: 'booting' } },
    booting: {
      after: { writableDelay: 'down' },
      on: { healthy: { guard: 'isReplica', target: 'ok' } },
    },
    down: { on: { healthy: 'ok', minority: 'minority' } },
    ok: { entry: 'noteUp', exit: 'noteDown', on: { uncovered: 'down', minority: 'minority' } },
    minority: {
      on: {
        healthy: [{ guard: 'isReplica', target: 'ok' }, { target: 'rejoining' }],
        uncovered: 'rejoining',
      },
    },
    rejoining: {
      after: { rejoinDelay: 'down' },
      on: { healthy: { guard: 'isReplica', target: 'ok' }, minority: 'minority' },
    },
  },
});
