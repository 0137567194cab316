import { connect, pipeline } from '../../clients/program';
import type { Address } from '../../engine/address';
import { toBytes, toText, type Bytes } from '../../engine/bytes';
import { keySlot } from '../../engine/cluster/key-slot';
import { ownerOf, type SlotMap } from '../../engine/cluster/slot-map';
import { LabError } from '../../engine/lab-error';
import { checkLimit } from '../../engine/limits';
import { isReplica } from '../../engine/server/node';
import type { Command, ConnectionId } from '../../engine/simulation/packets';
import { slotOwners } from '../../engine/slot-owners';
import type { World } from '../../engine/world';
import { excerpt } from '../excerpt';
import { inLab, type LabProgram } from '../lab-program';
import { parseAmount, usageError, type LabVerb } from './verb';

const KEYS_PER_ROUND = 1000;

export function ownerOfKey(owners: SlotMap, key: Bytes): Address {
  const owner = ownerOf(owners, keySlot(key));
  if (!owner) throw new LabError('lab.noOwner', { key: excerpt(toText(key)), slot: keySlot(key) });
  return owner;
}

const keysOnMasters = ({ nodes }: World): number =>
  [...nodes.values()].reduce((sum, node) => sum + (isReplica(node) ? 0 : node.keyspace.size), 0);

/** Sends writes as one pipeline, and follows the redirects among the replies. */
function* store(
  links: Map<Address, ConnectionId>,
  address: Address,
  writes: Command[],
  hopsLeft = 3,
): LabProgram {
  const link = links.get(address) ?? (yield* connect(address));
  if (link === undefined)
    throw new LabError('lab.fillRefused', { address, reply: 'Connection refused' });
  links.set(address, link);
  const replies = yield* pipeline(link, writes);
  if (replies.length < writes.length)
    throw new LabError('lab.fillRefused', { address, reply: 'Server closed the connection' });
  for (const [index, reply] of replies.entries()) {
    if (reply.type !== 'error') continue;
    const [, other] = /^(?:ASK|MOVED) \d+ (.+)$/.exec(reply.text) ?? [];
    if (!other || hopsLeft === 0)
      throw new LabError('lab.fillRefused', { address, reply: reply.text });
    yield* store(links, other, [['ASKING'], writes[index] ?? []], hopsLeft - 1);
  }
}

export const fill: LabVerb = {
  usage: 'lab fill COUNT [PREFIX]',
  *run([countWord, prefixWord = 'key:', ...extra]) {
    if (countWord === undefined || extra.length > 0) throw usageError(fill);
    const count = parseAmount(countWord, true);
    const prefix = toBytes(prefixWord);
    const owners = yield* inLab(({ sim: { world }, job }) => {
      if (world.nodes.size === 0) throw new LabError('lab.noNodes');
      checkLimit('keys', count + keysOnMasters(world));
      checkLimit('dataBytes', count * prefix.length);
      job.notableRequestsLeft = 0;
      return slotOwners(world);
    });
    const links = new Map<Address, ConnectionId>();
    for (let first = 0; first < count; first += KEYS_PER_ROUND) {
      const byOwner = new Map<Address, Command[]>();
      for (let index = first; index < Math.min(count, first + KEYS_PER_ROUND); index++) {
        const owner = ownerOfKey(owners, prefix + index);
        const writes = byOwner.get(owner) ?? [];
        writes.push(['SET', prefix + index, String(index)]);
        byOwner.set(owner, writes);
      }
      for (const [owner, writes] of byOwner) yield* store(links, owner, writes);
    }
  },
};
