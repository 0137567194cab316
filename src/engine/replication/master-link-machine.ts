import { assign, setup } from 'xstate';
import { namedActions } from '../simulation/chart';

/** ROLE's own words for the state of the link. */
export type MasterLinkValue =
  'none' | 'connect' | 'connecting' | 'handshake' | 'sync' | 'connected';

export interface MasterLinkContext {
  /** The master's address. */
  master?: string;
}

export type MasterLinkEvent =
  | { type: 'follow'; master: string }
  | { type: 'detach' | 'retry' | 'linkUp' | 'linkDown' }
  | { type: 'CONTINUE' | 'FULLRESYNC' | 'snapshotLoaded' };

const actions = namedActions(['openLink', 'closeLink', 'sendPsync', 'sendAck', 'noteLinkLost']);
export type MasterLinkAction = keyof typeof actions;

const waitForRetry = { target: 'connect', actions: 'closeLink' } as const;

/** A replica's link to its master. `retry` comes from the replication timer, once a second. */
export const masterLinkMachine = setup({
  types: { context: {} as MasterLinkContext, events: {} as MasterLinkEvent },
  actions: {
    ...actions,
    setMaster: assign(({ event }) => ({ master: 'master' in event ? event.master : undefined })),
  },
}).createMachine({
  id: 'masterLink',
  context: {},
  initial: 'none',
  on: {
    follow: { target: '.connecting', actions: ['closeLink', 'setMaster', 'openLink'] },
    detach: { target: '.none', actions: ['closeLink', 'setMaster'] },
  },
  states: {
    none: {},
    connect: { on: { retry: { target: 'connecting', actions: 'openLink' } } },
    connecting: {
      on: { linkUp: { target: 'handshake', actions: 'sendPsync' }, linkDown: waitForRetry },
    },
    handshake: { on: { CONTINUE: 'connected', FULLRESYNC: 'sync', linkDown: waitForRetry } },
    sync: { on: { snapshotLoaded: 'connected', linkDown: waitForRetry } },
    connected: {
      entry: 'sendAck',
      exit: 'noteLinkLost',
      on: { linkDown: { target: 'connecting', actions: ['closeLink', 'openLink'] } },
    },
  },
});
