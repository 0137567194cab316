import { sum } from 'd3-array';
import { formatReply } from '../../../clients/redis-cli/format-reply';
import { toText } from '../../../engine/bytes';
import {
  busMessageBytes,
  type BusMessage,
  type GossipEntry,
} from '../../../engine/cluster/messages';
import { formatRange, type SlotSet } from '../../../engine/cluster/slot-ranges';
import { entryBytes } from '../../../engine/keyspace/keyspace';
import type { ReplicationMessage } from '../../../engine/replication/state';
import { respBytes } from '../../../engine/replication/stream';
import type { Reply } from '../../../engine/reply';
import type { Command, Payload } from '../../../engine/simulation/packets';
import { shorten } from '../../stage/routes';
import { previewBytes } from '../frame/preview';

/** Named as Redis names them. */
type Field = readonly [name: string, value: string | number];
type NameOf = (node: string) => string;

export interface MessageContents {
  readonly channel: 'bus' | 'request' | 'reply' | 'replication' | 'migration';
  readonly bytes: number;
  /** The lab doesn't serialise values, so it knows only about how large they are. */
  readonly isEstimate?: boolean;
  readonly fields: readonly Field[];
}

const MOST_LISTED = 20;

function listed<Item>(items: readonly Item[], write: (item: Item) => string, joint = '\n'): string {
  const rest = items.length > MOST_LISTED ? [`… +${items.length - MOST_LISTED}`] : [];
  return [...items.slice(0, MOST_LISTED).map(write), ...rest].join(joint) || '-';
}

const writeSlots = (slots: SlotSet): string => listed(slots, formatRange, ' ');
const writeCommand = (command: Command): string =>
  listed(command, (word) => previewBytes(word, 80) || '""', ' ');

/** As RESP2. Each line ends with two bytes, and starts with one that tells its type. */
export function replyBytes(reply: Reply): number {
  switch (reply.type) {
    case 'bulk':
      return 5 + String(reply.text.length).length + reply.text.length;
    case 'integer':
      return 3 + String(reply.value).length;
    case 'nil':
      return 5;
    case 'array':
      return 3 + String(reply.items.length).length + sum(reply.items, replyBytes);
    default:
      return 3 + reply.text.length;
  }
}

/** Small enough to format, however large the reply was. */
function abridge(reply: Reply): Reply {
  if (reply.type === 'array') return { ...reply, items: reply.items.slice(0, 50).map(abridge) };
  return 'text' in reply ? { ...reply, text: reply.text.slice(0, 1000) } : reply;
}

const writeReply = (reply: Reply): string =>
  shorten(toText(formatReply(abridge(reply), 'standard')).trimEnd(), 400);

function writeGossip({ id, isMaster, opinion }: GossipEntry, nameOf: NameOf): string {
  const flag = { pfail: ',fail?', fail: ',fail', ok: '', handshake: ',handshake' }[opinion];
  return `${nameOf(id)} ${isMaster ? 'master' : 'slave'}${flag}`;
}

function bodyFields({ body }: BusMessage, nameOf: NameOf): Field[] {
  switch (body.type) {
    case 'PING':
    case 'PONG':
    case 'MEET':
      return [
        ['gossip', listed(body.gossip, (entry) => writeGossip(entry, nameOf))],
        ...body.forgotten.map(({ id }): Field => ['forgotten_node', nameOf(id)]),
      ];
    case 'FAIL':
      return [['about', nameOf(body.about)]];
    case 'FAILOVER_AUTH_REQUEST':
      return body.manual ? [['mflags', 'FORCEACK']] : [];
    case 'UPDATE':
      return [
        ['nodecfg.nodename', nameOf(body.owner)],
        ['nodecfg.configEpoch', body.configEpoch],
        ['nodecfg.slots', writeSlots(body.slots)],
      ];
    case 'PUBLISH':
    case 'PUBLISHSHARD':
      return [
        ['channel', previewBytes(body.channel, 80)],
        ['message', previewBytes(body.text, 200)],
      ];
    default:
      return [];
  }
}

function busFields(message: BusMessage, nameOf: NameOf): Field[] {
  const { header, body } = message;
  const role = header.masterId === undefined ? 'master' : 'slave';
  return [
    ['type', body.type],
    ...bodyFields(message, nameOf),
    ['sender', `${nameOf(header.sender)} (${header.sender.slice(0, 8)}…)`],
    ['flags', role + (header.noFailover ? ',nofailover' : '')],
    ...(header.masterId ? [['slaveof', nameOf(header.masterId)] as const] : []),
    ...(header.paused ? [['mflags', 'PAUSED'] as const] : []),
    ['currentEpoch', header.currentEpoch],
    ['configEpoch', header.configEpoch],
    ['offset', header.offset],
    ['myslots', writeSlots(header.slots)],
  ];
}

function replicationContents(message: ReplicationMessage): Omit<MessageContents, 'channel'> {
  const command = (...words: Command): Omit<MessageContents, 'channel'> => ({
    bytes: respBytes(words),
    fields: [['command', words.join(' ')]],
  });
  const line = (text: string): Omit<MessageContents, 'channel'> => ({
    bytes: text.length + 2,
    fields: [['reply', text]],
  });
  switch (message.type) {
    case 'stream': {
      const { entries, endOffset } = message.chunk;
      const commands = listed(entries, (entry) => writeCommand(entry.command));
      return {
        bytes: sum(entries, ({ bytes }) => bytes),
        fields: [
          ['command', commands],
          ['offset', endOffset],
        ],
      };
    }
    case 'snapshot': {
      const { keyspace, offset } = message;
      return {
        bytes: keyspace.bytes,
        isEstimate: true,
        fields: [
          ['keys', keyspace.size],
          ['offset', offset],
        ],
      };
    }
    case 'PSYNC':
      // It asks for the first byte that it lacks.
      return command('PSYNC', message.replId, String(message.offset + 1));
    case 'ACK':
      return command('REPLCONF', 'ACK', String(message.offset));
    case 'CONTINUE':
      return line(`+CONTINUE ${message.replId}`);
    case 'FULLRESYNC':
      return line(`+FULLRESYNC ${message.replId} ${message.offset}`);
    case 'NOMASTERLINK':
      return line("-NOMASTERLINK Can't SYNC while not connected with my master");
    case 'keepalive':
      return { bytes: 1, fields: [['reply', '\\n']] };
  }
}

export function contentsOf(payload: Payload, nameOf: NameOf): MessageContents {
  switch (payload.type) {
    case 'bus': {
      const { message } = payload;
      return {
        channel: 'bus',
        bytes: busMessageBytes(message),
        fields: busFields(message, nameOf),
      };
    }
    case 'commands': {
      const fields: Field[] = [['command', listed(payload.commands, writeCommand)]];
      return { channel: 'request', bytes: sum(payload.commands, respBytes), fields };
    }
    case 'replies': {
      const fields: Field[] = [['reply', listed(payload.replies, writeReply)]];
      return { channel: 'reply', bytes: sum(payload.replies, replyBytes), fields };
    }
    case 'restore': {
      const commands = listed(
        payload.keys,
        ({ key }) => `RESTORE-ASKING ${previewBytes(key, 80)} …`,
      );
      const bytes = sum(payload.keys, ({ key, entry }) => entryBytes(key, entry));
      return { channel: 'migration', bytes, isEstimate: true, fields: [['command', commands]] };
    }
    case 'replication':
      return { channel: 'replication', ...replicationContents(payload.message) };
    default:
      return { channel: 'request', bytes: 0, fields: [['tcp', payload.type]] };
  }
}
