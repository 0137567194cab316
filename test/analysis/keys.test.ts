import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkKeys, keysIn } from '../../src/analysis/keys/check-keys';
import { toBytes } from '../../src/engine/bytes';
import { splitSlots } from '../../src/engine/cluster/slot-ranges';
import { refusalOf } from './samples';

function check(text: string) {
  const checking = checkKeys(text);
  for (let slices = 0; ; slices++) {
    const next = checking.next();
    if (next.done) return { ...next.value, slices };
  }
}

const verdicts = (text: string) => check(text).lines.map(({ verdict }) => verdict);
const keysOf = (text: string) => check(text).lines.flatMap(({ keys }) => keys);

test('keys are hashed as UTF-8, counted once, and spread over the masters', () => {
  const report = check('\ufefffoo\r\nbar\r\n\r\n日本語\r\nfoo\r\n');
  expect([12182, 5061, 12788].map((slot) => report.keysBySlot[slot])).toEqual([1, 1, 1]);
  expect(splitSlots(3).map((range) => keysIn(report, [range]))).toEqual([1, 0, 2]);
});

test.each([
  ['MGET a b', 'crossSlot'],
  ['mget {a}1 {a}2', 'oneSlot'],
  ['MSET {a}1 x {a}2 y', 'oneSlot'],
  ['SET a b', 'oneSlot'],
  ['EVAL "return 1" 2 a b', 'crossSlot'],
  ['EVAL "return 1" 1 a b', 'oneSlot'],
  ['ZUNIONSTORE out 1 a', 'crossSlot'],
  ['BLPOP {q}1 {q}2 0', 'oneSlot'],
  ['BITOP AND {b}1 {b}2', 'oneSlot'],
  ['PFMERGE a b', 'crossSlot'],
  ['XREADGROUP GROUP streams c STREAMS a b > >', 'crossSlot'],
  ['XREAD COUNT 2 STREAMS a 0', 'oneSlot'],
  ['SORT a STORE b', 'crossSlot'],
  ['redis-cli -c -h cache -p 7001 mget a b', 'crossSlot'],
  ['1735689600.107412 [0 10.0.0.5:60866] "rename" "a" "b"', 'crossSlot'],
  ['PUBLISH news hello', 'noKeys'],
  ['GET a b', 'malformed'],
  ['GET "a', 'malformed'],
  ['get', 'key'],
])('%s is %s', (line, verdict) => {
  expect(verdicts(line)).toEqual([verdict]);
});

test('a transaction is judged as a whole at EXEC', () => {
  expect(verdicts('MULTI\nSET a 1\nSET b 2\nEXEC').at(-1)).toBe('crossSlot');
  expect(verdicts('MULTI\nSET {a}1 1\nSET {a}2 2\nEXEC').at(-1)).toBe('oneSlot');
});

test('replies in a session are skipped, unless they list keys', () => {
  const session = `127.0.0.1:6379> lrange list 0 -1
1) "not a key"
127.0.0.1:6379> scan 0
1) "17"
2) 1) "with space"
   2) "\\xe6\\x97\\xa5"
$ redis-cli --scan --pattern 'p*'
plain`;
  expect(keysOf(session)).toEqual(['list', 'with space', toBytes('日'), 'plain']);
});

test('a line that might be a mistyped command is reported', () => {
  expect(check('MGTE a b\nplain').spaced).toBe(1);
});

test('100,000 keys are checked in small slices, and the hottest tag comes first', () => {
  const names = Array.from({ length: 100_000 }, (_, i) => `{${i % 4 ? `t${i % 50}` : 'foo'}}:${i}`);
  const report = check(names.join('\n'));
  expect(report.slices).toBeGreaterThanOrEqual(100);
  expect(report.keys).toBe(100_000);
  expect(report.hottestTags[0]).toEqual({ tag: 'foo', slot: 12182, keys: 25_000 });
});

test('more than a million lines are refused', () => {
  expect(refusalOf(() => check('k\n'.repeat(1_000_001)))).toMatchObject({ code: 'keys.tooLarge' });
});

test('any text gives a report whose counts add up', () => {
  const word = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('MGET', 'EVAL', 'XREAD', '2', '"', '\n', 'redis-cli'),
  );
  const property = fc.property(fc.array(word), (words) => {
    const report = check(words.join(' '));
    expect(keysIn(report, splitSlots(1))).toBe(report.keys);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
