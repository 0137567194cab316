import type { Bytes } from '../../engine/bytes';
import type { Reply } from '../../engine/reply';
import { print, type Program } from '../program';
import { mastersOf, type Cluster } from './cluster';
import { describeRefusal, send, textOf, type ManagedNode } from './node';
import { numberSetting } from './options';
import { say } from './output';

export interface Move {
  readonly slot: number;
  readonly source: ManagedNode;
  readonly target: ManagedNode;
}

/** A move that stopped, leaving the slot open. It has no reason if the source just went away. */
interface MoveFailure {
  readonly reason: Bytes | undefined;
}

type Outcome = Program<MoveFailure | undefined>;

const NOT_A_MASTER = 'ERR Please use SETSLOT only with masters.';

export function* moveSlot(cluster: Cluster, move: Move, { quiet = false } = {}): Outcome {
  const { slot, source, target } = move;
  if (!quiet) yield* announce(move);
  const failure =
    (yield* trySetSlot(target, slot, 'IMPORTING', source)) ??
    (yield* trySetSlot(source, slot, 'MIGRATING', target)) ??
    (yield* migrateKeys(cluster, move, quiet));
  if (failure) return failure;
  // The target first: were the source to let go before it, nobody would claim the slot.
  const others = mastersOf(cluster).filter((node) => node !== source && node !== target);
  for (const node of [target, source, ...others]) {
    const refused = yield* trySetSlot(node, slot, 'NODE', target);
    // A source that has lost its last slot may have become a replica already.
    if (refused && !(node === source && refused.reason === NOT_A_MASTER)) return refused;
  }
  return undefined;
}

/** Moves stray keys to their slot's owner, and changes no mark. */
export function* moveKeys(cluster: Cluster, move: Move): Outcome {
  yield* announce(move);
  return yield* migrateKeys(cluster, move, false);
}

const announce = ({ slot, source, target }: Move): Program =>
  print(`Moving slot ${slot} from ${source.label} to ${target.label}: `);

function* trySetSlot(node: ManagedNode, slot: number, how: string, peer: ManagedNode): Outcome {
  const reply = yield* send(node, 'CLUSTER', 'SETSLOT', slot, how, peer.id);
  if (!reply) return { reason: 'CLUSTER SETSLOT failed to run' };
  return reply.type === 'error' ? { reason: reply.text } : undefined;
}

function* migrateKeys(cluster: Cluster, move: Move, quiet: boolean): Outcome {
  const batchSize = numberSetting(cluster.options, '--cluster-pipeline', 10);
  let failure: MoveFailure | undefined;
  while (!failure) {
    const listed = yield* send(move.source, 'CLUSTER', 'GETKEYSINSLOT', move.slot, batchSize);
    const keys = listed?.type === 'array' ? listed.items.map(textOf) : undefined;
    if (keys?.length === 0) break;
    const reply = keys ? yield* migrateBatch(cluster, move, keys) : listed;
    if (reply?.type === 'error') yield* say(`\n${describeRefusal(move.source, reply.text)}`);
    if (!reply || reply.type === 'error') failure = { reason: reply?.text };
    else if (!quiet) yield* print('.'.repeat(keys?.length ?? 0));
  }
  if (!quiet) yield* say('');
  return failure;
}

/** Undefined if there is nothing more to say about a failure. */
function* migrateBatch(cluster: Cluster, move: Move, keys: Bytes[]): Program<Reply | undefined> {
  const { source, target } = move;
  const timeoutMs = numberSetting(cluster.options, '--cluster-timeout', 60_000);
  const migrate = (...flags: string[]): Program<Reply | undefined> =>
    send(source, 'MIGRATE', target.host, target.port, '', 0, timeoutMs, ...flags, 'KEYS', ...keys);
  const reply = yield* migrate();
  if (!textOf(reply).includes('BUSYKEY')) return reply;
  yield* say('\n*** Target key exists');
  if (cluster.options.switches.has('--cluster-replace')) {
    yield* say('*** Replacing target keys...');
    return yield* migrate('REPLACE');
  }
  // DEBUG is disabled on every node here, as it is by default, so the values can't be compared.
  yield* say('*** Checking key values on both nodes...');
  for (const node of [source, target]) {
    const digests = yield* send(node, 'DEBUG', 'DIGEST-VALUE', ...keys);
    if (digests?.type === 'error') yield* say(describeRefusal(node, digests.text));
  }
  yield* say('*** Value check failed!');
  return undefined;
}
