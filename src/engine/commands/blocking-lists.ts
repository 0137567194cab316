import type { Bytes } from '../bytes';
import { NIL, ReplyError, type Reply } from '../reply';
import { nowMs } from '../world';
import { parseChoice } from './arguments';
import type { Call, CommandSpec } from './command';
import { bulks, grows, TWO_KEYS, writes, type Handler } from './define';
import { parseDouble } from './floats';
import { lmove, popItems, type End } from './lists';

function parseTimeoutMs(seconds: Bytes): number {
  const ms = Math.ceil(parseDouble(seconds, 'ERR timeout is not a float or out of range') * 1000);
  if (ms >= 2 ** 63) throw new ReplyError('ERR timeout is out of range');
  if (ms < 0) throw new ReplyError('ERR timeout is negative');
  return ms;
}

/** Serves the first of the keys that holds a list, or blocks the client until one does. */
function whenFilled(
  { sim, db, client, command, nested }: Call,
  keys: readonly Bytes[],
  serve: (key: Bytes) => Reply,
): Reply | undefined {
  const timeoutMs = parseTimeoutMs(command.at(-1) ?? '');
  const filled = keys.find((key) => db.read(key, 'list'));
  if (filled !== undefined) return serve(filled);
  if (nested) return NIL;
  const deadlineMs = timeoutMs > 0 ? nowMs(sim.world) + timeoutMs : undefined;
  client.blocked = { on: 'keys', command, keys, deadlineMs, turn: ++sim.world.lastSequence };
  return undefined;
}

// A replica must never wait, so it is sent the command's plain form.
function blockingPop(end: End): Handler {
  return (call) =>
    whenFilled(call, call.args.slice(0, -1), (key) => {
      call.replicateAs([end === 'left' ? 'LPOP' : 'RPOP', key]);
      return bulks([key, ...popItems(call.db, key, end, 1)]);
    });
}

const blockingMove: Handler = (call, source, target) => {
  const ends = call.args.slice(2, -1).map((end) => parseChoice(end, 'left', 'right').toUpperCase());
  return whenFilled(call, [source], () => {
    call.replicateAs([ends.length > 0 ? 'LMOVE' : 'RPOPLPUSH', source, target, ...ends]);
    return lmove(call, source, target, ...ends);
  });
};

export const BLOCKING_LIST_COMMANDS: readonly CommandSpec[] = [
  writes('blpop', -3, 'key [key ...] timeout', blockingPop('left'), [1, -2, 1]),
  writes('brpop', -3, 'key [key ...] timeout', blockingPop('right'), [1, -2, 1]),
  grows('blmove', 6, 'source destination LEFT|RIGHT LEFT|RIGHT timeout', blockingMove, TWO_KEYS),
  grows('brpoplpush', 4, 'source destination timeout', blockingMove, TWO_KEYS),
];
