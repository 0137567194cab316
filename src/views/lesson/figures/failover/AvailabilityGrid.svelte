<script lang="ts">
  import { untrack } from 'svelte';
  import { USUAL_EXPERIMENT, type PlannedNode } from '../../../../analysis/what-if/experiment';
  import { trialScene, type Trial } from '../../../../analysis/what-if/trial';
  import { sandboxLink } from '../../../../run/sandbox-link';
  import { shardColor } from '../../../theme/shard-color';
  import { ExperimentRunner } from '../../../what-if/experiment-runner.svelte';
  import type { FigureProps } from '../registry';
  import Choices from '../Choices.svelte';
  import { useFailoverFigureText } from './messages';

  let { inputs, onchange }: FigureProps = $props();
  const t = useFailoverFigureText();
  const SIZES = [3, 4, 5];
  const masters = $derived(SIZES.find((size) => size === Number(inputs.masters)) ?? 3);
  const runner = new ExperimentRunner();
  const nodes = $derived(runner.plan?.nodes ?? []);
  const stops = (trial: Trial): boolean => trial.outageMs === Infinity;
  const percent = (share: number): string => (100 * share).toFixed(1);

  $effect(() => {
    const setup = `lab create --masters ${masters} --cluster-node-timeout 2000`;
    untrack(() =>
      runner.start({ ...USUAL_EXPERIMENT, setup, scopes: ['pair'], seeds: 1, writesPerSecond: 0 }),
    );
    return () => runner.cancel();
  });

  function trialOf(a: PlannedNode, b: PlannedNode): Trial | undefined {
    return runner.trials.find(({ loss }) => {
      const [first, second] = runner.plan?.losses[loss]?.nodes ?? [];
      return first?.address === a.address && second?.address === b.address;
    });
  }
</script>

{#snippet heading(node: PlannedNode, scope: 'col' | 'row')}
  <th {scope}>
    <span class={['node', node.role]} style:--shard={shardColor(node.shard)}>{node.port}</span>
    <span class="lab-hidden">{t(node.role)}</span>
  </th>
{/snippet}

<div class="figure">
  <Choices
    legend={t('masters')}
    values={SIZES}
    value={masters}
    onchange={(size) => onchange({ masters: size })}
  />
  <p aria-live="polite">
    {#if runner.status === 'done'}
      {const [stopping, pairs] = $derived([
        runner.trials.filter(stops).length,
        runner.trials.length,
      ])}
      <b>{t('measured', { stopping, pairs, percent: percent(stopping / pairs) })}</b>
    {:else}
      <b>{t('running')}</b>
    {/if}
    <br />{t('formula', { percent: percent(1 / (2 * masters - 1)) })}
  </p>
  {#if runner.plan}
    <table aria-label={t('grid')} style:max-width="{nodes.length * 54}px">
      <tbody>
        {#each nodes.slice(1) as row, above (row.address)}
          <tr>
            {@render heading(row, 'row')}
            {#each nodes.slice(0, above + 1) as column (column.address)}
              {const trial = $derived(trialOf(column, row))}
              <td>
                {#if trial}
                  <a
                    class={{ stops: stops(trial) }}
                    href={sandboxLink(trialScene(runner.plan, trial))}
                    aria-label={t(stops(trial) ? 'stops' : 'recovers', {
                      a: column.port,
                      b: row.port,
                    })}
                  >
                    {stops(trial) ? '✕' : '✓'}
                  </a>
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
        <tr>
          <td></td>
          {#each nodes.slice(0, -1) as column (column.address)}
            {@render heading(column, 'col')}
          {/each}
        </tr>
      </tbody>
    </table>
  {/if}
  <p class="lab-muted note">{t('gridNote')}</p>
</div>

<style>
  .figure {
    display: grid;
    gap: 14px;
    width: 100%;
    max-width: 560px;
    margin-inline: auto;
  }

  table {
    width: 100%;
    border-spacing: 2px;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0;
  }

  .node {
    display: block;
    padding-block: 3px;
    border: 1.5px solid var(--shard);
    border-radius: 12px;
    color: var(--shard);
    font-size: clamp(9px, 2.4cqi, 13px);
  }

  .master {
    background: var(--shard);
    color: var(--lab-on-ink);
  }

  a {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 6px;
    background: var(--lab-sunken);
    color: var(--lab-muted);
    text-decoration: none;
  }

  .stops {
    background: var(--lab-danger);
    color: var(--lab-on-ink);
  }

  p {
    margin: 0;
  }

  .note {
    font-size: 12px;
  }
</style>
