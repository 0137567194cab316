import { md5 } from '@noble/hashes/legacy.js';
import { bisectLeft, range } from 'd3-array';
import { toByteArray, toBytes, type Bytes } from '../engine/bytes';
import { keySlot, SLOT_COUNT } from '../engine/cluster/key-slot';

export const SCHEMES = ['modulo', 'ketama', 'codis', 'cluster'] as const;
export type Scheme = (typeof SCHEMES)[number];

export const FIRST_SERVERS = 3;
export const MOST_SERVERS = 6;
export const SAMPLE_KEYS = 600;

const CODIS_SLOTS = 1024;
const DIGESTS_PER_SERVER = 40;
const MODULO_HASHES_SHOWN = 24;

/** Consecutive hashes that go to one server. It ends at `end`, as a share of the picture. */
export interface Span {
  readonly end: number;
  readonly server: number;
}

export interface Sharding {
  readonly serverOf: (key: Bytes) => number;
  readonly spans: readonly Span[];
}

/** Twemproxy's `fnv1a_64`, which keeps only the low 32 bits. */
const fnv1a = (key: Bytes): number =>
  toByteArray(key).reduce((hash, byte) => Math.imul(hash ^ byte, 0x1b3), 0x84222325) >>> 0;

export function crc32(key: Bytes): number {
  let crc = ~0;
  for (const byte of toByteArray(key)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

const spansOf = (owners: readonly number[]): Span[] =>
  owners.flatMap((server, index) =>
    owners[index + 1] === server ? [] : [{ end: (index + 1) / owners.length, server }],
  );

const modulo = (servers: number): Sharding => ({
  serverOf: (key) => fnv1a(key) % servers,
  spans: spansOf(range(MODULO_HASHES_SHOWN).map((hash) => hash % servers)),
});

/** Each MD5 of a server's name gives four points. A key goes to the next point round the ring. */
function ketama(servers: number): Sharding {
  const spans = range(servers)
    .flatMap((server) =>
      range(DIGESTS_PER_SERVER).flatMap((index) => {
        const digest = new DataView(md5(toByteArray(`node${server + 1}-${index}`)).buffer);
        return [0, 4, 8, 12].map((at) => ({ end: digest.getUint32(at, true) / 2 ** 32, server }));
      }),
    )
    .sort((a, b) => a.end - b.end);
  spans.push({ end: 1, server: spans[0]?.server ?? 0 });
  const ends = spans.map(({ end }) => end);
  return { serverOf: (key) => spans[bisectLeft(ends, fnv1a(key) / 2 ** 32)]?.server ?? 0, spans };
}

/** Even ranges at first. For each newcomer, the others give up their surplus, lowest slots first. */
function slotTable(slots: number, servers: number, slotOf: (key: Bytes) => number): Sharding {
  const owners = range(slots).map((slot) => Math.floor(((slot + 0.5) * FIRST_SERVERS) / slots));
  for (const newcomer of range(FIRST_SERVERS, servers)) {
    const kept = range(newcomer).map(() => Math.round(slots / (newcomer + 1)));
    for (let slot = slots - 1; slot >= 0; slot--) {
      const owner = owners[slot] ?? 0;
      const left = kept[owner] ?? 0;
      if (left > 0) kept[owner] = left - 1;
      else owners[slot] = newcomer;
    }
  }
  return { serverOf: (key) => owners[slotOf(key)] ?? 0, spans: spansOf(owners) };
}

export const SHARDINGS: Record<Scheme, (servers: number) => Sharding> = {
  modulo,
  ketama,
  codis: (servers) => slotTable(CODIS_SLOTS, servers, (key) => crc32(key) % CODIS_SLOTS),
  cluster: (servers) => slotTable(SLOT_COUNT, servers, keySlot),
};

/** Scattered, since a few hundred consecutive numbers clump under these hashes, and mislead. */
const sampleId = (index: number): number => Math.imul(index + 1, 0x9e3779b1) >>> 8;

export interface Join {
  readonly spans: readonly Span[];
  readonly keys: readonly { readonly from: number; readonly to: number }[];
  readonly moved: number;
  /** Moves from one old server to another, which do nothing to fill the new one. */
  readonly needless: number;
}

/** What the last of these servers did by joining, to keys named by a pattern with `*` for a number. */
export function joinServer(scheme: Scheme, pattern: string, servers: number): Join {
  const before = SHARDINGS[scheme](Math.max(FIRST_SERVERS, servers - 1));
  const after = SHARDINGS[scheme](servers);
  const keys = range(SAMPLE_KEYS)
    .map((index) => toBytes(pattern.replaceAll('*', String(sampleId(index)))))
    .map((key) => ({ from: before.serverOf(key), to: after.serverOf(key) }));
  const moves = keys.filter(({ from, to }) => from !== to);
  const needless = moves.filter(({ to }) => to < servers - 1).length;
  return { spans: after.spans, keys, moved: moves.length, needless };
}

export const clampServers = (servers: number): number =>
  Math.min(MOST_SERVERS, Math.max(FIRST_SERVERS, Math.round(servers) || 0));
