import type { Bytes } from '../bytes';
import type { Db } from '../keyspace/db';
import type { Reply } from '../reply';
import type { Client, RedisNode } from '../server/node';
import type { Command } from '../simulation/packets';
import type { Sim } from '../simulation/sim';

/** Redis's own flags, where they decide something here. */
export type CommandFlag =
  | 'write'
  | 'readonly'
  | 'denyoom'
  /** Runs on a replica whose link is down, even with replica-serve-stale-data off. */
  | 'stale'
  | 'noscript'
  | 'no_multi'
  /** Not a write, but held like one while writes are paused: PUBLISH, EVAL. */
  | 'may_replicate'
  /** Its "keys" are shard channels. */
  | 'pubsub'
  /** Implies ASKING. */
  | 'asking';

/** Positions in the whole command, as COMMAND INFO gives them: -1 is the last argument. */
export type KeyPositions = readonly [first: number, last: number, step: number];

/** One execution of a command, from a client, a transaction, a script or the master's stream. */
export interface Call {
  readonly sim: Sim;
  readonly node: RedisNode;
  readonly client: Client;
  readonly db: Db;
  /** The arguments after the command's name, or after its subcommand's. */
  readonly args: readonly Bytes[];
  /** The whole command as it was sent. */
  readonly command: Command;
  /** Inside a transaction or a script, where nothing may block. */
  readonly nested: boolean;
  /** Replicates this instead of the command itself, which is the default when it changed a key. */
  replicateAs(command: Command): void;
}

/** One row of the command table, which feeds routing, help and completion. */
export interface CommandSpec {
  /** Lower case; a subcommand is written `cluster|nodes`. */
  readonly name: string;
  /** Counting the name. Negative means "at least". */
  readonly arity: number;
  /** The arguments, as redis-cli's help shows them. */
  readonly syntax: string;
  readonly flags: readonly CommandFlag[];
  readonly keys?: KeyPositions | ((command: Command) => readonly Bytes[]);
  /** Throws `ReplyError` to refuse. Undefined means no reply now: it blocked, or answered itself. */
  readonly run: (call: Call) => Reply | undefined;
}
