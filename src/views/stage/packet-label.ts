import { toText } from '../../engine/bytes';
import type { Reply } from '../../engine/reply';
import type { Command, Packet } from '../../engine/simulation/packets';
import { shorten } from './routes';

/** MOVED is solid and ASK is dashed, as one is for good and the other for one command. */
export type Tone = 'plain' | 'quiet' | 'danger' | 'moved' | 'ask' | 'key';

export interface PacketLabel {
  /** Redis's own words. */
  readonly text: string;
  readonly tone: Tone;
}

const MOST_CHARACTERS = 26;

const brief = (bytes: string): string => shorten(toText(bytes.slice(0, 120)), MOST_CHARACTERS);
const more = (count: number): string => (count > 1 ? ` +${count - 1}` : '');

export function commandLabel([name = '', ...rest]: Command): string {
  if (/^cluster$/i.test(name)) return brief(`${name} ${rest[0] ?? ''}`.toUpperCase());
  const shown = /^(migrate|eval)$/i.test(name) ? [] : rest.slice(0, 1);
  return brief([name.toUpperCase(), ...shown].join(' '));
}

function replyLabel(reply: Reply | undefined, nameOf: (node: string) => string): PacketLabel {
  switch (reply?.type) {
    case 'error': {
      const [code = '', , address = ''] = reply.text.split(' ', 3);
      if (code !== 'MOVED' && code !== 'ASK') return { text: brief(code), tone: 'danger' };
      return { text: `${code} ${nameOf(address)}`, tone: code === 'ASK' ? 'ask' : 'moved' };
    }
    case 'status':
      return { text: brief(reply.text), tone: 'quiet' };
    case 'bulk':
      return { text: reply.text.length > 20 ? '"…"' : `"${brief(reply.text)}"`, tone: 'quiet' };
    case 'integer':
      return { text: `(integer) ${reply.value}`, tone: 'quiet' };
    case 'array':
      return { text: `[${reply.items.length}]`, tone: 'quiet' };
    default:
      return { text: '(nil)', tone: 'quiet' };
  }
}

export function packetLabel(
  { payload }: Packet,
  nameOf: (node: string) => string,
  words: { voteRequest(epoch: number): string; vote(epoch: number): string },
): PacketLabel {
  switch (payload.type) {
    case 'commands': {
      const [first = [], second] = payload.commands;
      const isAsking = second && /^asking$/i.test(first[0] ?? '');
      const text = isAsking
        ? `ASKING, ${commandLabel(second)}`
        : commandLabel(first) + more(payload.commands.length);
      return { text, tone: 'plain' };
    }
    case 'replies':
      return replyLabel(
        payload.replies.find(({ type }) => type === 'error') ?? payload.replies.at(-1),
        nameOf,
      );
    case 'restore':
      return { text: brief(payload.keys[0]?.key ?? '') + more(payload.keys.length), tone: 'key' };
    case 'replication': {
      const { message } = payload;
      if (message.type === 'snapshot') return { text: 'RDB', tone: 'key' };
      if (message.type !== 'stream') return { text: message.type, tone: 'quiet' };
      return { text: commandLabel(message.chunk.entries.at(-1)?.command ?? []), tone: 'key' };
    }
    case 'bus': {
      const { header, body } = payload.message;
      if (body.type === 'FAIL') return { text: `FAIL ${nameOf(body.about)}`, tone: 'danger' };
      if (body.type === 'FAILOVER_AUTH_REQUEST') {
        return { text: words.voteRequest(header.currentEpoch), tone: 'plain' };
      }
      if (body.type === 'FAILOVER_AUTH_ACK') {
        return { text: words.vote(header.currentEpoch), tone: 'plain' };
      }
      return { text: body.type, tone: /^P[IO]NG$/.test(body.type) ? 'quiet' : 'plain' };
    }
    default:
      return { text: payload.type, tone: 'quiet' };
  }
}
