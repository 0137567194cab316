import { findRedirect } from '../cluster/routing';
import { findEntry } from '../keyspace/keyspace';
import { error, NIL } from '../reply';
import type { Sim } from '../simulation/sim';
import { nowMs } from '../world';
import { unblock } from './blocking';
import { runPending } from './dispatch';
import type { Blocked, Client, RedisNode } from './node';

type KeyWait = Extract<Blocked, { on: 'keys' }>;

/** Ends the waits of BLPOP and the like that can end, the longest first. */
export function serveKeyWaiters(sim: Sim, node: RedisNode): void {
  const waits = [...node.clients.values()]
    .flatMap((client) => (client.blocked?.on === 'keys' ? { client, wait: client.blocked } : []))
    .sort((a, b) => a.wait.turn - b.wait.turn);
  // What one client is served may fill the list that an earlier one waits for.
  if (waits.some(({ client, wait }) => serve(sim, node, client, wait))) serveKeyWaiters(sim, node);
}

function serve(sim: Sim, node: RedisNode, client: Client, wait: KeyWait): boolean {
  const { keys, command, deadlineMs = Infinity } = wait;
  const request = { keys, isWrite: true, isShardChannel: false, impliesAsking: true };
  const redirect = findRedirect(sim, node, client, request);
  if (keys.some((key) => findEntry(node.keyspace, key)?.value.type === 'list')) {
    client.blocked = undefined;
    client.pending.unshift(command);
  } else if (redirect && /^(MOVED|CLUSTERDOWN)/.test(redirect)) {
    unblock(sim, node, client, error(redirect));
  } else if (nowMs(sim.world) >= deadlineMs) {
    unblock(sim, node, client, NIL);
  } else return false;
  runPending(sim, node, client);
  return true;
}
