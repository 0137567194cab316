import type { AnyStateMachine } from 'xstate';
import { clusterStateMachine } from './cluster/cluster-state-machine';
import { electionMachine } from './cluster/election-machine';
import { manualFailoverMachine } from './cluster/manual-failover-machine';
import { openSlotMachine } from './cluster/open-slot-machine';
import { peerMachine } from './cluster/peer-machine';
import { roleMachine } from './cluster/role-machine';
import { masterLinkMachine } from './replication/master-link-machine';
import { replicaSyncMachine } from './replication/replica-sync-machine';
import { migrateMachine } from './server/migrate-machine';
import type { RedisNode } from './server/node';
import { processMachine } from './server/process-machine';
import type { Chart, ChartName } from './simulation/chart';

export interface ChartInstance {
  /** The peer's ID, the replica's address or the slot, for a machine that a node has many of. */
  readonly key?: string | number;
  readonly chart: Chart<unknown>;
}

interface ChartKind {
  readonly machine: AnyStateMachine;
  instancesOf(node: RedisNode): ChartInstance[];
}

const single = (
  machine: AnyStateMachine,
  chartOf: (node: RedisNode) => Chart<unknown>,
): ChartKind => ({
  machine,
  instancesOf: (node) => [{ chart: chartOf(node) }],
});

/** Every machine that a node runs, for whoever draws or checks them. */
export const CHARTS: Record<ChartName, ChartKind> = {
  process: single(processMachine, (node) => node.process),
  role: single(roleMachine, ({ cluster }) => cluster.role),
  clusterState: single(clusterStateMachine, ({ cluster }) => cluster.state),
  peer: {
    machine: peerMachine,
    instancesOf: ({ cluster }) =>
      cluster.peers.slice(1).map(({ id, opinion }) => ({ key: id, chart: opinion })),
  },
  election: single(electionMachine, ({ cluster }) => cluster.election),
  manualFailover: single(manualFailoverMachine, ({ cluster }) => cluster.manualFailover),
  masterLink: single(masterLinkMachine, ({ replication }) => replication.masterLink),
  replicaSync: {
    machine: replicaSyncMachine,
    instancesOf: ({ replication }) =>
      [...replication.replicas.values()].map(({ address, sync }) => ({
        key: address,
        chart: sync,
      })),
  },
  openSlot: {
    machine: openSlotMachine,
    instancesOf: ({ cluster }) => [...cluster.openSlots].map(([key, chart]) => ({ key, chart })),
  },
  migrate: single(migrateMachine, (node) => node.migrate),
};
