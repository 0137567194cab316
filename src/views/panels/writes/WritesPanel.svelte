<script lang="ts">
  import { confirmedIn, shardWrites, writeTotals } from '../../../run/observe/writes';
  import Rich from '../../i18n/Rich.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { useWritesText } from './messages';
  import ShardRows from './ShardRows.svelte';

  let { lab }: { lab: Lab } = $props();
  const t = useWritesText();

  const OUTCOMES = ['acknowledged', 'safe', 'overwritten', 'atRisk', 'lost'] as const;
  const [ROW_HEAD_PX, CELL_PX, MOST_CELLS, MOST_LOSSES] = [72, 60, 16, 5];

  let width = $state(400);
  const room = $derived(Math.floor((width - ROW_HEAD_PX) / CELL_PX));
  const totals = $derived(writeTotals(lab.run.state));
  const shards = $derived.by(() => {
    const all = shardWrites(lab.run.state, Math.max(1, Math.min(room, MOST_CELLS)));
    // A write on its way to a replica is no reason to move its shard about.
    const isTroubled = ({ writes }: (typeof all)[number]): boolean =>
      writes.slice(0, -1).every(({ status }) => status !== 'replicated') ||
      writes.some(({ status }) => status === 'lost');
    all.sort((a, b) => (lab.chip(a.master).shard ?? 0) - (lab.chip(b.master).shard ?? 0));
    return [...all.filter(isTroubled), ...all.filter((shard) => !isTroubled(shard))];
  });
  const lossCount = $derived(lab.run.state.ledger.losses.length);
  const losses = $derived(
    lab.run.state.ledger.losses
      .slice(-MOST_LOSSES)
      .map((loss) => ({ ...loss, confirmed: confirmedIn(lab.run.state, loss) })),
  );

  function explain(cause: number): void {
    lab.explained = lab.facts.find(
      (fact) => fact.type === 'writesLost' && fact.cause === cause,
    )?.id;
    lab.panel = 'why';
  }
</script>

<div class="writes" bind:clientWidth={width}>
  {#if totals.acknowledged === 0}
    <p class="lab-muted">{t('empty')}</p>
  {:else}
    <ul class="totals" aria-label={t('totals')}>
      {#each OUTCOMES as outcome (outcome)}
        <li class={[outcome, { none: totals[outcome] === 0 }]}>
          <b>{t.number(totals[outcome])}</b>
          {t(outcome)}
        </li>
      {/each}
    </ul>
    {#each losses as { reason, count, node, successor = node, atUs, fact, confirmed }, index (index)}
      <p class="loss">
        <span>
          <strong>{t('lossCount', { count })}</strong>
          <span class="lab-muted when">{t('at', { seconds: atUs / 1e6 })}</span>
        </span>
        <span>
          <Rich parts={t.rich(reason, { node: lab.chip(node), successor: lab.chip(successor) })} />
          {#if confirmed > 0}<b>{t('afterWait', { count: confirmed })}</b>{/if}
          <button class="lab-link" onclick={() => explain(fact)}>{t('why')}</button>
        </span>
      </p>
    {/each}
    {#if lossCount > MOST_LOSSES}
      <p class="lab-muted">{t('earlierLosses', { count: lossCount - MOST_LOSSES })}</p>
    {/if}
    {#each shards as shard (shard.master)}
      <ShardRows {lab} {shard} />
    {/each}
  {/if}
</div>

<style>
  .writes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }

  p {
    margin: 0;
    font-size: 13px;
  }

  .totals {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin: 0;
    padding: 0;
    color: var(--lab-muted);
    font-size: 12.5px;
    font-variant-numeric: tabular-nums;
    list-style: none;
  }

  .totals li:not(.none) b {
    color: var(--lab-ink);
  }

  .totals :is(.atRisk, .lost):not(.none),
  .totals li:is(.atRisk, .lost):not(.none) b {
    color: var(--lab-danger);
  }

  .when {
    white-space: nowrap;
  }

  .loss {
    display: grid;
  }

  strong {
    color: var(--lab-danger);
    font-size: 15px;
    font-weight: 600;
  }
</style>
