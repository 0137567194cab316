import { splitAddress } from '../address';
import { isReplica, type RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import { backlogStart } from './stream';

type Field = [name: string, value: string | number];

function replicaFields({ replication, config }: RedisNode, seconds: number): Field[] {
  const { masterLink, offset, lastHeardSeconds, linkDownSinceSeconds } = replication;
  const { host, port } = splitAddress(masterLink.context.master ?? '');
  const isUp = masterLink.value === 'connected';
  const downSeconds = linkDownSinceSeconds === undefined ? -1 : seconds - linkDownSinceSeconds;
  return [
    ['master_host', host],
    ['master_port', port],
    ['master_link_status', isUp ? 'up' : 'down'],
    ['master_last_io_seconds_ago', isUp ? seconds - lastHeardSeconds : -1],
    ['master_sync_in_progress', Number(masterLink.value === 'sync')],
    ['slave_read_repl_offset', offset],
    ['slave_repl_offset', offset],
    ...(isUp ? [] : [['master_link_down_since_seconds', downSeconds] satisfies Field]),
    ['slave_priority', config['replica-priority']],
    ['slave_read_only', Number(config['replica-read-only'])],
    ['replica_announced', 1],
  ];
}

/** The Replication section of INFO. */
export function replicationInfo(sim: Sim, node: RedisNode): Field[] {
  const { replication, config } = node;
  const { replicas, previous, backlog, offset } = replication;
  const seconds = nowSeconds(sim.world);
  const needsReplicas = config['min-replicas-to-write'] > 0 && config['min-replicas-max-lag'] > 0;
  const attached = [...replicas.values()].map((replica, index): Field => {
    const { host, port } = splitAddress(replica.address);
    const lag = replica.sync.value === 'online' ? seconds - replica.ackedSeconds : 0;
    const state = `state=${replica.sync.value},offset=${replica.ackedOffset},lag=${lag}`;
    return [`slave${index}`, `ip=${host},port=${port},${state}`];
  });
  return [
    ['role', isReplica(node) ? 'slave' : 'master'],
    ...(isReplica(node) ? replicaFields(node, seconds) : []),
    ['connected_slaves', replicas.size],
    ...(needsReplicas
      ? [['min_slaves_good_slaves', replication.goodReplicas] satisfies Field]
      : []),
    ...attached,
    ['master_failover_state', 'no-failover'],
    ['master_replid', replication.replId],
    ['master_replid2', previous?.replId ?? '0'.repeat(40)],
    ['master_repl_offset', offset],
    ['second_repl_offset', previous ? previous.offset + 1 : -1],
    ['repl_backlog_active', Number(backlog !== undefined)],
    ['repl_backlog_size', config['repl-backlog-size']],
    ['repl_backlog_first_byte_offset', backlog ? backlogStart(node) + 1 : 0],
    ['repl_backlog_histlen', backlog ? offset - backlogStart(node) : 0],
  ];
}
