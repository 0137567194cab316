export const BUS_PORT_OFFSET = 10_000;

export interface SavePoint {
  readonly seconds: number;
  readonly changes: number;
}

export type OutputLimits = Readonly<
  Record<
    'normal' | 'slave' | 'pubsub',
    { hardBytes: number; softBytes: number; softSeconds: number }
  >
>;

const MB = 2 ** 20;

const DEFAULTS = {
  port: 6379,
  bind: '* -::*',
  hz: 10,
  'dynamic-hz': true,
  'cluster-enabled': false,
  'cluster-config-file': 'nodes.conf',
  'cluster-node-timeout': 15_000,
  'cluster-ping-interval': 0,
  'cluster-port': 0,
  'cluster-replica-validity-factor': 10,
  'cluster-migration-barrier': 1,
  'cluster-allow-replica-migration': true,
  'cluster-require-full-coverage': true,
  'cluster-replica-no-failover': false,
  'cluster-allow-reads-when-down': false,
  'cluster-allow-pubsubshard-when-down': true,
  'cluster-link-sendbuf-limit': 0,
  'cluster-preferred-endpoint-type': 'ip' as 'ip' | 'hostname' | 'unknown-endpoint',
  'cluster-announce-ip': '',
  'cluster-announce-hostname': '',
  'cluster-announce-human-nodename': '',
  'cluster-announce-port': 0,
  'cluster-announce-tls-port': 0,
  'cluster-announce-bus-port': 0,
  'repl-ping-replica-period': 10,
  'repl-timeout': 60,
  'repl-backlog-size': MB,
  'repl-backlog-ttl': 3600,
  'repl-diskless-sync': true,
  'repl-diskless-sync-delay': 5,
  'repl-diskless-sync-max-replicas': 0,
  'repl-diskless-load': 'disabled',
  'min-replicas-to-write': 0,
  'min-replicas-max-lag': 10,
  'replica-serve-stale-data': true,
  'replica-read-only': true,
  'replica-priority': 100,
  'client-output-buffer-limit': {
    normal: { hardBytes: 0, softBytes: 0, softSeconds: 0 },
    slave: { hardBytes: 256 * MB, softBytes: 64 * MB, softSeconds: 60 },
    pubsub: { hardBytes: 32 * MB, softBytes: 8 * MB, softSeconds: 60 },
  } as OutputLimits,
  appendonly: false,
  appendfsync: 'everysec',
  save: [
    { seconds: 3600, changes: 1 },
    { seconds: 300, changes: 100 },
    { seconds: 60, changes: 10_000 },
  ] as readonly SavePoint[],
  'shutdown-timeout': 10,
  maxmemory: 0,
  'maxmemory-policy': 'noeviction',
  /** The settings of inert-settings.ts that have been given a value. */
  inert: {} as Readonly<Record<string, string>>,
};

/** By Redis's directive names. Immutable: a change replaces it. */
export type Config = Readonly<typeof DEFAULTS>;

export const DEFAULT_CONFIG: Config = Object.freeze(DEFAULTS);

export const busPortOf = (config: Config): number =>
  config['cluster-port'] || config.port + BUS_PORT_OFFSET;
