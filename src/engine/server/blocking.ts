import { replicasThatHave } from '../replication/master';
import { error, integer, type Reply } from '../reply';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { findCommand, keysOf } from '../commands/table';
import { dropClient } from './clients';
import { answer, runPending } from './dispatch';
import type { Client, RedisNode } from './node';
import { writesArePaused } from './write-pause';

/** Gives a blocked client its reply. Its later commands run when the event ends. */
export function unblock(sim: Sim, node: RedisNode, client: Client, reply: Reply): void {
  const command = client.blocked?.command;
  if (!command) return;
  client.blocked = undefined;
  const keys = keysOf(findCommand(command), command);
  answer(sim, node, client, { command, keys, reply, asking: false, writeId: undefined });
}

/** Ends the client's wait if it can, and runs whatever it has sent meanwhile. */
export function serveClient(sim: Sim, node: RedisNode, client: Client): void {
  const { blocked } = client;
  if (blocked?.on === 'replicas') {
    const count = replicasThatHave(node, client.writeOffset);
    const isLate = nowMs(sim.world) >= (blocked.deadlineMs ?? Infinity);
    if (count >= blocked.wanted || isLate) unblock(sim, node, client, integer(count));
  } else if (blocked?.on === 'writePause' && !writesArePaused(node)) {
    client.blocked = undefined;
    client.pending.unshift(blocked.command);
  }
  if (!client.blocked && client.pending.length > 0) runPending(sim, node, client);
}

/** A wait that began on a master means nothing on a replica. */
export function releaseBlockedClients(sim: Sim, node: RedisNode): void {
  const text =
    'UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)';
  const { cause } = sim;
  for (const client of node.clients.values()) {
    if (client.blocked?.on !== 'replicas' && client.blocked?.on !== 'keys') continue;
    client.cause = cause;
    unblock(sim, node, client, error(text));
    dropClient(sim, node, client);
  }
  sim.cause = cause;
}
