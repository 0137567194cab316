import { addressOf } from '../address';
import { cloneNode } from '../clone-world';
import { sendToClusterState } from '../cluster/cluster-state';
import { clusterTick } from '../cluster/cron';
import { describeMyself } from '../cluster/membership';
import { createView } from '../cluster/node-table';
import { loadCluster, resumeDuties } from '../cluster/nodes-conf';
import { isMaster, myself } from '../cluster/view';
import { extras } from '../extras';
import { createKeyspace } from '../keyspace/keyspace';
import { askForAcks } from '../replication/master';
import { createReplication } from '../replication/stream';
import { createChart, stepChart, withCause, type TimerEvent } from '../simulation/chart';
import { clone } from '../simulation/clone';
import { closeAll } from '../simulation/network';
import { createRandom, randomBelow, type Random } from '../simulation/random';
import { schedule } from '../simulation/scheduler';
import { report, type Sim } from '../simulation/sim';
import { nowMs, nowSeconds, type World } from '../world';
import type { Config } from './config';
import { catchUp } from './event-loop';
import { isStopped, type RedisNode } from './node';
import { claimSlotsOfKeys, loadData, saveRdb, writeDiskAtExit } from './persistence';
import { processMachine, type ProcessAction, type ProcessEvent } from './process-machine';

const TICK_US = 100_000;
/** Redis sets its timer again after each round of work, so nodes' ticks drift against each other. */
const MOST_TICK_OVERRUN_US = 1000;

type Lasting =
  | 'address'
  | 'host'
  | 'port'
  | 'name'
  | 'startConfig'
  | 'hasConfigFile'
  | 'disk'
  | 'random'
  | 'process'
  | 'keyspace';

function freshMemory(world: World, config: Config, random: Random): Omit<RedisNode, Lasting> {
  return {
    pid: world.lastSequence + 1,
    startedMs: nowMs(world),
    config,
    tickUs: TICK_US + randomBelow(random, MOST_TICK_OVERRUN_US),
    // Nodes started by one script line would otherwise run their once-a-second work together.
    ticks: randomBelow(random, 10),
    savesOnExit: false,
    inbox: [],
    cluster: createView(random),
    replication: clone(createReplication(random)),
    clients: new Map(),
    migrate: createChart('idle', {}),
    migration: undefined,
    migrateLinks: new Map(),
    scripts: new Map(),
    luaRandom: undefined,
    changesSinceSave: 0,
    lastSaveSeconds: nowSeconds(world),
    stats: clone({
      commands: 0,
      connections: 0,
      errors: new Map(),
      expiredKeys: 0,
      evictedKeys: 0,
      keyspaceHits: 0,
      keyspaceMisses: 0,
    }),
  };
}

/** A stopped node with an empty disk. */
export function addNode(world: World, host: string, name: string, config: Config): RedisNode {
  const address = addressOf({ host, port: config.port });
  const random = createRandom(world.seed, address);
  const node = cloneNode({
    address,
    host,
    port: config.port,
    name,
    startConfig: config,
    hasConfigFile: false,
    disk: { nodesConf: undefined, rdb: undefined, aof: undefined },
    random,
    process: createChart('stopped', {}),
    keyspace: createKeyspace(),
    ...freshMemory(world, config, random),
  });
  world.nodes.set(address, node);
  return node;
}

export const startNode = (sim: Sim, node: RedisNode): void =>
  sendToProcess(sim, node, { type: 'start' });

/** SHUTDOWN or SIGTERM. It hands nothing over: to the cluster it is a kill like any other. */
export function requestShutdown(
  sim: Sim,
  node: RedisNode,
  { bySignal, now = false, save }: { bySignal: boolean; now?: boolean; save?: boolean | undefined },
): void {
  const delayMs = now || replicasHaveCaughtUp(node) ? 0 : node.config['shutdown-timeout'] * 1000;
  node.savesOnExit = save ?? node.config.save.length > 0;
  report(sim, {
    type: 'shutdownRequested',
    node: node.address,
    bySignal,
    waitsForReplicas: delayMs > 0,
  });
  sendToProcess(sim, node, { type: 'shutdown', delayMs });
}

export function replicasHaveCaughtUp({ replication }: RedisNode): boolean {
  // A replica's answer to GETACK doesn't count the GETACK itself, so only its next ACK will do.
  return [...replication.replicas.values()].every(
    ({ ackedOffset }) => ackedOffset >= replication.offset,
  );
}

export function sendToProcess(sim: Sim, node: RedisNode, event: ProcessEvent | TimerEvent): void {
  const isRestart = node.process.last !== undefined;
  const owner = { node: node.address, chart: 'process' } as const;
  const [chart, actions] = stepChart(sim, processMachine, node.process, event, owner);
  node.process = chart;
  const tell = (type: 'killed' | 'paused' | 'resumed'): void => {
    node.process = withCause(chart, report(sim, { type, node: node.address }));
  };
  const perform: Record<ProcessAction, () => void> = {
    boot: () => boot(sim, node, isRestart),
    crash: () => tell('killed'),
    freeze: () => tell('paused'),
    thaw() {
      tell('resumed');
      catchUp(sim, node);
    },
    askForAcks: () => askForAcks(node),
    exit() {
      if (node.savesOnExit) saveRdb(sim, node, false);
      const fact = report(sim, { type: 'shutDown', node: node.address, saved: node.savesOnExit });
      node.process = withCause(chart, fact);
    },
  };
  for (const action of actions) perform[action as ProcessAction]();
  if (actions.length === 0 || !isStopped(node)) return;
  writeDiskAtExit(node);
  closeAll(sim, node.address);
  node.clients.clear();
  node.inbox = [];
}

function boot(sim: Sim, node: RedisNode, isRestart: boolean): void {
  const { world } = sim;
  Object.assign(node, freshMemory(world, node.startConfig, node.random));
  const { address, pid, config, disk } = node;
  schedule(world, world.nowUs + 1 + randomBelow(node.random, TICK_US), {
    type: 'tick',
    node: address,
    pid,
  });

  const saved = config['cluster-enabled'] ? disk.nodesConf : undefined;
  if (saved) loadCluster(sim, node, saved);
  describeMyself(node);
  const nodeId = myself(node.cluster).id;
  world.identities.set(nodeId, address);
  const loadedFrom = config.appendonly ? disk.aof && 'aof' : disk.rdb && 'rdb';
  const data = loadedFrom && disk[loadedFrom];
  const keys = data?.keyspace.size ?? 0;
  const fact = report(sim, {
    type: 'started',
    node: address,
    nodeId,
    pid,
    isRestart,
    hadNodesConf: !!saved,
    asReplica: !isMaster(myself(node.cluster)),
    loadedFrom,
    keys,
  });
  node.process = withCause(node.process, fact);

  loadData(sim, node, data);
  if (isMaster(myself(node.cluster))) extras?.expireKeys(sim, node);
  if (!config['cluster-enabled']) return;
  if (saved) resumeDuties(sim, node, saved);
  claimSlotsOfKeys(sim, node);
  sendToClusterState(sim, node, { type: 'start' });
  // Redis's timer first fires at once, so a restarted node calls its peers before they call it.
  if (saved) clusterTick(sim, node);
}
