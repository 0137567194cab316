// Settings as text: their names, and how each is read and shown.
import type { Config } from './config';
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
  type Setting,
} from './setting-kinds';

const port = whole(0, '65535');

const SETTINGS: { readonly [Name in Exclude<keyof Config, 'inert'>]: Setting<Config[Name]> } = {
  port,
  bind: text(),
  hz: clamped(whole(), 1, 500),
  'dynamic-hz': flag,
  'cluster-enabled': flag,
  'cluster-config-file': text(),
  'cluster-node-timeout': whole(0, LONG_MAX),
  'cluster-ping-interval': whole(0, LONG_MAX),
  'cluster-port': port,
  'cluster-replica-validity-factor': whole(),
  'cluster-migration-barrier': whole(),
  'cluster-allow-replica-migration': flag,
  'cluster-require-full-coverage': flag,
  'cluster-replica-no-failover': flag,
  'cluster-allow-reads-when-down': flag,
  'cluster-allow-pubsubshard-when-down': flag,
  'cluster-link-sendbuf-limit': memory(),
  'cluster-preferred-endpoint-type': oneOf(['ip', 'hostname', 'unknown-endpoint']),
  'cluster-announce-ip': text(),
  'cluster-announce-hostname': text(
    /^[a-z\d.-]*$/i,
    'Hostnames may only contain alphanumeric characters, hyphens or dots',
  ),
  'cluster-announce-human-nodename': text(
    /^[^\s,=]*$/,
    'Announced human node name contained invalid character',
  ),
  'cluster-announce-port': port,
  'cluster-announce-tls-port': port,
  'cluster-announce-bus-port': port,
  'repl-ping-replica-period': whole(1),
  'repl-timeout': whole(1),
  'repl-backlog-size': clamped(memory(1), 16_384),
  'repl-backlog-ttl': whole(0, LONG_MAX),
  'repl-diskless-sync': flag,
  'repl-diskless-sync-delay': whole(),
  'repl-diskless-sync-max-replicas': whole(),
  'repl-diskless-load': oneOf(['disabled', 'on-empty-db', 'swapdb']),
  'min-replicas-to-write': whole(),
  'min-replicas-max-lag': whole(),
  'replica-serve-stale-data': flag,
  'replica-read-only': flag,
  'replica-priority': whole(),
  'client-output-buffer-limit': outputLimits,
  appendonly: flag,
  appendfsync: oneOf(['everysec', 'always', 'no']),
  save: savePoints,
  'shutdown-timeout': whole(),
  maxmemory: memory(),
  'maxmemory-policy': oneOf([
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

const settings = new Map<string, Setting<unknown>>(Object.entries(SETTINGS));
const inertDefaults = new Map([...INERT_SETTINGS, ...INERT_FIXED_SETTINGS]);
const fixed = new Set([
  'cluster-enabled',
  'cluster-config-file',
  'cluster-port',
  ...INERT_FIXED_SETTINGS.map(([name]) => name),
]);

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
