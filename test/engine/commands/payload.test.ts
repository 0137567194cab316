import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPayload, writePayload } from '../../../src/engine/keyspace/payload';
import { createSet, createSortedSet } from '../../../src/engine/keyspace/collections';

const bytes = fc.oneof(
  fc.uint8Array({ maxLength: 100, size: 'max' }).map((array) => String.fromCharCode(...array)),
  fc.bigInt(-(2n ** 33n), 2n ** 33n).map(String),
  fc.constant('x'.repeat(20_000)),
);
const scored = fc.tuple(bytes, fc.double({ noNaN: true }));
const contents = fc.record({
  paddingBytes: fc.constantFrom(0, 5, 2 ** 40),
  value: fc.oneof(
    bytes.map((text) => ({ type: 'string' as const, bytes: text })),
    fc.array(bytes, { minLength: 1 }).map(createSet),
    fc.array(scored, { minLength: 1 }).map(createSortedSet),
  ),
});

it('reads back what it wrote, padding included', () => {
  const survives = fc.property(contents, (original) => {
    expect(readPayload(writePayload(original))).toEqual(original);
  });
  fc.assert(survives, { seed: 1 });
});

it('refuses a payload with any byte changed', () => {
  const isRefused = fc.property(contents, fc.nat(), (original, position) => {
    const payload = [...writePayload(original)];
    const at = position % payload.length;
    payload[at] = String.fromCharCode(payload[at]!.charCodeAt(0) ^ 1);
    expect(() => readPayload(payload.join(''))).toThrow('checksum are wrong');
  });
  fc.assert(isRefused, { seed: 1 });
});
