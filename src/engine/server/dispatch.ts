import type { Bytes } from '../bytes';
import { findRedirect } from '../cluster/routing';
import type { CommandFlag, CommandSpec } from '../commands/command';
import { allCommands, findCommand, keysOf, tableName } from '../commands/table';
import { extras } from '../extras';
import { error, ReplyError, status, type Reply } from '../reply';
import type { Command } from '../simulation/packets';
import { report, type Sim } from '../simulation/sim';
import { findWriteRefusal } from './admission';
import { isSubscribed } from './clients';
import { execute } from './execute';
import type { Client, RedisNode } from './node';
import { writesArePaused } from './write-pause';

const SUBSCRIBER_COMMANDS = /^([ps]?(un)?subscribe|ping|quit|reset)$/;

/** These run at once after MULTI. */
const NEVER_QUEUED = new Set(['exec', 'discard', 'multi', 'watch', 'quit', 'reset']);

/** What routing looks at. For EXEC it is the whole transaction, as one request. */
interface Demand {
  readonly keys: readonly Bytes[];
  readonly flags: readonly CommandFlag[];
}

function demandOf(client: Client, spec: CommandSpec, command: Command): Demand {
  if (spec.name !== 'exec' || !client.transaction)
    return { keys: keysOf(spec, command), flags: spec.flags };
  const parts = client.transaction.queued.map((queued) =>
    demandOf(client, findCommand(queued), queued),
  );
  const isStale = parts.every(({ flags }) => flags.includes('stale'));
  const flags = parts.flatMap((part) => part.flags).filter((flag) => flag !== 'stale');
  return { keys: parts.flatMap(({ keys }) => keys), flags: isStale ? [...flags, 'stale'] : flags };
}

function rejectionOf(spec: CommandSpec | undefined, text: string): string {
  if (spec?.name !== 'exec') return text;
  return `EXECABORT Transaction discarded because of: ${text.replace(/^ERR /, '')}`;
}

function findRefusal(
  sim: Sim,
  node: RedisNode,
  client: Client,
  spec: CommandSpec,
  demand: Demand,
): string | undefined {
  const { keys, flags } = demand;
  if (spec.name === 'debug') return extras?.DEBUG_REFUSAL;
  if (client.transaction && spec.flags.includes('no_multi')) {
    return 'ERR Command not allowed inside a transaction';
  }
  const redirect = findRedirect(sim, node, client, {
    keys,
    isWrite: flags.includes('write'),
    isShardChannel: flags.includes('pubsub'),
    impliesAsking: flags.includes('asking'),
    isMigrate: spec.name === 'migrate',
  });
  if (redirect) return redirect;
  const refusal = findWriteRefusal(node, demand);
  if (refusal) return rejectionOf(spec, refusal);
  if (!isSubscribed(client) || SUBSCRIBER_COMMANDS.test(spec.name)) return undefined;
  return `ERR Can't execute '${spec.name}': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context`;
}

function refuse(client: Client, spec: CommandSpec | undefined, text: string): Reply {
  if (spec?.name === 'exec') client.transaction = client.watch = undefined;
  else if (client.transaction) client.transaction.spoiled = true;
  return error(text);
}

/** Takes one command through routing and admission, to its reply or until it blocks. */
export function dispatch(
  sim: Sim,
  node: RedisNode,
  client: Client,
  command: Command,
  known?: CommandSpec,
): void {
  const { asking } = client;
  const lastWriteId = sim.world.lastWriteId;
  let spec: CommandSpec | undefined;
  let keys: readonly Bytes[] = [];
  let reply: Reply | undefined;
  try {
    spec = known ?? findCommand(command);
    const demand = demandOf(client, spec, command);
    keys = demand.keys;
    const refusal = findRefusal(sim, node, client, spec, demand);
    if (refusal) {
      reply = refuse(client, spec, refusal);
    } else if (
      writesArePaused(node) &&
      demand.flags.some((flag) => flag === 'write' || flag === 'may_replicate')
    ) {
      client.blocked = { on: 'writePause', command };
      return;
    } else {
      reply = queueOrExecute(sim, node, client, spec, command);
    }
  } catch (thrown) {
    if (!(thrown instanceof ReplyError)) throw thrown;
    spec = allCommands().get(tableName(command));
    reply = refuse(client, spec, rejectionOf(spec, thrown.message));
  }
  // ASKING covers the next command of any kind, and a whole transaction if that is MULTI.
  if (spec?.name !== 'asking' && !client.transaction) client.asking = false;
  const writeId = sim.world.lastWriteId > lastWriteId ? sim.world.lastWriteId : undefined;
  if (reply) answer(sim, node, client, { command, keys, reply, asking, writeId });
}

function queueOrExecute(
  sim: Sim,
  node: RedisNode,
  client: Client,
  spec: CommandSpec,
  command: Command,
): Reply | undefined {
  if (!client.transaction || NEVER_QUEUED.has(spec.name))
    return execute(sim, node, client, spec, command, false);
  client.transaction.queued.push(command);
  return status('QUEUED');
}

interface Answer {
  readonly command: Command;
  readonly keys: readonly Bytes[];
  readonly reply: Reply;
  readonly asking: boolean;
  readonly writeId: number | undefined;
}

export function answer(sim: Sim, node: RedisNode, client: Client, what: Answer): void {
  const { reply } = what;
  if (reply.type === 'error') {
    const [code = ''] = reply.text.split(' ', 1);
    node.stats.errors.set(code, (node.stats.errors.get(code) ?? 0) + 1);
  }
  client.outbox.push(reply);
  if (!client.notable) return;
  const about = { node: node.address, client: client.endpoint, connection: client.id };
  client.cause = report(sim, { type: 'commandAnswered', ...about, ...what }, client.cause);
}

/** Executes what a client has sent, in order, until one of its commands blocks. */
export function runPending(sim: Sim, node: RedisNode, client: Client): void {
  const { pending, cause } = client;
  let done = 0;
  while (done < pending.length && !client.blocked && node.clients.has(client.id)) {
    sim.cause = client.cause = cause;
    sim.notable = client.notable;
    dispatch(sim, node, client, pending[done++] as Command);
  }
  client.pending = pending.slice(done);
}
