import type { Call, CommandSpec } from '../commands/command';
import { findCommand } from '../commands/table';
import { Db } from '../keyspace/db';
import { propagate, wrapInTransaction } from '../replication/stream';
import { error, ReplyError, type Reply } from '../reply';
import type { Command } from '../simulation/packets';
import type { Sim } from '../simulation/sim';
import { createClient } from './clients';
import type { Client, RedisNode } from './node';

/** Stands for the master's connection, which has no state that a write could depend on. */
const NOBODY: Client = createClient(0, '');

function run(spec: CommandSpec, call: Omit<Call, 'args'>): Reply | undefined {
  const { sim, node, client, db, command, nested, replicateAs } = call;
  const args = command.slice(spec.name.includes('|') ? 2 : 1);
  node.stats.commands++;
  try {
    // Spelt out, since V8 is slow to add a field to a spread, and every command passes here.
    return spec.run({ sim, node, client, db, command, nested, replicateAs, args });
  } catch (thrown) {
    if (thrown instanceof ReplyError) return error(thrown.message);
    throw thrown;
  }
}

/** Runs a command that has passed routing, and replicates what it changed. */
export function execute(
  sim: Sim,
  node: RedisNode,
  client: Client,
  spec: CommandSpec,
  command: Command,
  nested: boolean,
): Reply | undefined {
  const db = new Db(sim, node);
  const { offset, unsent } = node.replication;
  const firstUnsent = unsent.length;
  const rewritten: Command[] = [];
  const replicateAs = (other: Command): void => void rewritten.push(other);
  const reply = run(spec, { sim, node, client, db, command, nested, replicateAs });

  if (db.isDirty) {
    const { writeId, overwrote } = db;
    for (const each of rewritten.length > 0 ? rewritten : [command]) propagate(node, each, writeId);
    sim.outside.onKeyChange(sim, {
      type: 'client',
      connection: client.id,
      node: node.address,
      writeId,
      command,
      overwrote,
      client: client.endpoint,
    });
  }
  if (!nested && unsent === node.replication.unsent) wrapInTransaction(node, firstUnsent);
  if (node.replication.offset !== offset) client.writeOffset = node.replication.offset;
  return reply;
}

/** A replica applies its master's writes with no routing and no refusals. */
export function applyFromMaster(
  sim: Sim,
  node: RedisNode,
  command: Command,
  writeId: number,
): void {
  const db = new Db(sim, node, writeId);
  const replicateAs = (): void => undefined;
  run(findCommand(command), { sim, node, client: NOBODY, db, command, nested: true, replicateAs });
  sim.outside.onKeyChange(sim, { type: 'stream', node: node.address, writeId });
}
