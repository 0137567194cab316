import type { Bytes } from '../bytes';
import { putField } from '../keyspace/collections';
import type { Db } from '../keyspace/db';
import { array, bulk, integer, OK, ReplyError, type Reply } from '../reply';
import type { Call, CommandSpec } from './command';
import { bulkOrNil, bulks, grows, oneIf, reads, toPairs, writes } from './define';
import { addLongDoubles, parseLongDouble } from './floats';
import { addInt64, int64, parseInt64 } from './int64';
import { answerRandom } from './picks';
import { arityError } from './refusals';

const fieldsOf = (db: Db, key: Bytes): ReadonlyMap<Bytes, Bytes> => db.view(key, 'hash').fields;

/** Sets fields, or with undefined removes them. Returns by how many the hash grew. */
function putFields(db: Db, key: Bytes, pairs: [Bytes, Bytes | undefined][]): number {
  const before = fieldsOf(db, key).size;
  db.edit(key, 'hash', (hash) => {
    for (const [field, text] of pairs) putField(hash, field, text);
  });
  return fieldsOf(db, key).size - before;
}

function hset({ db, args, command }: Call, key: Bytes): Reply {
  const name = command[0]?.toLowerCase() ?? '';
  if (args.length % 2 === 0) throw arityError(name);
  const added = putFields(db, key, toPairs(args.slice(1)));
  return name === 'hmset' ? OK : integer(added);
}

function hdel({ db, args }: Call, key: Bytes): Reply {
  const fields = fieldsOf(db, key);
  const found = args.slice(1).filter((field) => fields.has(field));
  const removals = found.map((field): [Bytes, undefined] => [field, undefined]);
  return integer(found.length && -putFields(db, key, removals));
}

function hmget({ db, args }: Call, key: Bytes): Reply {
  const fields = fieldsOf(db, key);
  return array(args.slice(1).map((field) => bulkOrNil(fields.get(field))));
}

function hincrby({ db }: Call, key: Bytes, field: Bytes, stepText: Bytes): Reply {
  const step = parseInt64(stepText);
  const old = parseInt64(fieldsOf(db, key).get(field) ?? '0', 'ERR hash value is not an integer');
  const sum = addInt64(old, step);
  putFields(db, key, [[field, sum.toString()]]);
  return int64(sum);
}

function hincrbyfloat(call: Call, key: Bytes, field: Bytes, stepText: Bytes): Reply {
  const step = parseLongDouble(stepText);
  if (step === undefined) throw new ReplyError('ERR value is NaN or Infinity');
  const old = fieldsOf(call.db, key).get(field) ?? '0';
  const sum = addLongDoubles(parseLongDouble(old, 'ERR hash value is not a float'), step);
  putFields(call.db, key, [[field, sum]]);
  call.replicateAs(['HSET', key, field, sum]);
  return bulk(sum);
}

const PAIRS = 'key field value [field value ...]';
const FIELDS = 'key field [field ...]';

export const HASH_COMMANDS: readonly CommandSpec[] = [
  grows('hset', -4, PAIRS, hset),
  grows('hmset', -4, PAIRS, hset),
  grows('hsetnx', 4, 'key field value', ({ db }, key, field, text) =>
    oneIf(!fieldsOf(db, key).has(field) && putFields(db, key, [[field, text]])),
  ),
  grows('hincrby', 4, 'key field increment', hincrby),
  grows('hincrbyfloat', 4, 'key field increment', hincrbyfloat),
  writes('hdel', -3, FIELDS, hdel),
  reads('hget', 3, 'key field', ({ db }, key, field) => bulkOrNil(fieldsOf(db, key).get(field))),
  reads('hmget', -3, FIELDS, hmget),
  reads('hexists', 3, 'key field', ({ db }, key, field) => oneIf(fieldsOf(db, key).has(field))),
  reads('hstrlen', 3, 'key field', ({ db }, key, field) =>
    integer(fieldsOf(db, key).get(field)?.length ?? 0),
  ),
  reads('hlen', 2, 'key', ({ db }, key) => integer(fieldsOf(db, key).size)),
  reads('hkeys', 2, 'key', ({ db }, key) => bulks(fieldsOf(db, key).keys())),
  reads('hvals', 2, 'key', ({ db }, key) => bulks(fieldsOf(db, key).values())),
  reads('hgetall', 2, 'key', ({ db }, key) => bulks([...fieldsOf(db, key)].flat())),
  reads('hrandfield', -2, 'key [count [WITHVALUES]]', (call, key) =>
    answerRandom(call, 'withvalues', () => [...fieldsOf(call.db, key)]),
  ),
];
