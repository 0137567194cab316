import type { ManualFailoverMode } from '../facts';
import type { RedisNode } from '../server/node';
import { stepChart, type TimerEvent } from '../simulation/chart';
import type { ConnectionId } from '../simulation/packets';
import { report, type Sim } from '../simulation/sim';
import { bumpEpoch } from './bump-epoch';
import { runElection } from './election';
import {
  manualFailoverMachine,
  type ManualFailoverAction,
  type ManualFailoverEvent,
} from './manual-failover-machine';
import { manualFailoverPhase } from './manual-failover-phase';
import { replaceMaster } from './role';
import { heartbeatFor, sendHeartbeat, sendOnLink } from './send';
import { findPeer, myMaster, myself, type Peer } from './view';

export function startManualFailover(sim: Sim, node: RedisNode, mode: ManualFailoverMode): void {
  report(sim, { type: 'manualFailoverAccepted', node: node.address, mode });
  if (mode === 'takeover') {
    bumpEpoch(sim, node, { reason: 'takeover' });
    return replaceMaster(sim, node);
  }
  sendToManualFailover(sim, node, { type: mode === 'force' ? 'failoverForce' : 'failover' });
}

export function hearMfstart(sim: Sim, node: RedisNode, sender: Peer, link: ConnectionId): void {
  if (sender.masterId !== myself(node.cluster).id) return;
  sendToManualFailover(sim, node, { type: 'mfstart', replica: sender.id });
  sendOnLink(sim, node, link, heartbeatFor(sim, node, 'PING', sender));
}

export function hearPausedOffset(sim: Sim, node: RedisNode, offset: number): void {
  sendToManualFailover(sim, node, { type: 'pausedOffset', offset });
  advanceManualFailover(sim, node);
}

/** The master keeps telling its frozen offset, and the replica keeps comparing it with its own. */
export function advanceManualFailover(sim: Sim, node: RedisNode): void {
  const { value, context, last } = node.cluster.manualFailover;
  const phase = manualFailoverPhase(value);
  if (phase === 'catchingUp') {
    sim.cause ??= last?.cause;
    sendToManualFailover(sim, node, { type: 'ownOffset', offset: node.replication.offset });
  }
  const replica = phase === 'pausingWrites' && findPeer(node.cluster, context.replica);
  if (replica) sendHeartbeat(sim, node, replica, 'PING');
}

export function sendToManualFailover(
  sim: Sim,
  node: RedisNode,
  event: ManualFailoverEvent | TimerEvent,
): void {
  const { cluster } = node;
  const owner = { node: node.address, chart: 'manualFailover' } as const;
  const [chart, actions] = stepChart(
    sim,
    manualFailoverMachine,
    cluster.manualFailover,
    event,
    owner,
  );
  cluster.manualFailover = chart;
  for (const action of actions) perform(sim, node, action as ManualFailoverAction);
}

function perform(sim: Sim, node: RedisNode, action: ManualFailoverAction): void {
  const { replica = '', masterOffset = 0 } = node.cluster.manualFailover.context;
  const { offset } = node.replication;
  switch (action) {
    case 'sendMfstart':
      return sendOnLink(sim, node, myMaster(node.cluster)?.link, { type: 'MFSTART' });
    case 'noteWritesPaused':
      report(sim, { type: 'writesPaused', node: node.address, replica, offset });
      return;
    case 'noteOffset':
      report(sim, { type: 'pausedOffsetHeard', node: node.address, offset: masterOffset });
      return;
    case 'standForElection':
      report(sim, { type: 'caughtUpForFailover', node: node.address, offset });
      return runElection(sim, node);
    case 'noteTimeout':
      report(sim, { type: 'manualFailoverTimedOut', node: node.address });
  }
}
