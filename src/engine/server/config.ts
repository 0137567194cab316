import { INERT_FIXED_SETTINGS, INERT_SETTINGS } from './inert-settings';
import {
  clamped,
  flag,
  LONG_MAX,
  memory,
  oneOf,
  outputLimits,
  savePoints,
  text,
  whole,
} from './setting-kinds';
import type { Setting } from './setting-kinds';

export const BUS_PORT_OFFSET = 10_000;

const port = (initial: number): Setting<number> => whole(initial, 0, '65535');

const SETTINGS = {
  port: port(6379),
  bind: text('* -::*'),
  hz: clamped(whole(10), 1, 500),
  'dynamic-hz': flag(true),
  'cluster-enabled': flag(false),
  'cluster-config-file': text('nodes.conf'),
  'cluster-node-timeout': whole(15_000, 0, LONG_MAX),
  'cluster-ping-interval': whole(0, 0, LONG_MAX),
  'cluster-port': port(0),
  'cluster-replica-validity-factor': whole(10),
  'cluster-migration-barrier': whole(1),
  'cluster-allow-replica-migration': flag(true),
  'cluster-require-full-coverage': flag(true),
  'cluster-replica-no-failover': flag(false),
  'cluster-allow-reads-when-down': flag(false),
  'cluster-allow-pubsubshard-when-down': flag(true),
  'cluster-link-sendbuf-limit': memory(0),
  'cluster-preferred-endpoint-type': oneOf('ip', ['ip', 'hostname', 'unknown-endpoint']),
  'cluster-announce-ip': text(''),
  'cluster-announce-hostname': text(
    '',
    /^[a-z\d.-]*$/i,
    'Hostnames may only contain alphanumeric characters, hyphens or dots',
  ),
  'cluster-announce-human-nodename': text(
    '',
    /^[^\s,=]*$/,
    'Announced human node name contained invalid character',
  ),
  'cluster-announce-port': port(0),
  'cluster-announce-tls-port': port(0),
  'cluster-announce-bus-port': port(0),
  'repl-ping-replica-period': whole(10, 1),
  'repl-timeout': whole(60, 1),
  'repl-backlog-size': clamped(memory(2 ** 20, 1), 16_384),
  'repl-backlog-ttl': whole(3600, 0, LONG_MAX),
  'repl-diskless-sync': flag(true),
  'repl-diskless-sync-delay': whole(5),
  'repl-diskless-sync-max-replicas': whole(0),
  'repl-diskless-load': oneOf('disabled', ['disabled', 'on-empty-db', 'swapdb']),
  'min-replicas-to-write': whole(0),
  'min-replicas-max-lag': whole(10),
  'replica-serve-stale-data': flag(true),
  'replica-read-only': flag(true),
  'replica-priority': whole(100),
  'client-output-buffer-limit': outputLimits('normal 0 0 0 slave 256mb 64mb 60 pubsub 32mb 8mb 60'),
  appendonly: flag(false),
  appendfsync: oneOf('everysec', ['everysec', 'always', 'no']),
  save: savePoints('3600 1 300 100 60 10000'),
  'shutdown-timeout': whole(10),
  maxmemory: memory(0),
  'maxmemory-policy': oneOf('noeviction', [
    'volatile-lru',
    'volatile-lfu',
    'volatile-random',
    'volatile-ttl',
    'allkeys-lru',
    'allkeys-lfu',
    'allkeys-random',
    'noeviction',
  ]),
};

/** By Redis's directive names. Immutable: a change replaces it. */
export type Config = {
  readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'];
} & { readonly inert: Readonly<Record<string, string>> };

const settings = new Map<string, Setting<unknown>>(Object.entries(SETTINGS));
const inertDefaults = new Map([...INERT_SETTINGS, ...INERT_FIXED_SETTINGS]);
const fixed = new Set([
  'cluster-enabled',
  'cluster-config-file',
  'cluster-port',
  ...INERT_FIXED_SETTINGS.map(([name]) => name),
]);

export const DEFAULT_CONFIG = Object.freeze({
  ...Object.fromEntries([...settings].map(([name, { initial }]) => [name, initial])),
  inert: {},
}) as Config;

/** Those that once said "slave" still answer to that name. */
const OLDER_NAMES = [
  'cluster-slave-no-failover',
  'cluster-slave-validity-factor',
  'min-slaves-max-lag',
  'min-slaves-to-write',
  'repl-ping-slave-period',
  'slave-priority',
  'slave-read-only',
  'slave-serve-stale-data',
];

export const settingNames = (): string[] => [
  ...settings.keys(),
  ...inertDefaults.keys(),
  ...OLDER_NAMES,
];

/** Today's name for a setting, given in any case or by its older name. Undefined if there is none. */
export function findSetting(given: string): string | undefined {
  const name = given.toLowerCase().replace('slave', 'replica').replace('ziplist', 'listpack');
  return settings.has(name) || inertDefaults.has(name) ? name : undefined;
}

export const isFixedSetting = (name: string): boolean => fixed.has(name);

const valueOf = (config: Config, name: string): unknown => config[name as keyof Config];

export function formatSetting(config: Config, name: string): string {
  const setting = settings.get(name);
  return setting
    ? setting.format(valueOf(config, name))
    : (config.inert[name] ?? inertDefaults.get(name) ?? '');
}

/** `name` comes from `findSetting`. Throws `SettingError` for a bad value. */
export function withSetting(config: Config, name: string, value: string): Config {
  const setting = settings.get(name);
  const change = setting
    ? { [name]: setting.parse(value, valueOf(config, name)) }
    : { inert: { ...config.inert, [name]: value } };
  return Object.freeze({ ...config, ...change });
}

export const busPortOf = (config: Config): number =>
  config['cluster-port'] || config.port + BUS_PORT_OFFSET;
