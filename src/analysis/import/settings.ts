import { distance } from 'fastest-levenshtein';
import { isIpAddress } from '../../engine/address';
import { LabError } from '../../engine/lab-error';
import { DEFAULT_CONFIG, type Config } from '../../engine/server/config';
import { SettingError } from '../../engine/server/setting-kinds';
import { findSetting, formatSetting, withSetting } from '../../engine/server/settings';
import { readRedisConf, type ConfDirective } from '../../run/script/redis-conf';
import { InputError } from '../input-error';
import type { Settings } from './imported';
import type { OtherLine } from './node-records';

export type Directive = ConfDirective;

/** What a cluster-enabled server's directives come to. */
export interface Server {
  readonly port: number;
  readonly announced: { readonly host: string; readonly port: number } | undefined;
  readonly boundHost: string | undefined;
  readonly settings: Settings;
}

export const DEFAULT_PORT = 6379;

/** Each takes only numbers or fixed words, so none can carry a password or a name into a twin. */
const KEPT = `cluster-node-timeout cluster-ping-interval cluster-replica-validity-factor
  cluster-migration-barrier cluster-allow-replica-migration cluster-require-full-coverage
  cluster-replica-no-failover cluster-allow-reads-when-down cluster-allow-pubsubshard-when-down
  repl-ping-replica-period repl-timeout repl-backlog-size repl-backlog-ttl repl-diskless-sync
  repl-diskless-sync-delay repl-diskless-sync-max-replicas min-replicas-to-write
  min-replicas-max-lag replica-serve-stale-data replica-read-only appendonly appendfsync save
  shutdown-timeout maxmemory maxmemory-policy`.split(/\s+/);

const SHORTEST_TO_MISSPELL = 15;

export const nodeTimeoutMsOf = (
  settings: Settings,
  otherwiseMs = DEFAULT_CONFIG['cluster-node-timeout'],
): number => Number(settings['cluster-node-timeout'] ?? otherwiseMs);

/** For a file that is embedded in another, `line` is where the other names it. */
export function confDirectives(text: string, line?: number): Directive[] {
  try {
    return readRedisConf(text).map((directive) => ({ ...directive, line: line ?? directive.line }));
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
    throw new InputError(line ?? Number(thrown.details.line), 'import.badConf');
  }
}

/** redis-server's `--name value…` arguments. One word may hold both, if it was quoted. */
export function commandLineDirectives(args: readonly string[], line: number): Directive[] {
  const groups: string[][] = [];
  for (const word of args) {
    if (word.startsWith('--')) groups.push(word.slice(2).split(/\s+/));
    else groups.at(-1)?.push(word);
  }
  return groups.map(([name = '', ...values]) => ({
    line,
    name: name.toLowerCase(),
    value: values.join(' ').replace(/^(""|'')$/, ''),
  }));
}

/** Lines of a redis.conf, or replies to CONFIG GET, that were pasted along with a list of nodes. */
export function directivesAmong(lines: readonly OtherLine[]): Directive[] {
  const bare = lines.map(({ text }) => text.replace(/^\d+[)#] |"|=> /g, ''));
  return lines.flatMap(({ line }, index) => {
    const [name = '', ...values] = bare[index]?.split(/ +/) ?? [];
    const isSetting = name.includes('-') && KEPT.includes(findSetting(name) ?? '');
    return isSetting ? { line, name, value: values.join(' ') || (bare[index + 1] ?? '') } : [];
  });
}

function applied(config: Config, { name, value, line }: Directive): Config {
  if (value.includes('$')) throw new InputError(line, 'import.unsetVariable', { name });
  try {
    return withSetting(config, name, value);
  } catch (thrown) {
    throw thrown instanceof SettingError
      ? new InputError(line, 'import.badSetting', { name })
      : thrown;
  }
}

/** Redis wouldn't start with it, and ignoring it would give the default in its place. */
function refuseMisspelling({ name: written, line }: Directive): void {
  const [stem = ''] = written.replace(/^-+/, '').split(/[=:,;]/);
  const name = [...KEPT, 'cluster-enabled'].find(
    (known) => known.length >= SHORTEST_TO_MISSPELL && distance(known, stem.slice(0, 60)) <= 2,
  );
  if (name) throw new InputError(line, 'import.misspelt', { name });
}

/** The last of each wins, but for `save`, whose lines add up until an empty one. */
export function readSettings(directives: readonly Directive[]): Settings {
  const settings: Record<string, string> = {};
  for (const directive of directives) {
    const name = findSetting(directive.name);
    if (name === undefined) refuseMisspelling(directive);
    if (name === undefined || !KEPT.includes(name)) continue;
    const value = formatSetting(applied(DEFAULT_CONFIG, { ...directive, name }), name);
    settings[name] =
      name === 'save' && value && settings.save ? `${settings.save} ${value}` : value;
  }
  return settings;
}

/** From `NAME=VALUE`. */
export function parseSetting(text: string): Settings {
  const [, name = '', value = ''] = /^([\w-]+)=(.*)$/.exec(text.trim()) ?? [];
  const settings = readSettings([{ name, value, line: 0 }]);
  if (Object.keys(settings).length === 0) throw new InputError(0, 'whatIf.badSetting', { text });
  return settings;
}

/** Undefined for a server that isn't cluster-enabled. */
export function readServer(directives: readonly Directive[]): Server | undefined {
  const last = (wanted: string): Directive | undefined =>
    directives.findLast(({ name }) => name === wanted);
  const enabled = last('cluster-enabled');
  if (!enabled) directives.filter(({ name }) => !findSetting(name)).forEach(refuseMisspelling);
  if (!enabled || !applied(DEFAULT_CONFIG, enabled)['cluster-enabled']) return undefined;
  const portOf = (name: string): number => {
    const directive = last(name);
    return directive ? applied(DEFAULT_CONFIG, { ...directive, name: 'port' }).port : 0;
  };
  const isTls = last('tls-cluster')?.value === 'yes';
  const port = (!isTls && portOf('port')) || portOf('tls-port') || DEFAULT_PORT;
  // An announced address is often left to a variable, and then the container's own will do.
  const host = last('cluster-announce-ip')?.value ?? '';
  const isPortKnown = !last('cluster-announce-port')?.value.includes('$');
  return {
    port,
    announced:
      isIpAddress(host) && isPortKnown
        ? { host, port: portOf('cluster-announce-port') || port }
        : undefined,
    boundHost: last('bind')
      ?.value.split(' ')
      .find((one) => isIpAddress(one) && !/^(0\.0\.0\.0|127\.0\.0\.1|::1?)$/.test(one)),
    settings: readSettings(directives),
  };
}
