import type { Address } from '../../engine/address';
import { myself } from '../../engine/cluster/view';
import type { RedisNode } from '../../engine/server/node';
import { chainToArray } from '../../engine/simulation/chain';
import type { RunState } from '../state';
import { followersOf, replicaMarks } from './ledger/folding';
import { holds } from './ledger/losses';
import type { Ledger, Loss, Write } from './ledger/state';

/** A command that changes several keys counts once for each. The first is the sum of the next four. */
interface WriteTotals {
  readonly acknowledged: number;
  /** On no replica yet. */
  readonly atRisk: number;
  /** It has reached a replica, and nothing has undone it. */
  readonly safe: number;
  /** A later write to its key has taken its place. */
  readonly overwritten: number;
  readonly lost: number;
  /** Of the lost, those that WAIT had confirmed. */
  readonly lostAfterWait: number;
}

type WriteStatus = 'atRisk' | 'replicated' | 'lost';

/** A master with its replicas and former masters, and which of its latest writes each one has. */
export interface ShardWrites {
  readonly master: Address;
  readonly atRisk: number;
  readonly writes: readonly { write: Write; status: WriteStatus; confirmed: boolean }[];
  readonly rows: readonly { node: Address; has: readonly boolean[] }[];
}

const isConfirmed = ({ confirmed }: Ledger, { id, origin }: Write): boolean =>
  origin !== undefined && id <= (confirmed.get(origin.connection) ?? 0);

/** How many writes of a loss WAIT had confirmed. Those known only as a count are left out. */
export function confirmedIn({ ledger }: RunState, { writes }: Loss): number {
  if (ledger.confirmed.size === 0) return 0;
  return chainToArray(writes).filter((write) => isConfirmed(ledger, write)).length;
}

function riskAt({ world, ledger }: RunState, master: RedisNode): { count: number; fromId: number } {
  const book = ledger.books.get(master.address);
  if (!book || (book.pending.length === 0 && !book.alone)) return { count: 0, fromId: Infinity };
  const fastest = Math.max(0, ...replicaMarks(world, ledger, master));
  const listed = book.pending.filter(({ id }) => id > fastest);
  return {
    count: listed.length + (book.alone?.count ?? 0),
    fromId: Math.min(listed[0]?.id ?? Infinity, book.alone?.firstId ?? Infinity),
  };
}

const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

export function writeTotals(state: RunState): WriteTotals {
  const { acknowledged, overwritten, losses } = state.ledger;
  const atRisk = sum([...state.world.nodes.values()].map((node) => riskAt(state, node).count));
  const lost = sum(losses.map(({ count }) => count));
  const lostAfterWait = sum(losses.map((loss) => confirmedIn(state, loss)));
  const safe = acknowledged - atRisk - overwritten - lost;
  return { acknowledged, atRisk, safe, overwritten, lost, lostAfterWait };
}

/** Oldest loss first. */
export function lostWrites({ ledger }: RunState): Write[] {
  return ledger.losses.flatMap(({ writes }) => chainToArray(writes));
}

/** For each shard that has taken a write, its last `most` writes. */
export function shardWrites(state: RunState, most: number): ShardWrites[] {
  const { world, ledger } = state;
  const shardOf = (address: Address): string | undefined => {
    const node = world.nodes.get(address);
    return node && myself(node.cluster).shardId;
  };
  return [...world.nodes.values()].flatMap((master) => {
    const book = ledger.books.get(master.address);
    if (!book?.held.length) return [];
    const losses = ledger.losses.filter(({ node }) => shardOf(node) === shardOf(master.address));
    const lost = losses.flatMap(({ writes }) => {
      let count = 0;
      return chainToArray(writes, () => count++ < most);
    });
    const shown = [...book.recent, ...lost].sort((a, b) => a.id - b.id).slice(-most);
    if (shown.length === 0) return [];
    const { count: atRisk, fromId } = riskAt(state, master);
    const writes = shown.map((write) => ({
      write,
      status: lost.includes(write) ? 'lost' : write.id >= fromId ? 'atRisk' : 'replicated',
      confirmed: isConfirmed(ledger, write),
    })) satisfies ShardWrites['writes'];
    const writers = shown.flatMap(({ node }) => world.nodes.get(node) ?? []);
    const nodes = new Set([...writers, master, ...followersOf(world, master)]);
    const rows = [...nodes].map(({ address: node, keyspace }) => {
      const copy = { keyspace, mark: ledger.books.get(node)?.mark ?? 0 };
      const has = writes.map(({ write, status }) =>
        status === 'lost'
          ? write.node === node
          : node === master.address || holds(copy, master.keyspace, write),
      );
      return { node, has };
    });
    return [{ master: master.address, atRisk, writes, rows }];
  });
}
