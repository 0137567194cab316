import type { Bytes } from '../bytes';
import { storedBytes } from '../keyspace/keyspace';
import { LIMITS } from '../limits';
import { array, bulk, integer, NIL, type Reply } from '../reply';
import type { RedisNode } from '../server/node';
import type { Command } from '../simulation/packets';
import type { Call, CommandFlag, CommandSpec, KeyPositions } from './command';
import { limitError } from './refusals';

/** Gets the first few arguments by position; all of them are in `call.args`. */
export type Handler = (call: Call, ...leading: Bytes[]) => Reply | undefined;

type Define = (
  name: string,
  arity: number,
  syntax: string,
  handler: Handler,
  keys?: CommandSpec['keys'],
) => CommandSpec;

const LEADING_ARGUMENTS = 5;

export const FIRST_KEY: KeyPositions = [1, 1, 1];
export const TWO_KEYS: KeyPositions = [1, 2, 1];
export const ALL_KEYS: KeyPositions = [1, -1, 1];

export function keysOf({ keys }: Pick<CommandSpec, 'keys'>, command: Command): readonly Bytes[] {
  if (typeof keys !== 'object') return keys?.(command) ?? [];
  const [first, last, step] = keys;
  const span = command.slice(first, (last < 0 ? command.length + last : last) + 1);
  return step === 1 ? span : span.filter((_, index) => index % step === 0);
}

/** Makes rows of the command table that share their flags and, unless told, their keys. */
export function commandsWith(
  flags: readonly CommandFlag[],
  usualKeys?: CommandSpec['keys'],
): Define {
  const [isRead, mayGrow] = [flags.includes('readonly'), flags.includes('denyoom')];
  return (name, arity, syntax, handler, keys = usualKeys) => {
    const run = (call: Call): Reply | undefined => {
      if (isRead) countLookups(call, keysOf({ keys }, call.command));
      if (mayGrow) checkCapacity(call.node);
      const reply = handler(call, ...call.args.slice(0, LEADING_ARGUMENTS));
      // MGET and random picks can repeat one large value without end.
      if (isRead && reply && replyBytes(reply) > LIMITS.replyBytes) {
        throw limitError('replyBytes', 'bytes in a reply');
      }
      return reply;
    };
    return { name, arity, syntax, flags, keys, run };
  };
}

function replyBytes(reply: Reply): number {
  if (reply.type === 'array') return reply.items.reduce((sum, item) => sum + replyBytes(item), 0);
  return reply.type === 'bulk' ? reply.text.length : 0;
}

function countLookups({ db, node }: Call, keys: readonly Bytes[]): void {
  for (const key of keys) node.stats[db.get(key) ? 'keyspaceHits' : 'keyspaceMisses']++;
}

// Checked before a command, as maxmemory is, so that none is left half done.
function checkCapacity({ keyspace }: RedisNode): void {
  if (keyspace.size > LIMITS.keys) throw limitError('keys', 'keys');
  if (storedBytes(keyspace) > LIMITS.dataBytes) {
    throw limitError('dataBytes', 'bytes of data on a node');
  }
}

export const reads = commandsWith(['readonly'], FIRST_KEY);
/** A write that needs no more memory. */
export const writes = commandsWith(['write'], FIRST_KEY);
export const grows = commandsWith(['write', 'denyoom'], FIRST_KEY);

export const bulks = (texts: Iterable<Bytes>): Reply => array(Array.from(texts, bulk));
export const bulkOrNil = (text: Bytes | undefined): Reply =>
  text === undefined ? NIL : bulk(text);
export const oneIf = (holds: unknown): Reply => integer(holds ? 1 : 0);

export const toPairs = (words: readonly Bytes[]): [Bytes, Bytes][] =>
  words.flatMap((word, index) => (index % 2 ? [] : [[word, words[index + 1] ?? '']]));
