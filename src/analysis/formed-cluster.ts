import { range } from 'd3-array';
import { parseClusterNodes } from '../clients/cluster-nodes';
import { nodesConfText } from '../engine/cluster/node-lines';
import { Run } from '../run/run';
import type { Imported, ImportedCluster, ImportedServers } from './import/imported';
import { nodeTimeoutMsOf } from './import/settings';
import { InputError } from './input-error';
import { isLive, slotOwners } from './topology';
import { createCommand, madeUpHost, twinScript } from './twin';

const FEWEST_MASTERS = 3;

/**
 * The cluster to examine. A Compose file's nodes are joined as `redis-cli --cluster create` would
 * join them. A redis.conf is given to three masters and three replicas, each on a host of its own.
 * A page passes its own `finish`, to play a large cluster's creation in slices.
 */
export async function formCluster(
  imported: Imported,
  finish: (run: Run) => unknown = (run) => run.finish(),
): Promise<ImportedCluster> {
  if (imported.kind === 'cluster') return imported;
  const servers = imported.kind === 'conf' ? sixOf(imported) : imported;
  const { nodes, replicas, notes } = servers;
  if (nodes.length < FEWEST_MASTERS * (1 + replicas)) {
    throw new InputError(0, 'import.cannotForm', { nodes: nodes.length, replicas });
  }
  const settings = nodes[0]?.settings ?? {};
  // Roles reach the other nodes by heartbeat, which takes up to half a node timeout.
  const settle = `sleep ${nodeTimeoutMsOf(settings) / 1000}`;
  const script = `${twinScript(servers)}${createCommand(servers)}\n${settle}`;
  const run = await Run.open(script, { rewindable: false });
  await finish(run);
  const [first] = run.world.nodes.values();
  const formed = parseClusterNodes((first && nodesConfText(first)) ?? '');
  const currentEpoch = first?.cluster.currentEpoch ?? 0;
  return { kind: 'cluster', nodes: formed, currentEpoch, lastVoteEpoch: 0, settings, notes };
}

function sixOf(imported: ImportedServers): ImportedServers {
  const nodes = imported.nodes.flatMap((node) =>
    range(6).map((index) => ({ ...node, host: madeUpHost(index) })),
  );
  return { ...imported, nodes };
}

/** The twin, with time for a failover that was under way when the output was taken. */
export function settledScript(cluster: ImportedCluster): string {
  const seconds = Math.ceil(nodeTimeoutMsOf(cluster.settings) / 500) + 10;
  const isSettled = slotOwners(cluster.nodes).every(isLive);
  return twinScript(cluster) + (isSettled ? '' : `sleep ${seconds}\n`);
}
