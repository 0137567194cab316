import { addressOf } from '../address';
import type { Bytes } from '../bytes';
import { ReplyError, status, type Reply } from '../reply';
import { startMigration } from '../server/migrate';
import { resolveHost } from '../simulation/hosts';
import type { Command } from '../simulation/packets';
import { Options } from './arguments';
import type { Call, CommandSpec } from './command';
import { commandsWith } from './define';
import { parseInteger } from './int64';
import { notSimulatedError, syntaxError } from './refusals';

const FIRST_OPTION = 6;
const DEFAULT_TIMEOUT_MS = 1000;

function parseOptions(command: Command): {
  keys: readonly Bytes[];
  copy: boolean;
  replace: boolean;
} {
  const parsed = { keys: command.slice(3, 4), copy: false, replace: false };
  const options = new Options(command, FIRST_OPTION);
  let index = FIRST_OPTION;
  for (const option of options) {
    index++;
    if (option === 'copy' || option === 'replace') {
      parsed[option] = true;
    } else if (option === 'auth' || option === 'auth2') {
      throw notSimulatedError('MIGRATE with AUTH');
    } else if (option !== 'keys') {
      throw syntaxError();
    } else if (command[3] !== '') {
      throw new ReplyError(
        'ERR When using MIGRATE KEYS option, the key argument must be set to the empty string',
      );
    } else {
      return { ...parsed, keys: command.slice(index) };
    }
  }
  return parsed;
}

function keysOfMigrate(command: Command): readonly Bytes[] {
  const at = command.findIndex(
    (word, index) => index >= FIRST_OPTION && word.toLowerCase() === 'keys',
  );
  if (at < 0) return command.slice(3, 4);
  return command[3] === '' ? command.slice(at + 1) : [];
}

function migrate(
  { sim, node, client, db, command, nested }: Call,
  host: Bytes,
  port: Bytes,
): Reply | undefined {
  const { keys: names, copy, replace } = parseOptions(command);
  const timeoutMs = parseInteger(command[5] ?? '');
  const database = parseInteger(command[4] ?? '');
  if (nested) throw notSimulatedError('MIGRATE inside a transaction or script');
  const keys = names.flatMap((key) => {
    const entry = db.get(key);
    return entry ? { key, entry: Object.freeze(entry) } : [];
  });
  if (keys.length === 0) return status('NOKEY');
  if (database !== 0) {
    throw new ReplyError(
      'ERR Target instance replied with error: ERR SELECT is not allowed in cluster mode',
    );
  }
  const at = { host, port: Number.parseInt(port) || 0 };
  const outgoing = {
    target: resolveHost(sim.world, at.host, at.port) ?? addressOf(at),
    timeoutMs: timeoutMs > 0 ? timeoutMs : DEFAULT_TIMEOUT_MS,
    copy,
    startedUs: sim.world.nowUs,
  };
  client.blocked = { on: 'migrate', command };
  startMigration(sim, node, { client: client.id, keys, replace, outgoing });
  return undefined;
}

export const migrateCommand = (): CommandSpec =>
  commandsWith(['write'], keysOfMigrate)(
    'migrate',
    -6,
    'host port key|"" destination-db timeout [COPY] [REPLACE] [KEYS key [key ...]]',
    migrate,
  );
