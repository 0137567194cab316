import type { RedisNode } from '../server/node';

/** What an empty Redis 7.4 in cluster mode reports as `used_memory_startup`. */
export const STARTUP_BYTES = 2_280_000;

export const usedMemoryBytes = (node: RedisNode): number => STARTUP_BYTES + node.keyspace.bytes;
