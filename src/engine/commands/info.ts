import { allEntries } from '../keyspace/keyspace';
import { STARTUP_BYTES, usedMemoryBytes } from '../keyspace/memory';
import { replicationInfo } from '../replication/info';
import { bulk, type Reply } from '../reply';
import { isSubscribed } from '../server/clients';
import type { RedisNode } from '../server/node';
import { nowMs, START_UNIX_MS } from '../world';
import type { Call, CommandSpec } from './command';
import { commandsWith } from './define';
import { subscribedNames } from './pubsub';

export const REDIS_VERSION = '7.4.7';

type Fields = Record<string, string | number>;

const TTL_SAMPLES = 1000;

export const serverMode = (node: RedisNode): string =>
  node.config['cluster-enabled'] ? 'cluster' : 'standalone';

function humanBytes(bytes: number): string {
  const power = [1, 2, 3, 4, 5].findLast((exponent) => bytes >= 1024 ** exponent);
  return power ? `${(bytes / 1024 ** power).toFixed(2)}${'BKMGTP'[power]}` : `${bytes}B`;
}

function server({ sim, node }: Call): Fields {
  const uptimeSeconds = Math.floor((nowMs(sim.world) - node.startedMs) / 1000);
  return {
    redis_version: REDIS_VERSION,
    redis_mode: serverMode(node),
    arch_bits: 64,
    process_id: node.pid,
    tcp_port: node.port,
    server_time_usec: START_UNIX_MS * 1000 + sim.world.nowUs,
    uptime_in_seconds: uptimeSeconds,
    uptime_in_days: Math.floor(uptimeSeconds / 86400),
    hz: node.config.hz,
    configured_hz: node.config.hz,
  };
}

function clients({ node }: Call): Fields {
  const all = [...node.clients.values()];
  return {
    connected_clients: all.length,
    blocked_clients: all.filter(({ blocked }) => blocked).length,
    pubsub_clients: all.filter(isSubscribed).length,
    watching_clients: all.filter(({ watch }) => watch).length,
  };
}

const memory = ({ node }: Call): Fields => ({
  used_memory: usedMemoryBytes(node),
  used_memory_human: humanBytes(usedMemoryBytes(node)),
  used_memory_startup: STARTUP_BYTES,
  used_memory_dataset: node.keyspace.bytes,
  number_of_cached_scripts: node.scripts.size,
  maxmemory: node.config.maxmemory,
  maxmemory_human: humanBytes(node.config.maxmemory),
  maxmemory_policy: node.config['maxmemory-policy'],
});

// Loading and saving take no simulated time, and never fail.
const persistence = ({ node }: Call): Fields => ({
  loading: 0,
  rdb_changes_since_last_save: node.changesSinceSave,
  rdb_bgsave_in_progress: 0,
  rdb_last_save_time: START_UNIX_MS / 1000 + node.lastSaveSeconds,
  rdb_last_bgsave_status: 'ok',
  aof_enabled: Number(node.config.appendonly),
  aof_rewrite_in_progress: 0,
  aof_last_write_status: 'ok',
});

const stats = ({ node, node: { stats, replication } }: Call): Fields => ({
  total_connections_received: stats.connections,
  total_commands_processed: stats.commands,
  sync_full: replication.syncCounts.full,
  sync_partial_ok: replication.syncCounts.partialOk,
  sync_partial_err: replication.syncCounts.partialError,
  expired_keys: stats.expiredKeys,
  evicted_keys: stats.evictedKeys,
  keyspace_hits: stats.keyspaceHits,
  keyspace_misses: stats.keyspaceMisses,
  pubsub_channels: subscribedNames(node, 'channels').length,
  pubsub_patterns: subscribedNames(node, 'patterns').length,
  pubsubshard_channels: subscribedNames(node, 'shardChannels').length,
  total_error_replies: [...stats.errors.values()].reduce((sum, count) => sum + count, 0),
});

function errorstats({ node: { stats } }: Call): Fields {
  const codes = [...stats.errors.keys()].sort();
  return Object.fromEntries(
    codes.map((code) => [`errorstat_${code}`, `count=${stats.errors.get(code)}`]),
  );
}

function keyspace({ node, db }: Call): Fields {
  const { size, volatileCount } = node.keyspace;
  let [sampled, totalMs] = [0, 0];
  for (const [, { expiresAtMs }] of allEntries(node.keyspace)) {
    if (sampled === Math.min(volatileCount, TTL_SAMPLES)) break;
    if (expiresAtMs === undefined) continue;
    sampled++;
    totalMs += Math.max(0, expiresAtMs - db.nowMs);
  }
  const averageMs = Math.floor(totalMs / (sampled || 1));
  return size
    ? { db0: `keys=${size},expires=${volatileCount},avg_ttl=${averageMs},subexpiry=0` }
    : {};
}

const SECTIONS: Record<string, (call: Call) => Fields> = {
  Server: server,
  Clients: clients,
  Memory: memory,
  Persistence: persistence,
  Stats: stats,
  Replication: ({ sim, node }) => Object.fromEntries(replicationInfo(sim, node)),
  CPU: () => ({}),
  Modules: () => ({}),
  Errorstats: errorstats,
  Cluster: ({ node }) => ({ cluster_enabled: Number(node.config['cluster-enabled']) }),
  Keyspace: keyspace,
};

function info(call: Call): Reply {
  const asked = call.args.map((name) => name.toLowerCase());
  const wantsAll =
    asked.length === 0 || asked.some((name) => /^(all|default|everything)$/.test(name));
  const sections = Object.entries(SECTIONS)
    .filter(([title]) => wantsAll || asked.includes(title.toLowerCase()))
    .map(([title, read]) => {
      const lines = Object.entries(read(call)).map(([name, value]) => `${name}:${value}\r\n`);
      return `# ${title}\r\n${lines.join('')}`;
    });
  return bulk(sections.join('\r\n'));
}

export const INFO_COMMANDS: readonly CommandSpec[] = [
  commandsWith(['stale'])('info', -1, '[section [section ...]]', info),
];
