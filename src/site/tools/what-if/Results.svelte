<script lang="ts">
  import { group, max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import type { Plan } from '../../../analysis/what-if/experiment';
  import { outcomesByLoss } from '../../../analysis/what-if/outcomes';
  import { whatIfReport } from '../../../analysis/what-if/report';
  import type { Trial } from '../../../analysis/what-if/trial';
  import { downloadFile } from '../../../views/common/download';
  import { useToolsText } from '../messages';
  import { AXIS_PERCENT, METRICS, UNIT, type Metric } from './metrics';
  import ScopeTable from './ScopeTable.svelte';

  let { plan, trials }: { plan: Plan; trials: readonly Trial[] } = $props();
  const t = useToolsText();
  let metric: Metric = $state('outageMs');

  const { fault, latencyMs, writesPerSecond, variants } = $derived(plan.experiment);
  const scopes = $derived(group(outcomesByLoss(plan, trials), ({ loss }) => loss.scope));
  const largest = $derived(max(trials, (trial) => finite(trial[metric])) ?? 0);
  const x = $derived(scaleLinear([0, largest / UNIT[metric] || 10], AXIS_PERCENT).nice(4));
  const timeouts = $derived([...new Set(plan.nodeTimeoutsMs)].map((ms) => t.number(ms / 1000)));

  const finite = (value = 0): number => (value < Infinity ? value : 0);
  const download = (): void =>
    downloadFile('what-if.json', JSON.stringify(whatIfReport(plan, trials)), 'application/json');
</script>

<div class="results">
  <div class="tools-stack">
    <div class="tools-row">
      {#each METRICS as one (one)}
        <button
          class="lab-button small"
          aria-pressed={metric === one}
          onclick={() => (metric = one)}
        >
          {t(`metric.${one}`)}
        </button>
      {/each}
      <span class="hint lab-muted">{t('whatIf.dots')}</span>
    </div>
    {#each scopes as [scope, rows] (scope)}
      <ScopeTable {plan} {scope} {rows} {metric} {x} />
    {/each}
  </div>
  <section class="assumptions lab-card tools-card">
    <h2>{t('whatIf.assumptions')}</h2>
    <ul>
      {#if variants.length > 1}
        {#each variants as variant, index (index)}
          <li>{'AB'[index]}: <code>{Object.entries(variant).flat().join(' ')}</code></li>
        {/each}
      {/if}
      <li>{t('assume.network', { latencyMs, timeouts: timeouts.join(' / ') })}</li>
      <li>{t('assume.noDisk')}</li>
      <li>{t('assume.outage')}</li>
      <li>{t(`assume.${fault}`)}</li>
      <li>{t('assume.writes', { count: writesPerSecond })}</li>
    </ul>
    <button class="lab-button small" onclick={download}>{t('whatIf.download')}</button>
  </section>
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 280px;
    align-items: start;
    gap: 14px;
  }

  .hint,
  ul {
    font-size: 13px;
  }

  ul {
    display: grid;
    gap: 8px;
    padding-inline-start: 16px;
  }

  .assumptions {
    position: sticky;
    top: 14px;
    margin-top: 44px;
  }

  @media (width < 1000px) {
    .results {
      grid-template-columns: minmax(0, 1fr);
    }

    .assumptions {
      position: static;
      margin: 0;
    }
  }
</style>
