import { manualFailoverPhase } from '../cluster/manual-failover-phase';
import type { RedisNode } from './node';

/** The offset stands still, so that replicas can catch up for a manual failover or a shutdown. */
export const writesArePaused = (node: RedisNode): boolean =>
  node.process.value === 'draining' ||
  manualFailoverPhase(node.cluster.manualFailover.value) === 'pausingWrites';
