import type { ImportedCluster } from '../import/imported';
import { nodeTimeoutMsOf } from '../import/settings';
import type { Finding } from './finding';
import { findGhosts, findLoneMasters, findSharedHosts, findVoterRisks } from './placement';
import { findFailedOwners, findImbalance, findOpenSlots, findUncovered } from './slots';

/** In the order in which to mend them: redis-cli won't add or rebalance while a slot is amiss. */
const CHECKS = [
  findFailedOwners,
  findUncovered,
  findOpenSlots,
  findVoterRisks,
  findLoneMasters,
  findSharedHosts,
  findGhosts,
  findImbalance,
];

export function checkUp({ nodes, settings }: ImportedCluster): Finding[] {
  const patient = { nodes, nodeTimeoutMs: nodeTimeoutMsOf(settings) };
  return CHECKS.flatMap((check) => check(patient));
}
