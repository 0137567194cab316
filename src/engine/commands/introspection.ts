import type { Bytes } from '../bytes';
import { encodingOf } from '../keyspace/encoding';
import { entryBytes } from '../keyspace/keyspace';
import { error, integer, NIL, ReplyError, type Reply } from '../reply';

import { Options, parseChoice } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, bulks, commandsWith } from './define';
import { parseInteger } from './int64';
import { notSimulatedError, syntaxError } from './refusals';
import { allCommands, fitsArity, keysOf, tableName } from './table';
import { unsimulatedName } from './unsimulated';

function memoryUsage({ db, args }: Call, key: Bytes): Reply {
  const options = new Options(args, 1);
  for (const option of options) {
    parseChoice(option, 'samples');
    if (parseInteger(options.value()) < 0) throw syntaxError();
  }
  const entry = db.get(key);
  return entry ? integer(entryBytes(key, entry)) : NIL;
}

function getKeys({ args }: Call): Reply {
  const unsimulated = unsimulatedName(args);
  if (unsimulated) throw notSimulatedError(unsimulated);
  const spec = allCommands().get(tableName(args));
  if (!spec) throw new ReplyError('ERR Invalid command specified');
  if (!spec.keys || spec.flags.includes('pubsub')) {
    throw new ReplyError('ERR The command has no key arguments');
  }
  if (!fitsArity(spec, args)) {
    throw new ReplyError('ERR Invalid number of arguments specified for command');
  }
  const keys = keysOf(spec, args);
  if (keys.length > 0 || spec.name.startsWith('eval')) return bulks(keys);
  throw new ReplyError('ERR Invalid arguments specified for command');
}

/** Given before routing or queueing, as DEBUG is off by default. */
const inspectsKey = commandsWith(['readonly'], [2, 2, 1]);
const inspectsTable = commandsWith(['stale']);

export const INTROSPECTION_COMMANDS: readonly CommandSpec[] = [
  inspectsKey('memory|usage', -3, 'key [SAMPLES count]', memoryUsage),
  inspectsKey('object|encoding', 3, 'key', ({ db }, key) => {
    const entry = db.get(key);
    return bulkOrNil(entry && encodingOf(entry.value));
  }),
  inspectsTable('command|getkeys', -3, 'command [arg [arg ...]]', getKeys),
  inspectsTable('command|count', 2, '', () =>
    integer(new Set([...allCommands().keys()].map((name) => name.split('|')[0])).size),
  ),
  inspectsTable('command|list', -2, '', ({ args }) => {
    if (args.length > 0) throw notSimulatedError('COMMAND LIST with a filter');
    return bulks(allCommands().keys());
  }),
  commandsWith(['noscript', 'stale'])('debug', -2, '', () => error(DEBUG_REFUSAL)),
];

export const DEBUG_REFUSAL =
  'ERR DEBUG command not allowed. If the enable-debug-command option is set to "local", you can run it from a local connection, otherwise you need to set this option in the configuration file, and then restart the server.';
