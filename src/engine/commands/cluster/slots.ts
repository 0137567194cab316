import type { Bytes } from '../../bytes';
import { assignLocally } from '../../cluster/assign-slots';
import { bumpEpoch } from '../../cluster/bump-epoch';
import { keySlot } from '../../cluster/key-slot';
import { markSlot, stabiliseSlot } from '../../cluster/open-slots';
import { followMaster } from '../../cluster/role';
import { announce, members } from '../../cluster/send';
import { ownerOf, slotsOf } from '../../cluster/slot-map';
import { oneSlot, toSlotSet, type SlotRange } from '../../cluster/slot-ranges';
import { importingFrom, isMaster, myself, ownsSlots, type Peer } from '../../cluster/view';
import { entriesInSlot } from '../../keyspace/keyspace';
import { integer, OK, type Reply } from '../../reply';
import { isReplica, type RedisNode } from '../../server/node';
import type { Sim } from '../../simulation/sim';
import type { Call, CommandSpec } from '../command';
import { bulks, toPairs } from '../define';
import { parseInteger } from '../int64';
import { arityError } from '../refusals';
import { isSlot, parseNode, parseSlot, refuse, subcommand } from './arguments';

/** All or nothing. */
function changeSlots({ sim, node }: Call, ranges: readonly SlotRange[], adds: boolean): Reply {
  const { cluster } = node;
  const seen = new Set<number>();
  for (const { first, last } of ranges) {
    if (first > last) refuse(`start slot number ${first} is greater than end slot number ${last}`);
    for (let slot = first; slot <= last; slot++) {
      const isAssigned = ownerOf(cluster.slots, slot) !== undefined;
      if (isAssigned === adds) refuse(`Slot ${slot} is already ${adds ? 'busy' : 'unassigned'}`);
      if (seen.has(slot)) refuse(`Slot ${slot} specified multiple times`);
      seen.add(slot);
    }
  }
  for (const slot of [...cluster.openSlots.keys()]) {
    if (seen.has(slot)) markSlot(sim, node, slot, { type: 'stopImporting' });
  }
  assignLocally(sim, node, toSlotSet(ranges), adds ? myself(cluster) : undefined);
  return OK;
}

const singles = ({ args }: Call): SlotRange[] => args.map(parseSlot).flatMap(oneSlot);

function ranges({ args, command }: Call): SlotRange[] {
  if (args.length % 2 !== 0) throw arityError(command.slice(0, 2).join('|').toLowerCase());
  return toPairs(args).map(([first, last]) => ({ first: parseSlot(first), last: parseSlot(last) }));
}

function parseMaster(node: RedisNode, id: Bytes, unknown?: string): Peer {
  const peer = parseNode(node, id, unknown);
  return isMaster(peer) ? peer : refuse('Target node is not a master');
}

function setSlot({ sim, node, args }: Call, slotWord: Bytes, actionWord: Bytes, id: Bytes): Reply {
  if (isReplica(node)) refuse('Please use SETSLOT only with masters.');
  const slot = parseSlot(slotWord);
  const action = actionWord.toLowerCase();
  const isOwner = ownerOf(node.cluster.slots, slot) === myself(node.cluster).id;
  if (action === 'stable' && args.length === 2) {
    stabiliseSlot(sim, node, slot);
  } else if (action === 'node' && args.length === 3) {
    giveSlot(sim, node, slot, parseMaster(node, id), isOwner);
  } else if ((action === 'migrating' || action === 'importing') && args.length === 3) {
    if (action === 'migrating' && !isOwner) refuse(`I'm not the owner of hash slot ${slot}`);
    if (action === 'importing' && isOwner) refuse(`I'm already the owner of hash slot ${slot}`);
    markSlot(sim, node, slot, {
      type: action,
      peer: parseMaster(node, id, "I don't know about node").id,
    });
  } else {
    refuse('Invalid CLUSTER SETSLOT action or number of arguments. Try CLUSTER HELP');
  }
  return OK;
}

function giveSlot(sim: Sim, node: RedisNode, slot: number, owner: Peer, wasOwner: boolean): void {
  const { cluster, config } = node;
  const me = myself(cluster);
  const holdsKeys = entriesInSlot(node.keyspace, slot).size > 0;
  if (wasOwner && owner !== me && holdsKeys) {
    refuse(
      `Can't assign hashslot ${slot} to a different node while I still hold keys for this hash slot.`,
    );
  }
  if (!holdsKeys) markSlot(sim, node, slot, { type: 'stopMigrating' });
  assignLocally(sim, node, oneSlot(slot), owner);
  if (wasOwner && !ownsSlots(cluster, me) && config['cluster-allow-replica-migration']) {
    followMaster(sim, node, owner, 'lostLastSlot');
  }
  if (owner !== me || !importingFrom(cluster, slot)) return;
  // Others would ignore the new claim unless its epoch beats the old owner's.
  bumpEpoch(sim, node, { reason: 'import', slot });
  markSlot(sim, node, slot, { type: 'stopImporting' });
  announce(sim, node, members(cluster), sim.notable);
}

function getKeysInSlot({ node }: Call, slotWord: Bytes, countWord: Bytes): Reply {
  const [slot, count] = [parseInteger(slotWord), parseInteger(countWord)];
  if (!isSlot(slot) || count < 0) refuse('Invalid slot or number of keys');
  const keys: Bytes[] = [];
  for (const key of entriesInSlot(node.keyspace, slot).keys()) {
    if (keys.length === count) break;
    keys.push(key);
  }
  return bulks(keys);
}

const SLOT_LIST = 'slot [slot ...]';
const RANGE_LIST = 'start-slot end-slot [start-slot end-slot ...]';

export const slotCommands = (): CommandSpec[] => [
  subcommand('addslots', -3, SLOT_LIST, (call) => changeSlots(call, singles(call), true)),
  subcommand('delslots', -3, SLOT_LIST, (call) => changeSlots(call, singles(call), false)),
  subcommand('addslotsrange', -4, RANGE_LIST, (call) => changeSlots(call, ranges(call), true)),
  subcommand('delslotsrange', -4, RANGE_LIST, (call) => changeSlots(call, ranges(call), false)),
  subcommand('flushslots', 2, '', ({ sim, node }) => {
    if (node.keyspace.size > 0) refuse('DB must be empty to perform CLUSTER FLUSHSLOTS.');
    assignLocally(sim, node, slotsOf(node.cluster.slots, myself(node.cluster).id), undefined);
    return OK;
  }),
  subcommand(
    'setslot',
    -4,
    'slot IMPORTING node-id|MIGRATING node-id|NODE node-id|STABLE',
    setSlot,
  ),
  subcommand('keyslot', 3, 'key', (_, key) => integer(keySlot(key))),
  subcommand('getkeysinslot', 4, 'slot count', getKeysInSlot),
  subcommand('countkeysinslot', 3, 'slot', ({ node }, word) => {
    const slot = parseInteger(word);
    return isSlot(slot) ? integer(entriesInSlot(node.keyspace, slot).size) : refuse('Invalid slot');
  }),
];
