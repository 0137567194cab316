import type { RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { unixMs } from '../world';
import { expireKey } from './db';
import { sweepExpired } from './keyspace';

/** A master's active expiry. Redis samples keys on each tick; this finds every one that is due. */
export function expireKeys(sim: Sim, node: RedisNode): void {
  if (node.keyspace.volatileCount === 0) return;
  sweepExpired(node, unixMs(sim.world), (key) => expireKey(node, key));
}
