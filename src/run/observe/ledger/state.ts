import type { Address } from '../../../engine/address';
import type { Bytes } from '../../../engine/bytes';
import { NO_SLOTS, type SlotSet } from '../../../engine/cluster/slot-ranges';
import type { FactId, LossReason } from '../../../engine/facts';
import type { Keyspace } from '../../../engine/keyspace/keyspace';
import type { Chain } from '../../../engine/simulation/chain';
import { cloneMap, cloneWith } from '../../../engine/simulation/clone';
import type { Command, ConnectionId, Endpoint } from '../../../engine/simulation/packets';

/** One key changed by one command. Frozen. */
export interface Write {
  readonly id: number;
  readonly key: Bytes;
  /** The master that executed it, or for a folded write the one that held it. */
  readonly node: Address;
  /** The write whose entry it replaced. */
  readonly overwrote: number | undefined;
  /** What it left in a string key. */
  readonly value: Bytes | undefined;
  /** Unknown for a write that had been folded into a count before it was lost. */
  readonly origin?: {
    readonly command: Command;
    readonly client: Endpoint;
    readonly connection: ConnectionId;
    readonly step: number;
    readonly atUs: number;
  };
}

export interface LossCause {
  readonly reason: LossReason;
  /** The node that had the writes. */
  readonly node: Address;
  /** The node that serves their slots without them, unless that is the same one. */
  readonly successor: Address | undefined;
  /** The promotion, restart or claim behind it. */
  readonly fact: FactId;
}

export interface Loss extends LossCause {
  /** Of the first write lost. A stale master goes on losing them. */
  readonly atUs: number;
  count: number;
  writes: Chain<Write>;
}

/** Executed, with its reply still on the way. The slot may change hands meanwhile. */
export interface Unanswered {
  readonly write: Write;
  fate: 'open' | 'kept' | LossCause;
}

/** A node's keys, and the newest write of the history that led to them. */
export interface Copy {
  readonly keyspace: Keyspace;
  readonly mark: number;
}

/** What the ledger knows of one node. */
export interface Book {
  /** The slots that it claims in its own view, with its config epoch. */
  claim: SlotSet;
  configEpoch: number;
  /** The slots for which its copy is the one that counts. No higher claim has taken them. */
  held: SlotSet;
  /** Why writes are doomed in slots that it claims and doesn't hold. */
  outranked: LossCause | undefined;
  /** How it will have come to power, if it is promoted now. */
  promotion: 'failover' | 'forcedFailover' | 'takeover';
  /** The newest write in its memory, in its snapshot, and in a full sync on its way to it. */
  mark: number;
  savedMark: number;
  incomingMark: number;
  /** When it last started or was promoted, which begins a history of its own, and its mark then. */
  reign: { readonly atUs: number; readonly mark: number };
  lastSync: { readonly master: Address; readonly atUs: number } | undefined;
  /** Acknowledged, and not yet on every replica. */
  pending: Write[];
  /** Folded while no replica had them: how many still stand, and the span of their IDs. */
  alone: { count: number; firstId: number; lastId: number } | undefined;
  /** The latest acknowledged writes that it holds, to show. */
  recent: Write[];
}

export interface Ledger {
  acknowledged: number;
  overwritten: number;
  losses: Loss[];
  books: Map<Address, Book>;
  unanswered: Map<ConnectionId, Unanswered[]>;
  /** The IDs of writes whose reply never arrived, as ranges. */
  unacknowledged: SlotSet;
  /** WAITs that await their reply, and for each connection the last write that one confirmed. */
  waits: Map<ConnectionId, { readonly replicas: number; readonly writeId: number }>;
  confirmed: Map<ConnectionId, number>;
  /** To look at when the step is over, and the nodes' state is whole again. */
  reviews: Map<Address, Review>;
  hasMoved: boolean;
}

export interface Review {
  fact: FactId;
  wasPromoted: boolean;
  /** Its memory was replaced, for this reason. */
  emptiedBy?: LossReason;
  before?: Keyspace;
  readonly markBefore: number;
}

export const createLedger = (): Ledger => ({
  acknowledged: 0,
  overwritten: 0,
  losses: [],
  books: new Map(),
  unanswered: new Map(),
  unacknowledged: NO_SLOTS,
  waits: new Map(),
  confirmed: new Map(),
  reviews: new Map(),
  hasMoved: false,
});

const cloneBook = (book: Book): Book =>
  cloneWith(book, {
    claim: book.claim,
    held: book.held,
    pending: book.pending.slice(),
    recent: book.recent.slice(),
  });

export const cloneLedger = (ledger: Ledger): Ledger =>
  cloneWith(ledger, { books: cloneMap(ledger.books, cloneBook) });

export function bookOf({ books }: Ledger, node: Address): Book {
  let book = books.get(node);
  if (!book) {
    book = cloneBook({
      claim: NO_SLOTS,
      configEpoch: 0,
      held: NO_SLOTS,
      outranked: undefined,
      promotion: 'failover',
      mark: 0,
      savedMark: 0,
      incomingMark: 0,
      reign: { atUs: 0, mark: 0 },
      lastSync: undefined,
      pending: [],
      alone: undefined,
      recent: [],
    });
    books.set(node, book);
  }
  return book;
}
