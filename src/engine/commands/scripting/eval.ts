import type { Bytes } from '../../bytes';
import { findRedirect } from '../../cluster/routing';
import { array, bulk, OK, ReplyError, type Reply } from '../../reply';
import { findWriteRefusal } from '../../server/admission';
import type { RedisNode } from '../../server/node';
import { countedKeys, quotable } from '../arguments';
import type { Call, CommandFlag, CommandSpec } from '../command';
import { commandsWith, oneIf } from '../define';
import { parseInteger } from '../int64';
import { lua } from './load';
import type { ScriptRequest } from './script-run';

const FLAGS = ['no-writes', 'allow-oom', 'allow-stale', 'no-cluster', 'allow-cross-slot-keys'];

function parseShebang(body: Bytes): Pick<ScriptRequest, 'source' | 'flags'> {
  if (!body.startsWith('#!')) return { source: body, flags: undefined };
  const end = body.indexOf('\n');
  if (end < 0) throw new ReplyError('ERR Invalid script shebang');
  const refusal = (problem: string, word = ''): ReplyError =>
    new ReplyError(`ERR ${problem}: ${quotable(word)}`);
  const [engine, ...options] = body.slice(0, end).trim().split(/\s+/);
  if (engine !== '#!lua') throw refusal('Unexpected engine in script shebang', engine);
  const flags = options.flatMap((option) => {
    if (!option.startsWith('flags=')) throw refusal('Unknown lua shebang option', option);
    return option === 'flags=' ? [] : option.slice('flags='.length).split(',');
  });
  const unknown = flags.find((flag) => !FLAGS.includes(flag));
  if (unknown !== undefined) throw refusal('Unexpected flag in script shebang', unknown);
  // The line break stays, so that errors count lines as the author does.
  return { source: body.slice(end), flags };
}

/** Compiles a script into this node's cache, which no other node shares. Returns its SHA-1. */
function cache(node: RedisNode, body: Bytes): string {
  const sha = lua().sha1Hex(body);
  if (!node.scripts.has(sha)) lua().check(parseShebang(body).source);
  node.scripts.set(sha, body);
  return sha;
}

/** A script with a shebang is taken for a write, and refused like one, unless it says otherwise. */
function checkDeclared({ call, keys, flags, isReadOnly }: ScriptRequest, spec: CommandSpec): void {
  const { sim, node, client } = call;
  if (!flags) return;
  const isCluster = node.config['cluster-enabled'];
  if (isCluster && flags.includes('no-cluster')) {
    throw new ReplyError("ERR Can not run script on cluster, 'no-cluster' flag is set.");
  }
  if (flags.includes('no-writes')) return;
  const request = { keys, isWrite: true, isShardChannel: false, impliesAsking: false };
  const asWrite: CommandFlag[] = flags.includes('allow-oom') ? ['write'] : ['write', 'denyoom'];
  const refusal =
    (isCluster && findRedirect(sim, node, client, request)) ||
    findWriteRefusal(node, { ...spec, flags: asWrite });
  if (refusal) throw new ReplyError(refusal);
  if (isReadOnly) {
    throw new ReplyError('ERR Can not execute a script with write flag using *_ro command.');
  }
}

const noScriptError = (): ReplyError =>
  new ReplyError('NOSCRIPT No matching script. Please use EVAL.');

function evaluate(call: Call, spec: CommandSpec): Reply {
  const [script = '', countText = '', ...rest] = call.args;
  const isBySha = spec.name.includes('sha');
  if (isBySha && script.length !== 40) throw noScriptError();
  const count = parseInteger(countText);
  if (count > rest.length || count < 0) {
    const problem = count < 0 ? 'negative' : 'greater than number of args';
    throw new ReplyError(`ERR Number of keys can't be ${problem}`);
  }
  const sha = isBySha ? script.toLowerCase() : cache(call.node, script);
  const body = call.node.scripts.get(sha);
  if (body === undefined) throw noScriptError();
  const { source, flags } = parseShebang(body);
  const isReadOnly = spec.flags.includes('readonly') || !!flags?.includes('no-writes');
  const [keys, args] = [rest.slice(0, count), rest.slice(count)];
  const request = { call, source, flags, keys, args, isReadOnly };
  checkDeclared(request, spec);
  return lua().run(request, sha);
}

function evalCommand(name: string): CommandSpec {
  const spec: CommandSpec = {
    name,
    arity: -3,
    syntax: `${name.includes('sha') ? 'sha1' : 'script'} numkeys [key [key ...]] [arg [arg ...]]`,
    flags: [name.endsWith('_ro') ? 'readonly' : 'may_replicate', 'noscript', 'stale'],
    keys: (command) => countedKeys(command, 2),
    run: (call) => evaluate(call, spec),
  };
  return spec;
}

const manages = commandsWith(['noscript']);
const loads = commandsWith(['noscript', 'stale']);

export const SCRIPT_COMMANDS: readonly CommandSpec[] = [
  ...['eval', 'evalsha', 'eval_ro', 'evalsha_ro'].map(evalCommand),
  loads('script|load', 3, 'script', ({ node }, body) => bulk(cache(node, body))),
  manages('script|exists', -3, 'sha1 [sha1 ...]', ({ node, args }) =>
    array(args.map((sha) => oneIf(node.scripts.has(sha.toLowerCase())))),
  ),
  manages('script|flush', -2, '[ASYNC|SYNC]', ({ node, args }) => {
    if (!/^(a?sync)?$/i.test(args.join(' '))) {
      throw new ReplyError('ERR SCRIPT FLUSH only support SYNC|ASYNC option');
    }
    node.scripts.clear();
    return OK;
  }),
  manages('script|kill', 2, '', () => {
    throw new ReplyError('NOTBUSY No scripts in execution right now.');
  }),
];
