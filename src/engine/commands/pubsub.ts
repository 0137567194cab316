import type { Bytes } from '../bytes';
import { keySlot } from '../cluster/key-slot';
import { publishOnBus } from '../cluster/publish';
import { hasSlot, type SlotSet } from '../cluster/slot-ranges';
import { array, bulk, integer, ReplyError, type Reply } from '../reply';
import { sendReplies } from '../server/clients';
import type { Client, RedisNode } from '../server/node';
import type { Sim } from '../simulation/sim';
import { parsePattern } from './arguments';
import type { Call, CommandSpec } from './command';
import { ALL_KEYS, bulkOrNil, bulks, commandsWith, FIRST_KEY, type Handler } from './define';
import { matchesGlob } from './glob';

type Kind = 'channels' | 'patterns' | 'shardChannels';

const PREFIXES = { channels: '', patterns: 'p', shardChannels: 's' };

/** Sends a message to this node's own subscribers, and counts the copies. */
export function deliverPublished(
  sim: Sim,
  node: RedisNode,
  channel: Bytes,
  text: Bytes,
  sharded: boolean,
): number {
  const kind = sharded ? 'shardChannels' : 'channels';
  let delivered = 0;
  for (const client of node.clients.values()) {
    const messages = client[kind].has(channel) ? [[`${PREFIXES[kind]}message`, channel, text]] : [];
    for (const pattern of sharded ? [] : client.patterns) {
      if (matchesGlob(pattern, channel)) messages.push(['pmessage', pattern, channel, text]);
    }
    if (messages.length > 0) sendReplies(sim, node, client, messages.map(bulks));
    delivered += messages.length;
  }
  return delivered;
}

/** Ends the subscriptions to shard channels in slots that have left this node's shard. */
export function unsubscribeSlots(sim: Sim, node: RedisNode, slots: SlotSet): void {
  for (const client of node.clients.values()) {
    const lost = [...client.shardChannels].filter((channel) => hasSlot(slots, keySlot(channel)));
    const notices = lost.map((channel) => leave(client, 'shardChannels', channel));
    if (notices.length > 0) sendReplies(sim, node, client, notices);
  }
}

function confirmation(client: Client, kind: Kind, verb: string, name: Bytes | undefined): Reply {
  const { channels, patterns, shardChannels } = client;
  const count = kind === 'shardChannels' ? shardChannels.size : channels.size + patterns.size;
  return array([bulk(PREFIXES[kind] + verb), bulkOrNil(name), integer(count)]);
}

function leave(client: Client, kind: Kind, name: Bytes | undefined): Reply {
  if (name !== undefined) client[kind].delete(name);
  return confirmation(client, kind, 'unsubscribe', name);
}

/** These commands answer once for each channel, but EXEC has room for only one reply. */
function answerEach({ sim, node, client, nested }: Call, replies: Reply[]): Reply | undefined {
  if (nested || replies.length === 1) return replies[0];
  sendReplies(sim, node, client, replies);
  return undefined;
}

function subscribe(kind: Kind): Handler {
  return (call) => {
    const { client, args, nested } = call;
    if (nested && kind === 'shardChannels') {
      throw new ReplyError("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
    }
    const replies = (kind === 'patterns' ? args.map(parsePattern) : args).map((name) => {
      client[kind].add(name);
      return confirmation(client, kind, 'subscribe', name);
    });
    return answerEach(call, replies);
  };
}

function unsubscribe(kind: Kind): Handler {
  return (call) => {
    const { client, args } = call;
    const names = args.length > 0 ? args : [...client[kind]];
    const replies = names.map((name) => leave(client, kind, name));
    return answerEach(call, replies.length > 0 ? replies : [leave(client, kind, undefined)]);
  };
}

function publish(sharded: boolean): Handler {
  return ({ sim, node }, channel, text) => {
    const receivers = deliverPublished(sim, node, channel, text, sharded);
    publishOnBus(sim, node, channel, text, sharded);
    return integer(receivers);
  };
}

/** The channels or patterns that have a subscriber on this node. */
export const subscribedNames = (node: RedisNode, kind: Kind): Bytes[] => [
  ...new Set([...node.clients.values()].flatMap((client) => [...client[kind]])),
];

function listChannels(kind: Kind): Handler {
  return ({ node, args, command }, pattern?: Bytes) => {
    if (args.length > 1) {
      const problem = `unknown subcommand or wrong number of arguments for '${command[1]}'`;
      throw new ReplyError(`ERR ${problem}. Try PUBSUB HELP.`);
    }
    const names = subscribedNames(node, kind);
    return bulks(
      names.filter((name) => pattern === undefined || matchesGlob(parsePattern(pattern), name)),
    );
  };
}

function countSubscribers(kind: Kind): Handler {
  return ({ node, args }) => {
    const clients = [...node.clients.values()];
    const count = (name: Bytes): number =>
      clients.filter((client) => client[kind].has(name)).length;
    return array(args.flatMap((name) => [bulk(name), integer(count(name))]));
  };
}

const listens = commandsWith(['noscript', 'stale']);
const listensInShard = commandsWith(['pubsub', 'noscript', 'stale'], ALL_KEYS);
const publishes = commandsWith(['may_replicate', 'stale']);
const publishesInShard = commandsWith(['pubsub', 'may_replicate', 'stale'], FIRST_KEY);
const reports = commandsWith(['stale']);

const ANY_SHARD_CHANNELS = '[shardchannel [shardchannel ...]]';

export const PUBSUB_COMMANDS: readonly CommandSpec[] = [
  listens('subscribe', -2, 'channel [channel ...]', subscribe('channels')),
  listens('psubscribe', -2, 'pattern [pattern ...]', subscribe('patterns')),
  listensInShard('ssubscribe', -2, 'shardchannel [shardchannel ...]', subscribe('shardChannels')),
  listens('unsubscribe', -1, '[channel [channel ...]]', unsubscribe('channels')),
  listens('punsubscribe', -1, '[pattern [pattern ...]]', unsubscribe('patterns')),
  listensInShard('sunsubscribe', -1, ANY_SHARD_CHANNELS, unsubscribe('shardChannels')),
  publishes('publish', 3, 'channel message', publish(false)),
  publishesInShard('spublish', 3, 'shardchannel message', publish(true)),
  reports('pubsub|channels', -2, '[pattern]', listChannels('channels')),
  reports('pubsub|shardchannels', -2, '[pattern]', listChannels('shardChannels')),
  reports('pubsub|numsub', -2, '[channel [channel ...]]', countSubscribers('channels')),
  reports('pubsub|shardnumsub', -2, ANY_SHARD_CHANNELS, countSubscribers('shardChannels')),
  reports('pubsub|numpat', 2, '', ({ node }) => integer(subscribedNames(node, 'patterns').length)),
];
