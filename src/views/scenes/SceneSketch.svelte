<script lang="ts">
  import type { SceneName } from '../../run/scenes';
  import { shardColor } from '../theme/shard-color';

  let { name }: { name: SceneName } = $props();

  /**
   * Rows of nodes, a column for each shard: `M` master, `r` replica, `x` stopped, `?` on its own.
   * Then a line drawn over them.
   */
  const SKETCHES: Record<SceneName, [rows: string, line?: string]> = {
    cluster: ['MMM rrr'],
    create: ['??? ???'],
    moved: ['MMM ...', 'M11 27Q30 48 49 27m-6 1 6-1v6'],
    'hash-tags': ['MMM ...', 'M24 29q-3 0-3 3t-3 3q3 0 3 3t3 3M36 29q3 0 3 3t3 3q-3 0-3 3t-3 3'],
    ask: ['MMM ...', 'M49 27l-4 4m-4 3-5 2m-5 1-5-1m-5-2-10-7m6 1-6-1v6'],
    reshard: ['MMMM rrr.', 'M53 40V27m-4 4 4-4 4 4'],
    failover: ['xMM Mrr'],
    'manual-failover': ['rMM Mrr'],
    'write-loss': ['MMM Mrr', 'M1 24H20V4'],
    'no-majority': ['xxM rrr'],
    'no-replica': ['xMM'],
    'empty-restart': ['?MM ?rr'],
    'replica-migration': ['MMM xrr xr.', 'M50 34v8h-6m3-3-3 3 3 3'],
    'hot-tag': ['MMM ...', 'M24 42V29m6 13V26m6 16V29M27 29l3-3 3 3'],
    'thirty-nodes': ['xMMMMM Mrrrrr MMMMMM rrrrrr'],
  };

  const [rows, line] = $derived([SKETCHES[name][0].split(' '), SKETCHES[name][1]]);
  const pitch = $derived(Math.min(19, 60 / (rows[0]?.length ?? 1), 48 / rows.length));
  const r = $derived(pitch * 0.33);
</script>

<svg viewBox="0 0 60 48" aria-hidden="true">
  {#each rows as row, down (down)}
    {#each row as kind, across (across)}
      {const x = $derived(30 + (across - (row.length - 1) / 2) * pitch)}
      {const y = $derived(24 + (down - (rows.length - 1) / 2) * pitch)}
      {const color = $derived(shardColor(kind === '?' ? undefined : across))}
      {#if kind === 'x'}
        <path
          d="M{x - r + 1} {y - r + 1}l{2 * r - 2} {2 * r - 2}m0 {2 - 2 * r}l{2 - 2 * r} {2 * r - 2}"
          stroke="var(--lab-danger)"
        />
      {:else if kind !== '.'}
        <circle cx={x} cy={y} {r} stroke={color} fill={kind === 'M' ? color : 'none'} />
      {/if}
    {/each}
  {/each}
  {#if line}<path d={line} stroke="var(--lab-ink)" />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 66px;
    fill: none;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
