import type { Address } from '../../../engine/address';
import type { Fact, KeyChange, LossReason } from '../../../engine/facts';
import type { Sim } from '../../../engine/simulation/sim';
import type { World } from '../../../engine/world';
import { wholeLanguage } from '../../script/load';
import { dropAbandoned, noteExecution } from './acknowledgements';
import { foldSettled } from './folding';
import { reviewNode } from './holdings';
import { bookOf, type Ledger, type Review } from './state';

const PROMOTIONS = { default: 'failover', force: 'forcedFailover', takeover: 'takeover' } as const;

function reviewOf(world: World, ledger: Ledger, node: Address): Review {
  const markBefore = bookOf(ledger, node).mark;
  const review = ledger.reviews.get(node) ?? {
    fact: world.lastFactId,
    wasPromoted: false,
    markBefore,
  };
  ledger.reviews.set(node, review);
  return review;
}

export function noteKeyChange(world: World, ledger: Ledger, change: KeyChange): void {
  if (change.type === 'replaced') {
    reviewOf(world, ledger, change.node).before ??= change.before;
    return;
  }
  const book = bookOf(ledger, change.node);
  book.mark = Math.max(book.mark, change.writeId);
  ledger.hasMoved = true;
  if (change.type === 'client') noteExecution(world, ledger, change);
}

export function noteFact(world: World, ledger: Ledger, fact: Fact): void {
  if (!('node' in fact)) return;
  const book = bookOf(ledger, fact.node);
  const replaceMemory = (emptiedBy: LossReason, mark: number): void => {
    Object.assign(reviewOf(world, ledger, fact.node), { fact: fact.id, emptiedBy });
    book.mark = mark;
    book.reign = { atUs: fact.atUs, mark };
    ledger.hasMoved = true;
  };
  switch (fact.type) {
    case 'started':
      if (!fact.loadedFrom) return replaceMemory('restartedEmpty', 0);
      return replaceMemory('oldSnapshot', fact.loadedFrom === 'aof' ? book.mark : book.savedMark);
    case 'reset':
      return replaceMemory('reset', 0);
    case 'fullSyncDone':
      book.lastSync = { master: fact.master, atUs: fact.atUs };
      book.savedMark = book.incomingMark;
      return replaceMemory('reset', book.incomingMark);
    case 'partialSyncDone':
      book.lastSync = { master: fact.master, atUs: fact.atUs };
      ledger.hasMoved = true;
      return;
    case 'snapshotSent':
      bookOf(ledger, fact.replica).incomingMark = book.mark;
      return;
    case 'saved':
      book.savedMark = book.mark;
      return;
    case 'manualFailoverAccepted':
      book.promotion = PROMOTIONS[fact.mode];
      return;
    case 'manualFailoverTimedOut':
      book.promotion = 'failover';
      return;
    case 'promoted':
      book.reign = { atUs: fact.atUs, mark: book.mark };
      Object.assign(reviewOf(world, ledger, fact.node), { fact: fact.id, wasPromoted: true });
      return;
    case 'following':
      book.promotion = 'failover';
      return void reviewOf(world, ledger, fact.node);
    case 'epochBumped':
    case 'epochSet':
    case 'slotsAssigned':
    case 'slotsRebound':
      return void reviewOf(world, ledger, fact.node);
    case 'keysMigrated': {
      const source = world.nodes.get(fact.node);
      return (
        source &&
        wholeLanguage().followMigration(ledger, source, bookOf(ledger, fact.target), fact.keys)
      );
    }
  }
}

/** Called after each step. With no writes and no change of owner it does nothing. */
export function balanceLedger(sim: Sim, ledger: Ledger): void {
  const { world } = sim;
  if (ledger.unanswered.size > 0) dropAbandoned(world, ledger);
  if (ledger.reviews.size > 0) {
    for (const [address, review] of ledger.reviews) {
      const node = world.nodes.get(address);
      if (node) reviewNode(sim, ledger, node, review);
    }
    ledger.reviews.clear();
  }
  if (ledger.hasMoved) foldSettled(world, ledger);
  ledger.hasMoved = false;
}
