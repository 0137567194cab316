import { assign, setup } from 'xstate';
import { namedActions } from '../simulation/chart';

export interface ManualFailoverContext {
  /** On the master: the ID of the replica that asked. */
  replica?: string;
  /** On the replica: where the paused master's stream ends. */
  masterOffset?: number;
}

export type ManualFailoverEvent =
  | { type: 'failover' }
  | { type: 'failoverForce' }
  | { type: 'mfstart'; replica: string }
  | { type: 'pausedOffset'; offset: number }
  | { type: 'ownOffset'; offset: number }
  | { type: 'roleChanged' };

const actions = namedActions([
  'sendMfstart',
  'noteWritesPaused',
  'noteOffset',
  'standForElection',
  'noteTimeout',
]);
export type ManualFailoverAction = keyof typeof actions;

/** Both sides of CLUSTER FAILOVER. A new request starts it afresh. */
export const manualFailoverMachine = setup({
  types: { context: {} as ManualFailoverContext, events: {} as ManualFailoverEvent },
  actions: {
    ...actions,
    keepReplica: assign(({ event }) =>
      event.type === 'mfstart' ? { replica: event.replica } : {},
    ),
    keepOffset: assign(({ event }) => ('offset' in event ? { masterOffset: event.offset } : {})),
  },
  delays: { giveUpTime: 5000 },
  guards: {
    hasEveryWrite: ({ context, event }) =>
      'offset' in event && event.offset === context.masterOffset,
  },
}).createMachine({
  id: 'manualFailover',
  context: {},
  initial: 'idle',
  on: {
    failover: { target: '.active.awaitingOffset', actions: 'sendMfstart' },
    failoverForce: '.active.mayStand',
    mfstart: { target: '.active.pausingWrites', actions: ['keepReplica', 'noteWritesPaused'] },
  },
  states: {
    idle: {},
    active: {
      after: { giveUpTime: { target: 'idle', actions: 'noteTimeout' } },
      on: { roleChanged: 'idle' },
      initial: 'awaitingOffset',
      states: {
        pausingWrites: {},
        awaitingOffset: {
          on: { pausedOffset: { target: 'catchingUp', actions: ['keepOffset', 'noteOffset'] } },
        },
        catchingUp: {
          on: {
            ownOffset: { guard: 'hasEveryWrite', target: 'mayStand', actions: 'standForElection' },
          },
        },
        mayStand: {},
      },
    },
  },
});
