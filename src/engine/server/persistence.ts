import { bindSlots } from '../cluster/node-table';
import { saveCluster } from '../cluster/nodes-conf';
import { markSlot } from '../cluster/open-slots';
import { ownerOf } from '../cluster/slot-map';
import { toSlotSet, type SlotRange } from '../cluster/slot-ranges';
import { importingFrom, isMaster, myself } from '../cluster/view';
import { createKeyspace, occupiedSlots, snapshot, type Keyspace } from '../keyspace/keyspace';
import { startBacklog } from '../replication/stream';
import { note, type Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import { isReplica, type RedisNode, type Snapshot } from './node';

export function rdbOf(node: RedisNode): Snapshot {
  const { backlog, replId, offset } = node.replication;
  return Object.freeze({ keyspace: snapshot(node), history: backlog && { replId, offset } });
}

export function saveRdb(sim: Sim, node: RedisNode, background: boolean): void {
  node.disk.rdb = rdbOf(node);
  node.changesSinceSave = 0;
  node.lastSaveSeconds = nowSeconds(sim.world);
  note(sim, { type: 'saved', node: node.address, background, keys: node.keyspace.size });
}

export function saveIfDue(sim: Sim, node: RedisNode): void {
  if (node.changesSinceSave === 0) return;
  const elapsedSeconds = nowSeconds(sim.world) - node.lastSaveSeconds;
  const isDue = node.config.save.some(
    ({ seconds, changes }) => elapsedSeconds > seconds && node.changesSinceSave >= changes,
  );
  if (isDue) saveRdb(sim, node, true);
}

export function writeAof(node: RedisNode): void {
  node.disk.aof = Object.freeze({ keyspace: snapshot(node), history: undefined });
}

/** Both files are written before each reply, and a killed process loses nothing that it wrote. */
export function writeDiskAtExit(node: RedisNode): void {
  if (node.config['cluster-enabled']) node.disk.nodesConf = saveCluster(node.cluster);
  if (node.config.appendonly) writeAof(node);
}

export function replaceKeyspace(sim: Sim, node: RedisNode, keyspace: Keyspace): void {
  const before = snapshot(node);
  node.keyspace = keyspace;
  for (const { watch } of node.clients.values()) if (watch) watch.touched = true;
  sim.outside.onKeyChange(sim, { type: 'replaced', node: node.address, before });
}

export function loadData(sim: Sim, node: RedisNode, data: Snapshot | undefined): void {
  const { replication } = node;
  if (data?.history) {
    replication.offset = data.history.offset;
    // A master may have served writes after the snapshot, so from there on it is another history.
    if (isMaster(myself(node.cluster))) {
      replication.previous = data.history;
      startBacklog(node);
    } else {
      replication.replId = data.history.replId;
    }
    replication.aloneSinceSeconds = nowSeconds(sim.world);
  }
  replaceKeyspace(sim, node, data?.keyspace ?? createKeyspace());
}

/** A master must account for every key that it loaded. */
export function claimSlotsOfKeys(sim: Sim, node: RedisNode): void {
  const { cluster } = node;
  if (isReplica(node)) return;
  const unassigned: SlotRange[] = [];
  for (const [slot] of occupiedSlots(node.keyspace)) {
    const owner = ownerOf(cluster.slots, slot);
    if (owner === myself(cluster).id || importingFrom(cluster, slot)) continue;
    if (owner) markSlot(sim, node, slot, { type: 'importing', peer: owner });
    else unassigned.push({ first: slot, last: slot });
  }
  bindSlots(cluster, toSlotSet(unassigned), myself(cluster));
}
