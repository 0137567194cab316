import { keySlot } from '../../../engine/cluster/key-slot';
import { hasSlot, toSlotSet } from '../../../engine/cluster/slot-ranges';
import { importingFrom } from '../../../engine/cluster/view';
import type { KeyChange } from '../../../engine/facts';
import { findEntry } from '../../../engine/keyspace/keyspace';
import type { RedisNode } from '../../../engine/server/node';
import { isOpen } from '../../../engine/simulation/network';
import type { Packet } from '../../../engine/simulation/packets';
import type { Sim } from '../../../engine/simulation/sim';
import type { World } from '../../../engine/world';
import { fold, remember } from './folding';
import { recordLoss } from './losses';
import { bookOf, type Book, type Ledger, type Unanswered, type Write } from './state';

type Execution = Extract<KeyChange, { type: 'client' }>;

// A client that times out for hours would otherwise make every later write slower.
const MOST_UNACKNOWLEDGED_RANGES = 2000;

function fateOf(book: Book, node: RedisNode, key: string): Unanswered['fate'] {
  if (!book.outranked) return 'open';
  const slot = keySlot(key);
  const counts = hasSlot(book.held, slot) || importingFrom(node.cluster, slot) !== undefined;
  return counts ? 'open' : book.outranked;
}

export function noteExecution(world: World, ledger: Ledger, change: Execution): void {
  const { writeId: id, command, client, connection, overwrote } = change;
  const node = world.nodes.get(change.node);
  // What MIGRATE restores is no new write, and the lab's own hand has no connection.
  if (!node || world.nodes.has(client) || connection === 0) return;
  const book = bookOf(ledger, node.address);
  const origin = { command, client, connection, step: world.step, atUs: world.nowUs };
  const unanswered = ledger.unanswered.get(connection) ?? [];
  for (const [key, oldId] of overwrote) {
    const stored = findEntry(node.keyspace, key)?.value;
    const value = stored?.type === 'string' ? stored.bytes : undefined;
    const write = Object.freeze({ id, key, node: node.address, overwrote: oldId, value, origin });
    unanswered.push({ write, fate: fateOf(book, node, key) });
  }
  if (unanswered.length > 0) ledger.unanswered.set(connection, unanswered);
}

export function noteRequest(world: World, ledger: Ledger, { connection, payload }: Packet): void {
  if (payload.type !== 'commands' || payload.commands.length !== 1) return;
  const [name, replicas] = payload.commands[0] ?? [];
  if (name?.toUpperCase() !== 'WAIT') return;
  ledger.waits.set(connection, { replicas: Number(replicas), writeId: world.lastWriteId });
}

/** A write is acknowledged when its reply reaches the client, not when the master sends it. */
export function noteReplies(sim: Sim, ledger: Ledger, packet: Packet): void {
  const { connection, payload, from, step } = packet;
  if (payload.type !== 'replies') return;
  const wait = ledger.waits.get(connection);
  const [reply] = payload.replies;
  if (wait && reply?.type === 'integer' && reply.value >= Math.max(wait.replicas, 1)) {
    ledger.confirmed.set(connection, wait.writeId);
  }
  ledger.waits.delete(connection);

  const unanswered = ledger.unanswered.get(connection);
  if (!unanswered) return;
  const count = unanswered.findLastIndex(({ write }) => (write.origin?.step ?? 0) <= step) + 1;
  const book = bookOf(ledger, from);
  const open: Write[] = [];
  for (const { write, fate } of unanswered.splice(0, count)) {
    if (fate === 'open') open.push(write);
    else if (fate === 'kept') fold(ledger, write);
    else recordLoss(sim, ledger, fate, [write]);
  }
  for (const write of open) book.pending.push(write);
  remember(book, open);
  ledger.acknowledged += count;
  ledger.hasMoved = true;
  if (unanswered.length === 0) ledger.unanswered.delete(connection);
}

/** A client that has closed its connection was promised nothing, whatever the master did. */
export function dropAbandoned(world: World, ledger: Ledger): void {
  for (const [connection, unanswered] of ledger.unanswered) {
    if (isOpen(world, connection, unanswered[0]?.write.origin?.client ?? '')) continue;
    for (const { write, fate } of unanswered) if (typeof fate === 'string') fold(ledger, write);
    const ids = unanswered.map(({ write: { id } }) => ({ first: id, last: id }));
    const ranges = toSlotSet([...ledger.unacknowledged, ...ids]);
    ledger.unacknowledged = Object.freeze(ranges.slice(-MOST_UNACKNOWLEDGED_RANGES));
    ledger.waits.delete(connection);
    ledger.unanswered.delete(connection);
  }
}
