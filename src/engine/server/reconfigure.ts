import { describeMyself } from '../cluster/membership';
import { countGoodReplicas } from '../replication/master';
import type { Sim } from '../simulation/sim';
import type { Config } from './config';
import type { RedisNode } from './node';
import { writeAof } from './persistence';

export function applyConfig(sim: Sim, node: RedisNode, config: Config): void {
  // An AOF that is turned off stays on disk as it was.
  if (node.config.appendonly && !config.appendonly) writeAof(node);
  node.config = config;
  describeMyself(node);
  countGoodReplicas(sim, node);
}
