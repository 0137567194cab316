<script lang="ts">
  import type { ScaleLinear } from 'd3-scale';
  import type { Loss, Plan } from '../../../analysis/what-if/experiment';
  import { countStopping, type LossOutcomes } from '../../../analysis/what-if/outcomes';
  import { useToolsText } from '../messages';
  import LossRows from './LossRows.svelte';
  import { NEVER_PERCENT, type Metric } from './metrics';

  interface Props {
    plan: Plan;
    scope: Loss['scope'];
    rows: readonly LossOutcomes[];
    metric: Metric;
    x: ScaleLinear<number, number>;
  }

  const PAGE = 30;

  let { plan, scope, rows, metric, x }: Props = $props();
  const t = useToolsText();
  let shown = $state(PAGE);
  const { variants } = $derived(plan.experiment);
  const harm = ({ outcomes }: LossOutcomes): number =>
    Math.max(...outcomes.map(({ stopped, outageMs }) => (stopped ? 2 : outageMs?.worst ? 1 : 0)));
  const ordered = $derived(rows.toSorted((a, b) => harm(b) - harm(a)));
</script>

<section class="lab-card tools-card">
  <div class="tools-row">
    <h2>{t(`scope.${scope}`)}</h2>
    {#each variants.keys() as variant (variant)}
      {const count = $derived(countStopping(rows, variant))}
      <p class={['tools-badge', { bad: count > 0 }]}>
        {variants.length > 1 ? `${'AB'[variant]}: ` : ''}{t('whatIf.stopping', {
          count,
          total: rows.length,
        })}
      </p>
    {/each}
  </div>
  <table class="lab-table">
    <thead>
      <tr>
        <th class="lost">{t('whatIf.lost')}</th>
        <th>
          {t(`metric.${metric}`)}
          <svg aria-hidden="true">
            {#each x.ticks(4) as tick (tick)}<text x="{x(tick)}%" y="13">
                {t.number(tick)}
              </text>{/each}
            {#if metric === 'outageMs'}<text x="{NEVER_PERCENT}%" y="13">∞</text>{/if}
          </svg>
        </th>
        <th class="number">{t('whatIf.median')}</th>
        <th class="number">p95</th>
        <th class="number">{t('whatIf.worst')}</th>
        <th class="number">{t('whatIf.runs')}</th>
      </tr>
    </thead>
    {#each ordered.slice(0, shown) as row (row.loss)}
      <LossRows {plan} {row} {metric} {x} />
    {/each}
  </table>
  {#if rows.length > shown}
    <button class="lab-button small" onclick={() => (shown += PAGE)}>
      {t('showMore', { count: rows.length - shown })}
    </button>
  {/if}
</section>

<style>
  table {
    table-layout: fixed;
  }

  th {
    vertical-align: bottom;
  }

  .lost {
    width: 24%;
  }

  .number {
    width: 66px;
  }

  svg {
    display: block;
    width: 100%;
    height: 16px;
    overflow: visible;
    fill: currentColor;
    font-weight: 400;
    text-anchor: middle;
  }

  /* On a phone the nodes and the plot each get a line of their own, above the figures. */
  @media (width < 700px) {
    table,
    table :global(:is(thead, tbody)) {
      display: block;
    }

    table :global(tbody) {
      border-top: 1px solid var(--lab-line);
    }

    table :global(tr) {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      align-items: baseline;
    }

    table :global(:is(th, td):not(.number)) {
      grid-column: 1 / -1;
    }

    table :global(tr :is(th, td)),
    th.number {
      width: auto;
      padding: 3px 4px;
      border: 0;
    }
  }
</style>
