import type { Bytes } from '../bytes';
import type { Db } from '../keyspace/db';
import type { Entry } from '../keyspace/keyspace';
import { readPayload, writePayload } from '../keyspace/payload';
import { OK, ReplyError, type Reply } from '../reply';
import type { Command } from '../simulation/packets';
import { Options } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, commandsWith, FIRST_KEY, grows, reads } from './define';
import { formatExpiry, LATEST_MS } from './expiry';
import { parseInteger } from './int64';
import { syntaxError } from './refusals';

function checkVacant(db: Db, key: Bytes, replace: boolean): void {
  if (!replace && db.get(key)) throw new ReplyError('BUSYKEY Target key name already exists.');
}

/** Stores a key that MIGRATE has brought, and returns the command that replicates it. */
export function restoreEntry(db: Db, key: Bytes, entry: Entry, replace: boolean): Command {
  checkVacant(db, key, replace);
  // The source may still hold the same entry.
  db.put(key, Object.freeze(entry));
  const { expiresAtMs } = entry;
  const command = ['RESTORE-ASKING', key, formatExpiry(expiresAtMs ?? 0), writePayload(entry)];
  if (replace) command.push('REPLACE');
  if (expiresAtMs !== undefined) command.push('ABSTTL');
  return command;
}

/** IDLETIME and FREQ are checked, and have no effect. */
function parseOptions(options: Options): Set<string> {
  const given = new Set<string>();
  const check = (most: number, message: string): void => {
    const value = parseInteger(options.value());
    if (value < 0 || value > most) throw new ReplyError(message);
  };
  for (const option of options) {
    if (option === 'idletime' && !given.has('freq')) {
      check(Infinity, 'ERR Invalid IDLETIME value, must be >= 0');
    } else if (option === 'freq' && !given.has('idletime')) {
      check(255, 'ERR Invalid FREQ value, must be >= 0 and <= 255');
    } else if (option !== 'replace' && option !== 'absttl') throw syntaxError();
    given.add(option);
  }
  return given;
}

function restore(call: Call, key: Bytes, ttlText: Bytes, payload: Bytes): Reply {
  const { db, args, command } = call;
  const given = parseOptions(new Options(args, 3));
  checkVacant(db, key, given.has('replace'));
  const ttlMs = parseInteger(ttlText);
  if (ttlMs < 0) throw new ReplyError('ERR Invalid TTL value, must be >= 0');
  const { value, paddingBytes } = readPayload(payload);
  const atMs = Math.min(ttlMs + (given.has('absttl') ? 0 : db.nowMs), LATEST_MS);
  if (ttlMs > 0 && db.hasPassed(atMs)) {
    if (db.delete(key)) call.replicateAs(['DEL', key]);
    return OK;
  }
  db.set(key, value, ttlMs > 0 ? atMs : undefined, paddingBytes);
  if (ttlMs > 0 && !given.has('absttl')) {
    call.replicateAs([...command.with(2, formatExpiry(atMs)), 'ABSTTL']);
  }
  return OK;
}

const SYNTAX = 'key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]';

export const DUMP_COMMANDS: readonly CommandSpec[] = [
  reads('dump', 2, 'key', ({ db }, key) => {
    const entry = db.get(key);
    return bulkOrNil(entry && writePayload(entry));
  }),
  grows('restore', -4, SYNTAX, restore),
  commandsWith(['write', 'denyoom', 'asking'], FIRST_KEY)('restore-asking', -4, SYNTAX, restore),
];
