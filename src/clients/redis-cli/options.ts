import type { Bytes } from '../../engine/bytes';
import { LabError } from '../../engine/lab-error';
import type { Command } from '../../engine/simulation/packets';
import type { OutputFormat } from './session';

export interface CliOptions {
  host: string;
  port: number;
  followsRedirects: boolean;
  format: OutputFormat;
  count: number;
  intervalUs: number;
  database: number;
  hasPassword: boolean;
  warnsOfPassword: boolean;
  mode: 'command' | 'scan' | 'cluster' | 'version' | 'help';
  pattern: Bytes | undefined;
  scanCount: number;
  /** What follows the options: a command, or the cluster manager's arguments. */
  rest: Command;
}

type Changes = Partial<CliOptions>;

export const PASSWORD_WARNING =
  "Warning: Using a password with '-a' or '-u' option on the command line interface may not be safe.\n";

/** As C reads a number: whatever doesn't start with one is 0. */
export const leadingInteger = (text: string): number => parseInt(text, 10) || 0;

function readUri(uri: string): Changes {
  const parts = /^redis:\/\/(.*@)?(\[[^\]]*\]|[^:/]*)(?::(\d+))?(?:\/(\d*))?$/i.exec(uri);
  if (!parts) throw new LabError('redisCli.badUri', { uri });
  const [, credentials, host, port = 6379, database = 0] = parts;
  return {
    host: host?.replace(/[[\]]/g, '') || '127.0.0.1',
    port: Number(port),
    database: Number(database),
    hasPassword: credentials !== undefined,
  };
}

const SWITCHES = new Map<string, Changes>([
  ['-c', { followsRedirects: true }],
  ['--raw', { format: 'raw' }],
  ['--no-raw', { format: 'standard' }],
  ['--csv', { format: 'csv' }],
  ['--scan', { mode: 'scan' }],
  ['--no-auth-warning', { warnsOfPassword: false }],
  ['-v', { mode: 'version' }],
  ['--version', { mode: 'version' }],
  ['--help', { mode: 'help' }],
  ...['-2', '-4', '-6', '--verbose'].map((flag): [string, Changes] => [flag, {}]),
]);

const WITH_VALUE = new Map<string, (value: string) => Changes>([
  ['-h', (host) => ({ host })],
  ['-p', (port) => ({ port: leadingInteger(port) })],
  ['-u', readUri],
  ['-n', (database) => ({ database: leadingInteger(database) })],
  ['-r', (count) => ({ count: leadingInteger(count) })],
  ['-i', (seconds) => ({ intervalUs: Math.round((parseFloat(seconds) || 0) * 1e6) })],
  ['-a', () => ({ hasPassword: true })],
  ['--pass', () => ({ hasPassword: true })],
  ['--user', () => ({})],
  // It bounds only the connecting, and the terminal reaches every node.
  ['-t', () => ({})],
  ['--pattern', (pattern) => ({ pattern })],
  ['--count', (count) => ({ scanCount: leadingInteger(count) })],
]);

const UNSIMULATED =
  /^-([3sxXdDe]|-(askpass|tls.*|sni|cacert.*|insecure|cert|key|quoted-.+|json|show-pushes|stat|latency.*|lru-test|replica|slave|(functions-)?rdb|pipe.*|(big|mem|hot)keys.*|keystats.*|cursor|top|intrinsic-latency|eval|ldb.*))$/;

/** A string is redis-cli's own complaint. */
export function readOptions(words: readonly Bytes[], onTerminal: boolean): CliOptions | string {
  const options: CliOptions = {
    host: '127.0.0.1',
    port: 6379,
    followsRedirects: false,
    format: onTerminal ? 'standard' : 'raw',
    count: 1,
    intervalUs: 0,
    database: 0,
    hasPassword: false,
    warnsOfPassword: true,
    mode: 'command',
    pattern: undefined,
    scanCount: 10,
    rest: [],
  };
  let at = 0;
  for (let flag = words[0]; flag?.startsWith('-'); flag = words[++at]) {
    if (/^--cluster(-|$)/.test(flag) && words.includes('--cluster', at)) {
      const start = words.indexOf('--cluster', at);
      const rest = [...words.slice(start + 1), ...words.slice(at, start)];
      return { ...options, mode: 'cluster', rest };
    }
    if (UNSIMULATED.test(flag)) throw new LabError('redisCli.unsimulatedOption', { flag });
    const read = WITH_VALUE.get(flag);
    const value = read && words[++at];
    const changes = value === undefined ? SWITCHES.get(flag) : read?.(value);
    if (!changes && flag === '-h') return { ...options, mode: 'help' };
    if (!changes) return `Unrecognized option or bad number of args for: '${flag}'`;
    Object.assign(options, changes);
    if (options.port < 0 || options.port > 65535) return 'Invalid server port.';
  }
  return { ...options, rest: words.slice(at) };
}
