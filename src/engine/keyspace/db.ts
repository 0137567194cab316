import type { Bytes } from '../bytes';
import { propagate } from '../replication/stream';
import { ReplyError } from '../reply';
import { isReplica, type RedisNode } from '../server/node';
import { writesArePaused } from '../server/write-pause';
import type { Sim } from '../simulation/sim';
import { unixMs } from '../world';
import {
  createKeyspace,
  editEntry,
  findEntry,
  putEntry,
  reviseEntry,
  type Entry,
} from './keyspace';
import { countElements, createValue, type Value, type ValueOf, type ValueType } from './value';

const WRONG_TYPE = 'WRONGTYPE Operation against a key holding the wrong kind of value';

/** A node's keys as one command sees them: expired keys are hidden, and changes are noted. */
export class Db {
  /** The keys that the command has changed, each with the write that had made it before. */
  readonly overwrote = new Map<Bytes, number | undefined>();
  /** Whether there is anything to replicate. A flush is a change that names no key. */
  isDirty = false;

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

  /** A replica keeps even a key that arrives expired, until its master deletes it. */
  hasPassed(expiresAtMs: number): boolean {
    return expiresAtMs <= this.nowMs && this.streamWriteId === undefined;
  }

  /** The entry may be shared: change it only through this class. */
  get(key: Bytes): Readonly<Entry> | undefined {
    const entry = findEntry(this.node.keyspace, key);
    const isLive = entry?.expiresAtMs === undefined || entry.expiresAtMs >= this.nowMs;
    if (isLive || this.streamWriteId !== undefined) return entry;
    if (!isReplica(this.node) && !writesArePaused(this.node)) expireKey(this.node, key);
    return undefined;
  }

  /** Like `get`, and counts as a use when it comes to eviction. */
  use(key: Bytes): Readonly<Entry> | undefined {
    const entry = this.get(key);
    // Noting a read copies shared state, so it is done only where it can matter.
    if (entry && /lru|lfu/.test(this.node.config['maxmemory-policy'])) {
      reviseEntry(this.node, key, { usedAtMs: this.nowMs });
    }
    return entry;
  }

  /** The key's value, not to be changed. Refuses a key of another type. */
  read<Type extends ValueType>(key: Bytes, type: Type): ValueOf<Type> | undefined {
    const value = this.use(key)?.value;
    if (value && value.type !== type) throw new ReplyError(WRONG_TYPE);
    return value as ValueOf<Type> | undefined;
  }

  /** Like `read`, with a missing key as an empty value. */
  view<Type extends ValueType>(key: Bytes, type: Type): ValueOf<Type> {
    return this.read(key, type) ?? createValue(type);
  }

  set(key: Bytes, value: Value, expiresAtMs?: number, paddingBytes = 0): void {
    const { writeId, nowMs } = this;
    this.put(key, { value, expiresAtMs, paddingBytes, writeId, usedAtMs: nowMs });
  }

  /** Stores a computed collection, or deletes the key for an empty one. Returns its size. */
  store(key: Bytes, value: Value): number {
    const size = countElements(value);
    if (size > 0) this.set(key, value);
    else this.delete(key);
    return size;
  }

  /** Stores an entry as it is, with the write that made it. */
  put(key: Bytes, entry: Entry): void {
    this.noteChange(key, putEntry(this.node, key, entry)?.writeId);
  }

  /** Changes a value in place, creating the key first, and deleting it if it ends up empty. */
  edit<Type extends ValueType>(
    key: Bytes,
    type: Type,
    change: (value: ValueOf<Type>) => void,
  ): void {
    const { writeId, nowMs } = this;
    const oldWriteId = this.get(key)?.writeId;
    if (!this.read(key, type)) {
      const value = createValue(type);
      putEntry(this.node, key, { value, expiresAtMs: undefined, paddingBytes: 0, writeId });
    }
    let isEmpty = false;
    editEntry(this.node, key, (entry) => {
      change(entry.value as ValueOf<Type>);
      entry.writeId = writeId;
      entry.usedAtMs = nowMs;
      isEmpty = countElements(entry.value) === 0;
    });
    if (isEmpty) putEntry(this.node, key, undefined);
    this.noteChange(key, oldWriteId);
  }

  setExpiry(key: Bytes, expiresAtMs: number | undefined): void {
    this.noteChange(key, findEntry(this.node.keyspace, key)?.writeId);
    reviseEntry(this.node, key, { expiresAtMs, writeId: this.writeId, usedAtMs: this.nowMs });
  }

  delete(key: Bytes): boolean {
    if (!this.get(key)) return false;
    this.noteChange(key, putEntry(this.node, key, undefined)?.writeId);
    return true;
  }

  flush(): void {
    for (const { watch } of this.node.clients.values()) {
      if (watch) watch.touched ||= [...watch.keys].some((key) => this.get(key));
    }
    this.node.changesSinceSave += this.node.keyspace.size;
    this.node.keyspace = createKeyspace();
    this.isDirty = true;
  }

  private noteChange(key: Bytes, oldWriteId: number | undefined): void {
    if (!this.overwrote.has(key)) this.overwrote.set(key, oldWriteId);
    this.isDirty = true;
    touchKey(this.node, key);
  }
}

function touchKey(node: RedisNode, key: Bytes): void {
  node.changesSinceSave++;
  alertWatchers(node, key);
}

export function alertWatchers(node: RedisNode, key: Bytes): void {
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

export function expireKey(node: RedisNode, key: Bytes): void {
  dropKey(node, key);
  node.stats.expiredKeys++;
}
