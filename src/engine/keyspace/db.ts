import type { Bytes } from '../bytes';
import { propagate } from '../replication/stream';
import { isReplica, type RedisNode } from '../server/node';
import { writesArePaused } from '../server/write-pause';
import type { Sim } from '../simulation/sim';
import { unixMs } from '../world';
import {
  createKeyspace,
  findEntry,
  putEntry,
  writableEntry,
  type Entry,
  type Value,
} from './keyspace';

/** A node's keys as one command sees them: expired keys are hidden, and changes are noted. */
export class Db {
  /** The keys that the command has changed. */
  readonly changed: Bytes[] = [];

  constructor(
    private readonly sim: Sim,
    private readonly node: RedisNode,
    /** Given for a command from the master's stream, which alone decides what has expired. */
    private readonly streamWriteId?: number,
  ) {}

  private ownWriteId: number | undefined;

  /** Drawn at the first change, so that reads use none up. */
  get writeId(): number {
    return this.streamWriteId ?? (this.ownWriteId ??= ++this.sim.world.lastWriteId);
  }

  get nowMs(): number {
    return unixMs(this.sim.world);
  }

  /** The entry may be shared: change it only through `set` or `edit`. */
  get(key: Bytes): Readonly<Entry> | undefined {
    const entry = findEntry(this.node.keyspace, key);
    const isLive = entry?.expiresAtMs === undefined || entry.expiresAtMs >= this.nowMs;
    if (isLive || this.streamWriteId !== undefined) return entry;
    if (!isReplica(this.node) && !writesArePaused(this.node)) {
      dropKey(this.node, key);
      this.node.stats.expiredKeys++;
    }
    return undefined;
  }

  set(key: Bytes, value: Value, expiresAtMs?: number, paddingBytes = 0): void {
    putEntry(this.node, key, { value, expiresAtMs, paddingBytes, writeId: this.writeId });
    this.noteChange(key);
  }

  /** The value of an existing key, to change in place. */
  edit(key: Bytes): Value | undefined {
    const entry = writableEntry(this.node, key);
    if (!entry) return undefined;
    entry.writeId = this.writeId;
    this.noteChange(key);
    return entry.value;
  }

  delete(key: Bytes): boolean {
    if (!this.get(key)) return false;
    putEntry(this.node, key, undefined);
    this.noteChange(key);
    return true;
  }

  flush(): void {
    for (const { watch } of this.node.clients.values()) {
      if (watch) watch.touched ||= [...watch.keys].some((key) => this.get(key));
    }
    this.node.changesSinceSave += this.node.keyspace.size;
    this.node.keyspace = createKeyspace();
  }

  private noteChange(key: Bytes): void {
    this.changed.push(key);
    touchKey(this.node, key);
  }
}

function touchKey(node: RedisNode, key: Bytes): void {
  node.changesSinceSave++;
  for (const { watch } of node.clients.values()) {
    if (watch?.keys.has(key)) watch.touched = true;
  }
}

/** A deletion that is the server's own doing: expiry, eviction, MIGRATE or a lost slot. */
export function dropKey(node: RedisNode, key: Bytes): void {
  putEntry(node, key, undefined);
  touchKey(node, key);
  propagate(node, ['DEL', key], 0);
}
