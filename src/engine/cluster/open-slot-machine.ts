import { assign, setup } from 'xstate';

export interface OpenSlotValue {
  outgoing: 'stable' | 'migrating';
  incoming: 'stable' | 'importing';
}

/** Node IDs. */
export interface OpenSlotContext {
  target?: string;
  source?: string;
}

export type OpenSlotEvent =
  { type: 'migrating' | 'importing'; peer: string } | { type: 'stopMigrating' | 'stopImporting' };

export const STABLE: OpenSlotValue = { outgoing: 'stable', incoming: 'stable' };

/** One slot's two marks on one node. They are independent: a stale one can outlive its move. */
export const openSlotMachine = setup({
  types: { context: {} as OpenSlotContext, events: {} as OpenSlotEvent },
  actions: {
    setTarget: assign(({ event }) => ({ target: 'peer' in event ? event.peer : undefined })),
    setSource: assign(({ event }) => ({ source: 'peer' in event ? event.peer : undefined })),
  },
}).createMachine({
  id: 'openSlot',
  context: {},
  type: 'parallel',
  states: {
    outgoing: {
      initial: 'stable',
      on: { migrating: { target: '.migrating', actions: 'setTarget' } },
      states: {
        stable: {},
        migrating: { on: { stopMigrating: { target: 'stable', actions: 'setTarget' } } },
      },
    },
    incoming: {
      initial: 'stable',
      on: { importing: { target: '.importing', actions: 'setSource' } },
      states: {
        stable: {},
        importing: { on: { stopImporting: { target: 'stable', actions: 'setSource' } } },
      },
    },
  },
});
