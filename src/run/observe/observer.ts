import { APP_PREFIX } from '../../clients/app/endpoint';
import { keySlot } from '../../engine/cluster/key-slot';
import type { Fact } from '../../engine/facts';
import type { Sim } from '../../engine/simulation/sim';
import type { RunState } from '../state';
import { noteRequestForSlot } from './heat';
import { balanceLedger, noteFact } from './ledger/watch';
import { sampleIfDue } from './samples';

export function observeFact(state: RunState, fact: Fact): void {
  noteFact(state.world, state.ledger, fact);
  // An application counts its own requests, once each however often it is redirected.
  const key =
    fact.type === 'commandAnswered' &&
    !fact.client.startsWith(APP_PREFIX) &&
    fact.reply.type !== 'error'
      ? fact.keys[0]
      : undefined;
  if (key !== undefined) noteRequestForSlot(state, keySlot(key));
}

export function observeStep(sim: Sim, state: RunState): void {
  balanceLedger(sim, state.ledger);
  sampleIfDue(state);
}
