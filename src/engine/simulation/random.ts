import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  state: readonly number[];
}

/** Streams with different names are unrelated, so a change in one place doesn't reshuffle all. */
export function createRandom(seed: number, name: string): Random {
  const digest = new DataView(sha256(utf8ToBytes(`${seed}/${name}`)).buffer);
  return { state: [0, 4, 8, 12].map((offset) => digest.getInt32(offset)) };
}

/** A whole number from 0 to `bound - 1`. */
export function randomBelow(random: Random, bound: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const value = uniformInt(generator, 0, bound - 1);
  random.state = generator.getState();
  return value;
}

/** 40 hex digits, the form of node, shard and replication IDs. */
export function randomId(random: Random): string {
  const words = Array.from({ length: 10 }, () => randomBelow(random, 0x10000));
  return words.map((word) => word.toString(16).padStart(4, '0')).join('');
}
