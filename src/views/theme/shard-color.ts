const SHARD_COLORS = 8;

/** A CSS colour. The colours repeat, so a picture also labels what it colours. */
export const shardColor = (shard: number | undefined): string =>
  shard === undefined ? 'var(--lab-muted)' : `var(--lab-shard-${shard % SHARD_COLORS})`;
