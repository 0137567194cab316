import { cloneView } from './cluster/node-table';
import type { RedisNode } from './server/node';
import { clone, cloneMap, cloneWith } from './simulation/clone';
import type { World } from './world';

/** Spelt out, since V8 makes a slow dictionary of a generic copy with this many fields. */
export const cloneNode = (node: RedisNode): RedisNode => ({
  address: node.address,
  host: node.host,
  port: node.port,
  name: node.name,
  startConfig: node.startConfig,
  hasConfigFile: node.hasConfigFile,
  disk: clone(node.disk),
  random: clone(node.random),
  process: node.process,
  keyspace: clone(node.keyspace),
  pid: node.pid,
  startedMs: node.startedMs,
  config: node.config,
  tickUs: node.tickUs,
  ticks: node.ticks,
  savesOnExit: node.savesOnExit,
  inbox: node.inbox.slice(),
  cluster: cloneView(node.cluster),
  replication: clone(node.replication),
  clients: clone(node.clients),
  migrate: node.migrate,
  migration: clone(node.migration),
  migrateLinks: clone(node.migrateLinks),
  scripts: clone(node.scripts),
  luaRandom: node.luaRandom,
  changesSinceSave: node.changesSinceSave,
  lastSaveSeconds: node.lastSaveSeconds,
  stats: clone(node.stats),
});

/** Events and connections never change, and are too many and too short-lived to be worth freezing. */
export const cloneWorld = (world: World): World =>
  cloneWith(world, {
    events: world.events.slice(),
    nodes: cloneMap(world.nodes, cloneNode),
    network: cloneWith(world.network, { connections: new Map(world.network.connections) }),
  });
