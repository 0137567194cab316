import type { Bytes } from '../bytes';
import { OK, ReplyError, type Reply } from '../reply';
import { applyConfig } from '../server/reconfigure';
import { SettingError } from '../server/setting-kinds';
import {
  findSetting,
  formatSetting,
  isFixedSetting,
  settingNames,
  withSetting,
} from '../server/settings';
import { quotable } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulks, commandsWith, toPairs } from './define';
import { matchesGlob } from './glob';
import { notSimulatedError, syntaxError } from './refusals';

const PROTECTED = new Set(['dir', 'dbfilename']);
const HIDDEN = 'cluster-ping-interval';

function get({ node, args }: Call): Reply {
  const found = new Map<string, string>();
  for (const pattern of args) {
    const exact = findSetting(pattern);
    const matches = settingNames().filter(
      (name) => name !== HIDDEN && matchesGlob(pattern.toLowerCase(), name),
    );
    if (exact) found.set(pattern, exact);
    else for (const name of matches) found.set(name, findSetting(name) ?? name);
  }
  return bulks([...found].flatMap(([shown, name]) => [shown, formatSetting(node.config, name)]));
}

const failure = (given: Bytes, reason: string): ReplyError =>
  new ReplyError(
    `ERR CONFIG SET failed (possibly related to argument '${quotable(given)}') - ${reason}`,
  );

function checkNames(pairs: readonly [Bytes, Bytes][]): string[] {
  const names: string[] = [];
  for (const [given] of pairs) {
    const name = findSetting(given);
    if (!name)
      throw new ReplyError(
        `ERR Unknown option or number of arguments for CONFIG SET - '${quotable(given)}'`,
      );
    if (PROTECTED.has(name)) throw failure(given, "can't set protected config");
    if (isFixedSetting(name)) throw failure(given, "can't set immutable config");
    if (names.includes(name)) throw failure(given, 'duplicate parameter');
    names.push(name);
  }
  return names;
}

/** All or nothing. */
function set({ sim, node, args }: Call): Reply {
  if (args.length % 2 !== 0) throw syntaxError();
  const pairs = toPairs(args);
  let { config } = node;
  for (const [index, name] of checkNames(pairs).entries()) {
    const [given = '', value = ''] = pairs[index] ?? [];
    try {
      config = withSetting(config, name, value);
    } catch (thrown) {
      throw thrown instanceof SettingError ? failure(given, thrown.message) : thrown;
    }
  }
  if (config.port !== node.port) throw notSimulatedError('Changing the port of a running node');
  applyConfig(sim, node, config);
  return OK;
}

function resetStats({ node: { stats, cluster, replication } }: Call): Reply {
  const counters = {
    commands: 0,
    connections: 0,
    expiredKeys: 0,
    evictedKeys: 0,
    keyspaceHits: 0,
    keyspaceMisses: 0,
  };
  Object.assign(stats, counters, { errors: new Map() });
  Object.assign(cluster, { messagesSent: {}, messagesReceived: {}, linksOverLimit: 0 });
  replication.syncCounts = { full: 0, partialOk: 0, partialError: 0 };
  return OK;
}

export function configCommands(): CommandSpec[] {
  const define = commandsWith(['stale', 'noscript']);
  return [
    define('config|get', -3, 'parameter [parameter ...]', get),
    define('config|set', -4, 'parameter value [parameter value ...]', set),
    define('config|resetstat', 2, '', resetStats),
    define('config|rewrite', 2, '', ({ node }) => {
      if (!node.hasConfigFile)
        throw new ReplyError('ERR The server is running without a config file');
      node.startConfig = node.config;
      return OK;
    }),
  ];
}
