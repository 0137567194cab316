import type { RedisNode } from '../server/node';
import { append, chainToArray, type Chain } from '../simulation/chain';
import { createChart } from '../simulation/chart';
import { clone } from '../simulation/clone';
import { send } from '../simulation/network';
import type { Command, ConnectionId } from '../simulation/packets';
import { randomId, type Random } from '../simulation/random';
import { note, type Sim } from '../simulation/sim';
import type { Replication, ReplicationMessage, StreamChunk, StreamEntry } from './state';

export function createReplication(random: Random): Replication {
  return {
    replId: randomId(random),
    previous: undefined,
    offset: 0,
    backlog: undefined,
    unsent: [],
    selectedDb: false,
    wantsAcks: false,
    replicas: new Map(),
    goodReplicas: 0,
    aloneSinceSeconds: 0,
    syncCounts: { full: 0, partialOk: 0, partialError: 0 },
    masterLink: createChart('none', {}),
    masterConnection: undefined,
    lastHeardSeconds: 0,
    linkDownSinceSeconds: undefined,
  };
}

/** `*3\r\n$3\r\nSET\r\n…`: each part has a marker, a length and line ends. */
export function respBytes(command: Command): number {
  let bytes = 3 + String(command.length).length;
  for (const { length } of command) bytes += 5 + String(length).length + length;
  return bytes;
}

/** Adds one of the stream's own commands, which belongs to no database. */
export function feed({ replication }: RedisNode, command: Command, writeId = 0): void {
  if (!replication.backlog || replication.masterLink.value !== 'none') return;
  const bytes = respBytes(command);
  replication.unsent.push({ command, bytes, writeId });
  replication.offset += bytes;
}

/** Adds a write to the stream. A node that has never had a replica keeps no stream. */
export function propagate(node: RedisNode, command: Command, writeId: number): void {
  const { replication } = node;
  if (!replication.selectedDb && replication.backlog) {
    feed(node, ['SELECT', '0']);
    replication.selectedDb = true;
  }
  feed(node, command, writeId);
}

/** The writes of one command reach a replica together or not at all. */
export function wrapInTransaction(node: RedisNode, fromIndex: number): void {
  const { unsent } = node.replication;
  const first = unsent[fromIndex]?.command[0] === 'SELECT' ? fromIndex + 1 : fromIndex;
  if (unsent.length - first < 2) return;
  feed(node, ['MULTI']);
  unsent.splice(first, 0, unsent.pop() as StreamEntry);
  feed(node, ['EXEC']);
}

export function sendReplication(
  sim: Sim,
  node: RedisNode,
  connection: ConnectionId | undefined,
  message: ReplicationMessage,
  notable = true,
): void {
  if (connection === undefined) return;
  send(sim, connection, node.address, { type: 'replication', message }, notable);
}

/** Sends what this event has added to the stream, waiting for nobody. */
export function flushStream(sim: Sim, node: RedisNode): void {
  const { replication } = node;
  if (replication.wantsAcks) feed(node, ['REPLCONF', 'GETACK', '*']);
  replication.wantsAcks = false;
  if (replication.unsent.length === 0) return;
  // The backlog keeps it for long, and a copy has none of a grown array's spare room.
  const chunk = { entries: replication.unsent.slice(), endOffset: replication.offset };
  replication.unsent = [];
  relay(sim, node, chunk);
}

export function relay(sim: Sim, node: RedisNode, chunk: StreamChunk): void {
  keepInBacklog(node, chunk);
  for (const [connection, { sync }] of node.replication.replicas) {
    if (sync.value === 'wait_bgsave') continue;
    sendReplication(sim, node, connection, { type: 'stream', chunk }, sim.notable);
  }
}

const startOf = ({ entries, endOffset }: StreamChunk): number =>
  entries.reduce((offset, { bytes }) => offset - bytes, endOffset);

export function startBacklog({ replication }: RedisNode): void {
  replication.backlog = clone({ chunks: undefined, startOffset: replication.offset });
}

/** The oldest offset from which a replica can resume. */
export function backlogStart({ replication, config }: RedisNode): number {
  const { backlog, offset } = replication;
  return Math.max(backlog?.startOffset ?? Infinity, offset - config['repl-backlog-size']);
}

function keepInBacklog(node: RedisNode, chunk: StreamChunk): void {
  const { backlog, offset } = node.replication;
  if (!backlog) return;
  backlog.chunks = append(backlog.chunks, chunk);
  // Trimming rebuilds the chain, so it waits until there is as much again to drop.
  if (offset - backlog.startOffset <= 2 * node.config['repl-backlog-size']) return;
  const kept = chunksAfter(backlog.chunks, backlogStart(node));
  backlog.chunks = kept.reduce<Chain<StreamChunk>>(append, undefined);
  backlog.startOffset = startOf(kept[0] ?? chunk);
}

const chunksAfter = (chunks: Chain<StreamChunk>, offset: number): StreamChunk[] =>
  chainToArray(chunks, ({ endOffset }) => endOffset > offset);

export function streamSince({ replication }: RedisNode, offset: number): StreamChunk {
  const chunks = chunksAfter(replication.backlog?.chunks, offset);
  let position = chunks[0] ? startOf(chunks[0]) : offset;
  const entries = chunks
    .flatMap((chunk) => chunk.entries)
    .filter(({ bytes }) => (position += bytes) > offset);
  return { entries, endOffset: replication.offset };
}

/** Starts a new history, and remembers how far it agrees with the old one. */
export function branchHistory(sim: Sim, node: RedisNode): void {
  const { replication } = node;
  const { replId: previousId, offset } = replication;
  replication.previous = { replId: previousId, offset };
  replication.replId = randomId(node.random);
  note(sim, {
    type: 'replicationIdChanged',
    node: node.address,
    previousId,
    replId: replication.replId,
    offset,
  });
}
