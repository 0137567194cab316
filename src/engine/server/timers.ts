import { sendToClusterState } from '../cluster/cluster-state';
import { sendToElection } from '../cluster/election';
import { sendToPeerMachine } from '../cluster/opinion';
import { findPeer } from '../cluster/view';
import { extras } from '../extras';
import type { Chart, TimerEvent } from '../simulation/chart';
import type { TimerOwner } from '../simulation/scheduler';
import type { Sim } from '../simulation/sim';
import type { RedisNode } from './node';
import { sendToProcess } from './process';

type Send = (sim: Sim, node: RedisNode, event: TimerEvent) => void;

/** Takes an `after` transition, unless its state has been left since the timer was set. */
export function fireTimer(sim: Sim, node: RedisNode, owner: TimerOwner, sequence: number): void {
  const fire = ({ timers }: Chart<unknown>, send: Send | undefined): void => {
    const timer = timers.find((each) => each.sequence === sequence);
    if (timer) send?.(sim, node, { type: timer.eventType } as TimerEvent);
  };
  const { cluster } = node;
  switch (owner.chart) {
    case 'process':
      return fire(node.process, sendToProcess);
    case 'migrate':
      return fire(node.migrate, extras?.sendToMigrate);
    case 'election':
      return fire(cluster.election, sendToElection);
    case 'manualFailover':
      return fire(cluster.manualFailover, extras?.sendToManualFailover);
    case 'clusterState':
      return fire(cluster.state, sendToClusterState);
    case 'peer': {
      const peer = findPeer(cluster, String(owner.key));
      return (
        peer && fire(peer.opinion, (_, __, event) => sendToPeerMachine(sim, node, peer, event))
      );
    }
  }
}
