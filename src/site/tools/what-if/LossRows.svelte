<script lang="ts">
  import type { ScaleLinear } from 'd3-scale';
  import type { Plan } from '../../../analysis/what-if/experiment';
  import type { LossOutcomes, Outcome } from '../../../analysis/what-if/outcomes';
  import { trialScene, type Trial } from '../../../analysis/what-if/trial';
  import { useToolsText } from '../messages';
  import NodeName from '../NodeName.svelte';
  import { sandboxLink } from '../../../run/sandbox-link';
  import { NEVER_PERCENT, UNIT, VARIANT_COLORS, type Metric } from './metrics';

  interface Props {
    plan: Plan;
    row: LossOutcomes;
    metric: Metric;
    x: ScaleLinear<number, number>;
  }

  const FIGURES = ['median', 'p95', 'worst'] as const;
  const DOT_LANES = 5;

  let { plan, row, metric, x }: Props = $props();
  const t = useToolsText();
  /** The variant whose runs are listed. It is the dots' equivalent for keyboards and readers. */
  let listed: number | undefined = $state();

  const position = (value: number): string =>
    `${value < Infinity ? x(value / UNIT[metric]) : NEVER_PERCENT}%`;
  const open = (trial: Trial): void => location.assign(sandboxLink(trialScene(plan, trial)));
  const describe = (trial: Trial): string =>
    t('whatIf.seed', { seed: trial.seed, value: format(trial[metric]) });

  function format(value: number | undefined): string {
    if (value === undefined) return '–';
    if (value === Infinity) return t('whatIf.never');
    if (metric === 'lostWrites') return t.number(value);
    return t('seconds', { seconds: (value / UNIT[metric]).toFixed(value ? 1 : 0) });
  }

  function openDot({ target }: MouseEvent, { trials }: Outcome): void {
    const trial = trials.find(({ seed }) => `${seed}` === (target as SVGElement).dataset.seed);
    if (trial) open(trial);
  }
</script>

<tbody>
  {#each row.outcomes as outcome, variant (variant)}
    {const spread = $derived(outcome[metric])}
    {const letter = $derived(row.outcomes.length > 1 ? 'AB'.charAt(variant) : '')}
    <tr class={{ continues: variant < row.outcomes.length - 1 }}>
      {#if variant === 0}
        <th scope="rowgroup" rowspan={row.outcomes.length}>
          <div class="nodes">
            {#each row.loss.nodes as { address, role, shard } (address)}
              <NodeName label={address} {role} {shard} />
            {/each}
          </div>
        </th>
      {/if}
      <td class="plot" style:color={VARIANT_COLORS[variant]}>
        <span class="letter">{letter}</span>
        <svg aria-hidden="true" onclick={(event) => openDot(event, outcome)}>
          {#each x.ticks(4) as tick (tick)}
            <line class="grid" x1="{x(tick)}%" x2="{x(tick)}%" y2="100%" />
          {/each}
          {#each outcome.trials as trial (trial.seed)}
            {const value = $derived(trial[metric])}
            {#if value !== undefined}
              <circle
                class={{ isBad: value === Infinity }}
                data-seed={trial.seed}
                cx={position(value)}
                cy={7 + (trial.seed % DOT_LANES) * 4}
                r="4"
              >
                <title>{describe(trial)}</title>
              </circle>
            {/if}
          {/each}
        </svg>
      </td>
      {#each FIGURES as figure (figure)}
        <td class={['number', figure, { isBad: spread?.[figure] === Infinity }]}>
          {format(spread?.[figure])}
        </td>
      {/each}
      <td class="number">
        <button
          class="lab-link"
          aria-expanded={listed === variant}
          aria-label={t('whatIf.listRuns', { count: outcome.trials.length })}
          onclick={() => (listed = listed === variant ? undefined : variant)}
        >
          {outcome.trials.length}
        </button>
      </td>
    </tr>
  {/each}
  {#if listed !== undefined}
    <tr>
      <td colspan="6">
        <div class="tools-row">
          {#each row.outcomes[listed]?.trials ?? [] as trial (trial.seed)}
            <button class="lab-button small" onclick={() => open(trial)}>{describe(trial)}</button>
          {/each}
        </div>
      </td>
    </tr>
  {/if}
</tbody>

<style>
  .nodes {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }

  td {
    padding-block: 2px;
  }

  .continues td {
    border-bottom-color: transparent;
  }

  .plot {
    position: relative;
  }

  .letter {
    position: absolute;
    top: calc(50% - 0.8em);
    left: -6px;
    font-size: 11px;
    font-weight: 700;
  }

  svg {
    display: block;
    width: 100%;
    height: 30px;
    overflow: visible;
  }

  .grid {
    stroke: var(--lab-line);
  }

  circle {
    fill: currentColor;
    fill-opacity: 0.7;
    stroke: var(--lab-surface);
    stroke-width: 0.75;
    cursor: pointer;
  }

  circle:hover {
    fill-opacity: 1;
    stroke: currentColor;
    stroke-width: 3;
  }

  .isBad {
    color: var(--lab-danger);
  }

  .median {
    font-weight: 600;
  }

  .lab-link {
    min-width: 28px;
    min-height: 26px;
    text-align: end;
  }
</style>
