import type { Bytes } from '../bytes';
import { addMember, createSet, listMembers, removeMember } from '../keyspace/collections';
import type { Db } from '../keyspace/db';
import type { ValueOf } from '../keyspace/value';
import { array, integer, ReplyError, type Reply } from '../reply';
import { countedKeys, Options, parseAtLeast, parseChoice } from './arguments';
import type { Call, CommandSpec } from './command';
import {
  ALL_KEYS,
  bulkOrNil,
  bulks,
  grows,
  oneIf,
  reads,
  TWO_KEYS,
  writes,
  type Handler,
} from './define';
import { answerRandom, pickRandom } from './picks';
import { syntaxError } from './refusals';

export const OPERATIONS = ['union', 'inter', 'diff'] as const;
export type Operation = (typeof OPERATIONS)[number];

const membersOf = (db: Db, key: Bytes): ReadonlySet<Bytes> => db.view(key, 'set').members;
const listOf = (db: Db, key: Bytes): Bytes[] => listMembers(db.view(key, 'set'));

/** Adds or removes members, and counts those for which that was a change. */
function changeMembers(db: Db, key: Bytes, named: readonly Bytes[], adds: boolean): number {
  const members = membersOf(db, key);
  const changing = new Set(named.filter((member) => members.has(member) !== adds));
  if (changing.size === 0) return 0;
  db.edit(key, 'set', (set) => {
    for (const member of changing) (adds ? addMember : removeMember)(set, member);
  });
  return changing.size;
}

function change(adds: boolean): Handler {
  return ({ db, args }, key) => integer(changeMembers(db, key, args.slice(1), adds));
}

function smove({ db }: Call, source: Bytes, target: Bytes, member: Bytes): Reply {
  const isMember = db.read(source, 'set')?.members.has(member);
  if (isMember !== undefined) db.read(target, 'set');
  if (isMember && source !== target) {
    changeMembers(db, source, [member], false);
    changeMembers(db, target, [member], true);
  }
  return oneIf(isMember);
}

function spop(call: Call, key: Bytes, countText?: Bytes): Reply {
  const { db, node, args } = call;
  if (args.length > 2) throw syntaxError();
  const count = parseAtLeast(0, countText ?? '1');
  const picked = pickRandom(node.random, listOf(db, key), count);
  // A replica would draw other members, so it is told which ones went.
  if (changeMembers(db, key, picked, false) > 0) {
    const tookAll = countText !== undefined && !db.get(key);
    call.replicateAs(tookAll ? ['DEL', key] : ['SREM', key, ...picked]);
  }
  return countText === undefined ? bulkOrNil(picked[0]) : bulks(picked);
}

function combine(db: Db, operation: Operation, keys: readonly Bytes[]): ValueOf<'set'> {
  const sets = keys.map((key) => db.view(key, 'set'));
  if (operation === 'union') return createSet(sets.flatMap(listMembers));
  if (operation === 'inter') sets.sort((a, b) => a.members.size - b.members.size);
  const [first = createSet([]), ...others] = sets;
  const stays = (member: Bytes): boolean =>
    others.every(({ members }) => members.has(member) === (operation === 'inter'));
  return createSet(listMembers(first).filter(stays));
}

function sintercard({ db, args }: Call, countText: Bytes): Reply {
  const count = parseAtLeast(1, countText, 'ERR numkeys should be greater than 0');
  if (count >= args.length) {
    throw new ReplyError("ERR Number of keys can't be greater than number of args");
  }
  const options = new Options(args, count + 1);
  let limit = 0;
  for (const option of options) {
    parseChoice(option, 'limit');
    limit = parseAtLeast(0, options.value(), "ERR LIMIT can't be negative");
  }
  const { members } = combine(db, 'inter', args.slice(1, count + 1));
  return integer(Math.min(members.size, limit || Infinity));
}

function algebraCommands(operation: Operation): CommandSpec[] {
  const list: Handler = ({ db, args }) => bulks(listMembers(combine(db, operation, args)));
  const store: Handler = ({ db, args }, target) =>
    integer(db.store(target, combine(db, operation, args.slice(1))));
  return [
    reads(`s${operation}`, -2, 'key [key ...]', list, ALL_KEYS),
    grows(`s${operation}store`, -3, 'destination key [key ...]', store, ALL_KEYS),
  ];
}

const MEMBERS = 'key member [member ...]';

export const SET_COMMANDS: readonly CommandSpec[] = [
  grows('sadd', -3, MEMBERS, change(true)),
  writes('srem', -3, MEMBERS, change(false)),
  writes('smove', 4, 'source destination member', smove, TWO_KEYS),
  writes('spop', -2, 'key [count]', spop),
  reads('scard', 2, 'key', ({ db }, key) => integer(membersOf(db, key).size)),
  reads('smembers', 2, 'key', ({ db }, key) => bulks(listOf(db, key))),
  reads('sismember', 3, 'key member', ({ db }, key, name) => oneIf(membersOf(db, key).has(name))),
  reads('smismember', -3, MEMBERS, ({ db, args }, key) =>
    array(args.slice(1).map((member) => oneIf(membersOf(db, key).has(member)))),
  ),
  reads('srandmember', -2, 'key [count]', (call, key) =>
    answerRandom(call, undefined, () => listOf(call.db, key).map((member) => [member])),
  ),
  reads('sintercard', -3, 'numkeys key [key ...] [LIMIT limit]', sintercard, (command) =>
    countedKeys(command, 1),
  ),
  ...OPERATIONS.flatMap(algebraCommands),
];
