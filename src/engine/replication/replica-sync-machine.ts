import { setup } from 'xstate';
import { namedActions } from '../simulation/chart';

/** INFO's own words for the state of a replica. */
export type ReplicaSyncValue = 'asking' | 'wait_bgsave' | 'send_bulk' | 'online';

export type ReplicaSyncEvent = { type: 'PSYNC'; canResume: boolean } | { type: 'fork' | 'ACK' };

const actions = namedActions(['sendBacklog', 'sendSnapshot', 'noteOnline']);
export type ReplicaSyncAction = keyof typeof actions;

/** A master's side of one replica's link. */
export const replicaSyncMachine = setup({
  types: { events: {} as ReplicaSyncEvent },
  actions,
  guards: { backlogCoversGap: ({ event }) => event.type === 'PSYNC' && event.canResume },
}).createMachine({
  id: 'replicaSync',
  initial: 'asking',
  states: {
    asking: {
      on: {
        PSYNC: [
          { guard: 'backlogCoversGap', target: 'online', actions: 'sendBacklog' },
          { target: 'wait_bgsave' },
        ],
      },
    },
    wait_bgsave: { on: { fork: { target: 'send_bulk', actions: 'sendSnapshot' } } },
    send_bulk: { on: { ACK: { target: 'online', actions: 'noteOnline' } } },
    online: {},
  },
});
