import { setup } from 'xstate';
import { delayOfEvent, namedActions } from '../simulation/chart';

/** In every state but `idle` the whole node is blocked, heartbeats included. */
export type MigrateValue = 'idle' | 'connecting' | 'dumping' | 'awaitingTarget' | 'restoring';

export type MigrateEvent =
  /** `delayMs` is the command's timeout, or for `connected` and `restore` how long the work takes. */
  | { type: 'migrate' | 'connected' | 'sent' | 'linkDown' | 'restore'; delayMs: number }
  | { type: 'replied' };

const actions = namedActions([
  'connectToTarget',
  'sendKeys',
  'deleteMovedKeys',
  'failConnecting',
  'failWriting',
  'failReading',
  'storeKeys',
]);
export type MigrateAction = keyof typeof actions;

/** Both ends of MIGRATE. Its timeout limits each wait for the network, not the whole. */
export const migrateMachine = setup({
  types: { events: {} as MigrateEvent },
  actions,
  delays: { timeout: delayOfEvent, workTime: delayOfEvent },
}).createMachine({
  id: 'migrate',
  initial: 'idle',
  states: {
    idle: {
      on: { migrate: { target: 'connecting', actions: 'connectToTarget' }, restore: 'restoring' },
    },
    connecting: {
      after: { timeout: { target: 'idle', actions: 'failConnecting' } },
      on: { connected: 'dumping', linkDown: { target: 'idle', actions: 'failWriting' } },
    },
    dumping: {
      after: { workTime: { actions: 'sendKeys' } },
      on: { sent: 'awaitingTarget', linkDown: { target: 'idle', actions: 'failWriting' } },
    },
    awaitingTarget: {
      after: { timeout: { target: 'idle', actions: 'failReading' } },
      on: {
        replied: { target: 'idle', actions: 'deleteMovedKeys' },
        linkDown: { target: 'connecting', actions: 'connectToTarget' },
      },
    },
    restoring: { after: { workTime: { target: 'idle', actions: 'storeKeys' } } },
  },
});
