import type { Address } from '../address';
import type { CommandSpec } from '../commands/command';
import { restoreEntry } from '../commands/dump';
import { dropKey } from '../keyspace/db';
import { entryBytes } from '../keyspace/keyspace';
import { error, OK, type Reply } from '../reply';
import { stepChart, type TimerEvent } from '../simulation/chart';
import { close, connect, send } from '../simulation/network';
import type { ConnectionId, MigratedKey, Payload } from '../simulation/packets';
import { report, type Sim } from '../simulation/sim';
import { nowSeconds } from '../world';
import { unblock } from './blocking';
import { dispatch } from './dispatch';
import { migrateMachine, type MigrateAction, type MigrateEvent } from './migrate-machine';
import type { Client, RedisNode } from './node';

/** An assumption, not a measurement: each end handles 100 MB a second. */
const BYTES_PER_MS = 100_000;
const IDLE_LINK_SECONDS = 10;

/** The batch that a node is sending or restoring. */
export interface Migration {
  /** Who waits for the result: MIGRATE's client on the source, and the source on the target. */
  readonly client: ConnectionId;
  readonly keys: readonly MigratedKey[];
  readonly replace: boolean;
  /** Only on the source. */
  readonly outgoing?: {
    readonly target: Address;
    readonly timeoutMs: number;
    readonly copy: boolean;
    readonly startedUs: number;
    link?: ConnectionId;
  };
}

const FAILURES = {
  connecting: 'IOERR error or timeout connecting to the client',
  writing: 'IOERR error or timeout writing to target instance',
  reading: 'IOERR error or timeout reading to target instance',
};

function workTimeMs({ keys }: Migration): number {
  const bytes = keys.reduce((sum, { key, entry }) => sum + entryBytes(key, entry), 0);
  return Math.round(bytes / BYTES_PER_MS);
}

export function startMigration(sim: Sim, node: RedisNode, migration: Migration): void {
  node.migration = migration;
  const { outgoing } = migration;
  if (outgoing) sendToMigrate(sim, node, { type: 'migrate', delayMs: outgoing.timeoutMs });
  else sendToMigrate(sim, node, { type: 'restore', delayMs: workTimeMs(migration) });
}

export function hearFromTarget(sim: Sim, node: RedisNode, payload: Payload): void {
  if (!node.migration) return;
  if (payload.type === 'connected') {
    return sendToMigrate(sim, node, { type: 'connected', delayMs: workTimeMs(node.migration) });
  }
  if (payload.type === 'replies')
    return sendToMigrate(sim, node, { type: 'replied' }, payload.replies);
  sendToMigrate(sim, node, { type: 'linkDown', delayMs: node.migration.outgoing?.timeoutMs ?? 0 });
}

export function closeIdleMigrateLinks(sim: Sim, node: RedisNode): void {
  for (const [target, { link, usedSeconds }] of node.migrateLinks) {
    if (nowSeconds(sim.world) - usedSeconds <= IDLE_LINK_SECONDS) continue;
    close(sim, link, node.address);
    node.migrateLinks.delete(target);
  }
}

export function sendToMigrate(
  sim: Sim,
  node: RedisNode,
  event: MigrateEvent | TimerEvent,
  replies: readonly Reply[] = [],
): void {
  const { migration } = node;
  const owner = { node: node.address, chart: 'migrate' } as const;
  const [chart, actions] = stepChart(sim, migrateMachine, node.migrate, event, owner);
  node.migrate = chart;
  if (chart.value === 'idle') node.migration = undefined;
  if (!migration) return;
  sim.notable = node.clients.get(migration.client)?.notable ?? false;
  for (const action of actions) perform(sim, node, migration, action as MigrateAction, replies);
}

/** One that the target has closed costs Redis only a retry, so it counts as none. */
function takeKeptLink(sim: Sim, node: RedisNode, target: Address): ConnectionId | undefined {
  const link = node.migrateLinks.get(target)?.link;
  node.migrateLinks.delete(target);
  if (link === undefined || sim.world.network.connections.get(link)?.openAtListener) return link;
  close(sim, link, node.address);
  return undefined;
}

function perform(
  sim: Sim,
  node: RedisNode,
  { client: clientId, keys, replace, outgoing }: Migration,
  action: MigrateAction,
  replies: readonly Reply[],
): void {
  const client = node.clients.get(clientId);
  if (!outgoing) return client && storeKeys(sim, node, client, keys, replace);
  const { target, link = 0 } = outgoing;
  const finish = (reply: Reply): void => {
    if (!client) return;
    client.cause = sim.cause;
    client.writeOffset = node.replication.offset;
    unblock(sim, node, client, reply);
  };
  const fail = (during: keyof typeof FAILURES): void => {
    close(sim, link, node.address);
    report(sim, { type: 'migrateFailed', node: node.address, target, during });
    finish(error(FAILURES[during]));
  };
  switch (action) {
    case 'connectToTarget': {
      // A node that migrates to itself is too busy to answer, so there is nothing to carry.
      if (target === node.address) return hearFromTarget(sim, node, { type: 'connected' });
      close(sim, link, node.address);
      const kept = takeKeptLink(sim, node, target);
      outgoing.link = kept ?? connect(sim, node.address, target, 'client');
      return kept === undefined ? undefined : hearFromTarget(sim, node, { type: 'connected' });
    }
    case 'sendKeys':
      send(sim, link, node.address, { type: 'restore', keys, replace });
      return sendToMigrate(sim, node, { type: 'sent', delayMs: outgoing.timeoutMs });
    case 'deleteMovedKeys': {
      node.migrateLinks.set(target, { link, usedSeconds: nowSeconds(sim.world) });
      const moved = keys
        .filter((_, index) => replies[index]?.type === 'status')
        .map(({ key }) => key);
      if (moved.length > 0 && !outgoing.copy) {
        const blockedUs = sim.world.nowUs - outgoing.startedUs;
        report(sim, { type: 'keysMigrated', node: node.address, target, keys: moved, blockedUs });
        for (const key of moved) dropKey(node, key);
      }
      const refusal = replies.find(({ type }) => type === 'error');
      return finish(
        refusal && 'text' in refusal
          ? error(`ERR Target instance replied with error: ${refusal.text}`)
          : OK,
      );
    }
    case 'failConnecting':
      return fail('connecting');
    case 'failWriting':
      return fail('writing');
    default:
      return fail('reading');
  }
}

/** Each key is routed as a RESTORE-ASKING of its own, so some may be taken and others refused. */
function storeKeys(
  sim: Sim,
  node: RedisNode,
  client: Client,
  keys: readonly MigratedKey[],
  replace: boolean,
): void {
  const { notable } = client;
  // The batch is one event in the story, not one for each key.
  client.notable = false;
  for (const { key, entry } of keys) {
    dispatch(sim, node, client, ['RESTORE-ASKING', key], restoreSpec(entry, replace));
    // Paused writes hold the rest of the batch too, until the source gives up.
    if (client.blocked) break;
  }
  client.blocked = undefined;
  client.notable = notable;
  if (client.outbox.length < keys.length) client.outbox = [];
}

/** RESTORE for a value that is at hand, rather than serialised in the command. */
export function restoreSpec(entry: MigratedKey['entry'], replace: boolean): CommandSpec {
  return {
    name: 'restore-asking',
    arity: 2,
    syntax: 'key',
    flags: ['write', 'denyoom', 'asking'],
    keys: [1, 1, 1],
    run({ db, args: [key = ''], replicateAs }) {
      replicateAs(restoreEntry(db, key, entry, replace));
      return OK;
    },
  };
}
