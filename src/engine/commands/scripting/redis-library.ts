import type { Bytes } from '../../bytes';
import { array, bulk, error, integer, NIL, ReplyError, status, type Reply } from '../../reply';
import { quotable } from '../arguments';
import { formatDouble } from '../floats';
import { int64 } from '../int64';
import { notSimulatedError } from '../refusals';
import { numberAt } from './libraries';
import type { ScriptRun } from './script-run';
import { sha1Hex } from './sha1';
import { LuaError, toTable, type LuaStack, type LuaValue } from './stack';

type ServerFunction = (args: LuaValue[], stack: LuaStack, run: ScriptRun) => LuaValue;

export const tagged = (tag: 'ok' | 'err', text: Bytes): LuaValue => new Map([[tag, text]]);

function toLua(reply: Reply): LuaValue {
  if (reply.type === 'nil') return false;
  if (reply.type === 'integer') return Number(reply.value);
  if (reply.type === 'array') return toTable(reply.items.map(toLua));
  if (reply.type === 'bulk') return reply.text;
  return tagged(reply.type === 'status' ? 'ok' : 'err', reply.text);
}

/** What a script returns, as its client receives it. */
export function toReply(value: LuaValue): Reply {
  if (typeof value === 'string') return bulk(value);
  if (typeof value === 'number') {
    return int64(Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : -(2n ** 63n));
  }
  if (!(value instanceof Map)) return value === true ? integer(1) : NIL;
  const [err, ok, double, map, set] = ['err', 'ok', 'double', 'map', 'set'].map((tag) =>
    value.get(tag),
  );
  if (typeof err === 'string') return error(quotable(err));
  if (typeof ok === 'string') return status(quotable(ok));
  if (typeof double === 'number') return bulk(formatDouble(double));
  if (map instanceof Map) return array([...map].flat().map(toReply));
  if (set instanceof Map) return array([...set.keys()].map(toReply));
  const items: Reply[] = [];
  while (value.has(items.length + 1)) items.push(toReply(value.get(items.length + 1)));
  return array(items);
}

function toWord(value: LuaValue): Bytes {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return formatDouble(value + 0);
  throw new ReplyError('ERR Lua redis lib command arguments must be strings or integers');
}

const call: ServerFunction = (args, _stack, run) => {
  if (args.length === 0) {
    throw new ReplyError('ERR Please specify at least one argument for this redis lib call');
  }
  const reply = run.execute(args.map(toWord));
  if (reply.type === 'error') throw new ReplyError(reply.text);
  return toLua(reply);
};

const pcall: ServerFunction = (args, stack, run) => {
  try {
    return call(args, stack, run);
  } catch (thrown) {
    if (thrown instanceof ReplyError) return tagged('err', thrown.message);
    throw thrown;
  }
};

function replyMaker(tag: 'ok' | 'err'): ServerFunction {
  return ([text, ...rest]) => {
    if (typeof text !== 'string' || rest.length > 0) {
      return tagged('err', 'ERR wrong number or type of arguments');
    }
    if (tag === 'ok') return tagged(tag, text);
    // The first word is the error's code, unless it is the only one.
    return tagged(tag, text.replace(/^-?/, text.includes(' ') ? '' : 'ERR '));
  };
}

const sha1hex: ServerFunction = ([value, ...rest], stack) => {
  if (value === undefined || rest.length > 0) throw new ReplyError('ERR wrong number of arguments');
  if (typeof value === 'number') return sha1Hex(stack.format(value));
  return sha1Hex(typeof value === 'string' ? value : '');
};

// Redis replaces Lua's generator with POSIX's rand48, and never seeds it.
const FIRST_RAND48 = 0x1234abcd330e;
const RAND48_MAX = 2 ** 31 - 1;

const random: ServerFunction = (args, _stack, { node }) => {
  const state = BigInt(node.luaRandom ?? FIRST_RAND48) * 0x5deece66dn + 0xbn;
  node.luaRandom = Number(BigInt.asUintN(48, state));
  const fraction = (Math.floor(node.luaRandom / 2 ** 17) % RAND48_MAX) / RAND48_MAX;
  if (args.length === 0) return fraction;
  if (args.length > 2) throw new LuaError('wrong number of arguments');
  const bounds = args.map((_, index) => numberAt(args, index, 'random') | 0);
  const [high = 0, low = 1] = bounds.reverse();
  if (low > high)
    throw new LuaError(`bad argument #${args.length} to 'random' (interval is empty)`);
  return Math.floor(fraction * (high - low + 1)) + low;
};

function refuse(what: string): never {
  throw notSimulatedError(what);
}

/** The functions that Lua gets from the server, by their dotted names. */
export const SERVER_LIBRARIES: Record<string, ServerFunction> = {
  'redis.call': call,
  'redis.pcall': pcall,
  'redis.error_reply': replyMaker('err'),
  'redis.status_reply': replyMaker('ok'),
  'redis.sha1hex': sha1hex,
  'redis.replicate_commands': () => true,
  'redis.acl_check_cmd': () => true,
  'redis.setresp': ([version]) => (version === 2 ? undefined : refuse('RESP3')),
  'redis.set_repl': ([targets]) => (targets === 3 ? undefined : refuse('redis.set_repl')),
  'redis.log': (args) => {
    if (args.length >= 2) return undefined;
    throw new ReplyError('ERR redis.log() requires two arguments or more.');
  },
  'math.random': random,
  'math.randomseed': (args, _stack, { node }) => {
    node.luaRandom = (numberAt(args, 0, 'randomseed') >>> 0) * 2 ** 16 + (FIRST_RAND48 & 0xffff);
    return undefined;
  },
  // A script takes no simulated time.
  'os.clock': () => 0,
  unsimulated: ([name]) => refuse(`Lua's ${String(name)} library`),
};
