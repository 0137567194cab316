import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { evaluate, fill } from '../../src/course/expression/evaluate';
import { parseExpression, parseTemplate } from '../../src/course/expression/parse';
import type { Scope } from '../../src/course/expression/scope';
import { FUNCTIONS } from '../../src/course/expression/syntax';
import { asText } from '../../src/course/expression/values';
import { markOf, Rehearsal } from '../../src/course/rehearsal';
import { LabError } from '../../src/engine/lab-error';
import { createRandom } from '../../src/engine/simulation/random';

const params = new Map([['id', 42]]);
let scope: Scope;
const valueOf = (source: string) => asText(evaluate(parseExpression(source), scope));

beforeAll(async () => {
  const rehearsal = new Rehearsal(1);
  const setup = { text: 'lab create --cluster-node-timeout 1000\nredis-cli -p 7003 set foo 1' };
  const since = markOf(await rehearsal.play([setup]));
  const text = `lab client add app
    lab client send app SET b 1
    redis-cli -p 7002 cluster setslot 3300 importing @7001
    redis-cli -p 7001 cluster setslot 3300 migrating @7002
    redis-cli -p 7001 get foo
    lab partition 7003
    redis-cli -p 7003 incr foo
    sleep 5
    lab kill 7005`;
  const run = await rehearsal.play([setup, { text }]);
  scope = { params, run, since, inputs: { n: 3 }, random: createRandom(1, '') };
});

describe('expressions', () => {
  it.each([
    ['1 + 2 * 3 - -4 % 3', '8'],
    ['not 1 == 2 and (0 or "x")', 'x'],
    ['"5" == 5 and nil != "nil" and 2 in [1, 2]', 'true'],
    ['"MOVED 1 a" ~ ["ASK *", "MOVED * a"]', 'true'],
    ['"aba" ~ "ab*ba"', 'false'],
    ['[slot("user:1000"), slot("foo{}{bar}"), slot("foo{bar}{zap}")]', '1649 8363 5061'],
    ['slot(tagFor(16383))', '16383'],
    ['map(filter(range(1, 4), it % 2), "k[[it]]")', 'k1 k3'],
    ['until(int(1, 1000), it == 777)', '777'],
    ['[sum([1, 2], 3), max(1, [5]), round(1.26, 1), number("(integer) -4")]', '6 5 1.3 -4'],
    ['field("a:1\\nb:2", "b")', '2'],
    ['"x".constructor', 'nil'],
    ['masters()', '7001 7002 7003 7006'],
    ['[owner("foo"), owner("foo", seenBy: 7003), owner(0)]', '7006 7003 7001'],
    ['[value("foo"), value("foo", on: 7003), value("none")]', '1 2 nil'],
    [
      '[role(7006), process(7005), replicaOf(7001), masterOf(7004), role(7099)]',
      'master stopped 7004 7001 nil',
    ],
    [
      '[clusterOk(), clusterOk(7001), opinion(7001, 7003), count(known(7001))]',
      'false true fail 6',
    ],
    ['[connected(7001, 7003), connected(7001, 7002), epoch(7006)]', 'false true 7'],
    ['[openSlots(), migrating(7001, 3300), importing(7002, 3300)]', '3300 7002 7001'],
    ['[slotCount(7002), keys(slot: 3300), keyCount(7001)]', '5462 b 1'],
    ['[config(7001, "cluster-node-timeout"), config(7001, "appendonly")]', '1000 no'],
    ['facts("promoted", slots: 12182, oldMaster: 7003).node', '7006'],
    ['count(facts("promoted", slots: 0))', '0'],
    ['count(facts("killed", after: facts("promoted")))', '1'],
    ['count(facts("killed", before: facts("promoted")))', '0'],
    ['count(facts("killed", after: facts("healed")))', '0'],
    [
      '[count(answered("set", keys: "foo")), count(answered("set", keys: "foo", ever: true))]',
      '0 1',
    ],
    ['answered("GET", ok: false).reply', 'MOVED 12182 127.0.0.1:7003'],
    ['answered("CLUSTER SETSLOT * migrating").node', '7001'],
    ['printed("(integer) *")', '(integer) 2'],
    ['time(facts("promoted")) - time(facts("partitioned")) > 1', 'true'],
    [
      '[writes().lost, client("app").succeeded, cached("app", "foo"), count(outages())]',
      '1 1 7003 1',
    ],
    ['[heat(7001) > 0, heat(7002), input("n"), input("toString")]', 'true 0 3 nil'],
  ])('%s', (source, expected) => expect(valueOf(source)).toBe(expected));

  it('leaves hash tags, substitutions and printed slots alone in a template', () => {
    const text = '{[[id]]} $(a) {{b}} <<EOF [[[id]]] [[range(1, 2)[0]]]';
    expect(fill(parseTemplate(text), scope)).toBe('{42} $(a) {{b}} <<EOF [42] 1');
  });

  it.each([
    'map(range(1, 40000), range(1, 40000))',
    'count(filter(range(1, 9999), some(range(1, 9999), false)))',
    'join(range(1, 40000), join(range(1, 40000)))',
  ])('refuses %s as too costly', (source) => expect(() => valueOf(source)).toThrow('tooCostly'));

  it('gives a value or its own error for any call', () => {
    const argument = fc.constantFrom(
      'nil',
      '-1',
      '7001',
      '1 / 0',
      '"a"',
      '""',
      '[]',
      'nodes()',
      'writes()',
    );
    const call = fc.tuple(
      fc.constantFrom(...Object.keys(FUNCTIONS)),
      fc.array(argument, { maxLength: 3 }),
    );
    fc.assert(
      fc.property(call, ([name, args]) => {
        fc.pre(name !== 'until');
        try {
          expect(valueOf(`${name}(${args})`)).toBeTypeOf('string');
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(LabError);
        }
      }),
      { seed: 1, numRuns: 4000 },
    );
  });
});
