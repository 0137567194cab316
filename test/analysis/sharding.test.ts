import { crc32 as zlibCrc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { crc32, joinServer, SAMPLE_KEYS, SHARDINGS } from '../../src/analysis/sharding';
import { toBytes } from '../../src/engine/bytes';
import { SLOT_COUNT } from '../../src/engine/cluster/key-slot';
import { splitSlots } from '../../src/engine/cluster/slot-ranges';
import { placements } from '../fixtures/twemproxy-placements.json';

test.each([
  ['ketama-3', 'ketama', 3],
  ['ketama-4', 'ketama', 4],
  ['modula-3', 'modulo', 3],
  ['modula-4', 'modulo', 4],
] as const)('keys go where Twemproxy put them: %s', (name, scheme, servers) => {
  const { serverOf } = SHARDINGS[scheme](servers);
  const placed = Array.from({ length: 1000 }, (_, index) => serverOf(`key:${index}`) + 1);
  expect(placed.join('')).toBe(placements[name]);
});

test.each(['', '123456789', 'user:1000', '日本語'])("Codis's hash of %j is zlib's CRC32", (key) => {
  expect(crc32(toBytes(key))).toBe(zlibCrc32(key));
});

test('three masters start with the ranges that create gives them', () => {
  const lasts = SHARDINGS.cluster(3).spans.map(({ end }) => end * SLOT_COUNT - 1);
  expect(lasts).toEqual(splitSlots(3).map(({ last }) => last));
});

describe.each([4, 5, 6])('when server %i joins', (servers) => {
  test('modulo moves all but its share, mostly between old servers', () => {
    const { moved, needless } = joinServer('modulo', 'user:*:cart', servers);
    expect(moved / SAMPLE_KEYS).toBeCloseTo(1 - 1 / servers, 1);
    expect(needless / SAMPLE_KEYS).toBeCloseTo(1 - 2 / servers, 1);
  });

  test.each(['ketama', 'codis', 'cluster'] as const)('%s moves only its share', (scheme) => {
    const { moved, needless } = joinServer(scheme, 'user:*:cart', servers);
    expect(moved / SAMPLE_KEYS).toBeCloseTo(1 / servers, 1);
    expect(needless).toBe(0);
  });
});
