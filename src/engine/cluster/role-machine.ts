import { setup } from 'xstate';
import { namedActions } from '../simulation/chart';

export type RoleValue = 'master' | 'replica';
export type RoleEvent = { type: 'follow' } | { type: 'promote' } | { type: 'reset' };

const actions = namedActions([
  'closeOpenSlots',
  'releaseBlockedClients',
  'startReplicating',
  'stopReplicating',
  'takeMastersSlots',
  'dropData',
]);
export type RoleAction = keyof typeof actions;

export const roleMachine = setup({ types: { events: {} as RoleEvent }, actions }).createMachine({
  id: 'role',
  initial: 'master',
  states: {
    master: {
      on: {
        follow: {
          target: 'replica',
          actions: ['closeOpenSlots', 'releaseBlockedClients', 'startReplicating'],
        },
      },
    },
    replica: {
      on: {
        follow: { actions: 'startReplicating' },
        promote: { target: 'master', actions: ['takeMastersSlots', 'stopReplicating'] },
        reset: { target: 'master', actions: ['stopReplicating', 'dropData'] },
      },
    },
  },
});
