import type { Bytes } from '../../bytes';
import { keySlot } from '../../cluster/key-slot';
import { findRedirect } from '../../cluster/routing';
import { findEntry, storedBytes } from '../../keyspace/keyspace';
import { valueBytes } from '../../keyspace/value';
import { NIL, ReplyError, type Reply } from '../../reply';
import { findWriteRefusal } from '../../server/admission';
import { execute } from '../../server/execute';
import type { RedisNode } from '../../server/node';
import type { Command } from '../../simulation/packets';
import type { Call, CommandSpec } from '../command';
import { findCommand, keysOf } from '../table';
import { unsimulatedName } from '../unsimulated';

export interface ScriptRequest {
  readonly call: Call;
  /** Without its shebang. */
  readonly source: Bytes;
  readonly keys: readonly Bytes[];
  readonly args: readonly Bytes[];
  /** Undefined for a script with no shebang, which keeps the laxer rules of Redis 6. */
  readonly flags: readonly string[] | undefined;
  readonly isReadOnly: boolean;
}

const STEPS_PER_COMMAND = 200;
/** Commands that may walk through all of a value, or all keys, however short their reply is. */
const WALKERS =
  /^(keys|dump|copy|rename|bitcount|l(rem|pos|insert)|spop|[sz](inter|union|diff)|z(rev)?range(by|store)|object)|rand[mf]|scan|^[gs]et(range|bit)|substr/;
const WALKED_BYTES_PER_STEP = 4;
/** Even LPUSH and ZADD shift the array that holds the value. */
const SHIFTED_BYTES_PER_STEP = 512;

function findScriptCommand(command: Command): CommandSpec {
  try {
    return findCommand(command);
  } catch (thrown) {
    if (!(thrown instanceof ReplyError) || unsimulatedName(command)) throw thrown;
    throw new ReplyError(
      thrown.message.startsWith('ERR unknown')
        ? 'ERR Unknown Redis command called from script'
        : 'ERR Wrong number of args calling Redis command from script',
    );
  }
}

/** A script can't follow a redirect, so Redis rewords it. */
function describeRedirect(redirect: string, name: string): string {
  if (redirect.startsWith('CROSSSLOT')) {
    return `Command '${name}' in script attempted to access keys that don't hash to the same slot`;
  }
  if (redirect.startsWith('TRYAGAIN')) {
    return `Unable to execute multiple keys command '${name}' in script because undeclared keys were accessed during rehashing of the slot`;
  }
  if (redirect.endsWith('read commands')) {
    return 'Script attempted to execute a write command while the cluster is down and readonly';
  }
  if (redirect.endsWith('down'))
    return 'Script attempted to access a key while the cluster is down';
  if (redirect.endsWith('not served')) return 'Script attempted to access a slot not served';
  return 'Script attempted to access a non local key in a cluster node';
}

/** The server's side of one running script: it checks each command, then executes it. */
export class ScriptRun {
  readonly node: RedisNode;
  private slot: number | undefined;
  private hasWritten = false;

  constructor(
    private readonly request: ScriptRequest,
    private readonly charge: (steps: number) => void,
  ) {
    this.node = request.call.node;
    this.slot = request.keys.map(keySlot)[0];
  }

  execute(command: Command): Reply {
    const { sim, node, client } = this.request.call;
    const spec = findScriptCommand(command);
    const keys = keysOf(spec, command);
    this.charge(STEPS_PER_COMMAND + this.stepsFor(spec, keys));
    this.checkAllowed(spec);
    if (node.config['cluster-enabled'] && keys.length > 0) this.checkKeys(spec, keys);
    this.hasWritten ||= spec.flags.includes('write');
    const bytes = storedBytes(node.keyspace);
    // A script has a connection of its own, whose writes WAIT has yet to see.
    const reply = execute(sim, node, { ...client, writeOffset: 0 }, spec, command, true);
    this.charge(Math.max(0, storedBytes(node.keyspace) - bytes) / WALKED_BYTES_PER_STEP);
    return reply ?? NIL;
  }

  private stepsFor({ name }: CommandSpec, keys: readonly Bytes[]): number {
    const { keyspace } = this.node;
    const walks = WALKERS.test(name);
    if (keys.length === 0) return walks ? keyspace.size * 4 : 0;
    const sizes = keys.flatMap((key) => findEntry(keyspace, key)?.value ?? []).map(valueBytes);
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    return bytes / (walks ? WALKED_BYTES_PER_STEP : SHIFTED_BYTES_PER_STEP);
  }

  private checkAllowed(spec: CommandSpec): void {
    const { call, flags, isReadOnly } = this.request;
    if (spec.flags.includes('noscript')) {
      throw new ReplyError('ERR This Redis command is not allowed from script');
    }
    if (isReadOnly && spec.flags.some((flag) => flag === 'write' || flag === 'may_replicate')) {
      throw new ReplyError('ERR Write commands are not allowed from read-only scripts.');
    }
    if (!spec.flags.includes('write')) return;
    // Memory is checked once, before the first write, so that OOM never cuts a script in two.
    const needsRoom = !flags && !this.hasWritten;
    const refusal = findWriteRefusal(call.node, needsRoom ? spec : { ...spec, flags: ['write'] });
    if (refusal) throw new ReplyError(refusal);
  }

  private checkKeys(spec: CommandSpec, keys: readonly Bytes[]): void {
    const { call, flags } = this.request;
    const redirect = findRedirect(call.sim, call.node, call.client, {
      keys,
      isWrite: spec.flags.includes('write'),
      isShardChannel: spec.flags.includes('pubsub'),
      impliesAsking: spec.flags.includes('asking'),
    });
    if (redirect) throw new ReplyError(`ERR ${describeRedirect(redirect, spec.name)}`);
    const slot = keySlot(keys[0] ?? '');
    if (slot !== (this.slot ??= slot) && flags && !flags.includes('allow-cross-slot-keys')) {
      throw new ReplyError('ERR Script attempted to access keys that do not hash to the same slot');
    }
  }
}
