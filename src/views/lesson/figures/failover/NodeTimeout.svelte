<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { SvelteMap } from 'svelte/reactivity';
  import {
    measureNeedlessOutageMs,
    measureOutageMs,
    QUIET_MS,
    TIMEOUTS_MS,
    type Play,
  } from '../../../../analysis/timeout-trade-off';
  import { inSlices } from '../../../playback/slices';
  import type { FigureProps } from '../registry';
  import Choices from '../Choices.svelte';
  import { useFailoverFigureText } from './messages';

  let { inputs, onchange }: FigureProps = $props();
  const t = useFailoverFigureText();
  const JITTERS_MS = [0, 500, 1000, 1500, 2000, 3000, 4000];
  const jitterMs = $derived(JITTERS_MS.find((ms) => ms === Number(inputs.jitter)) ?? 0);
  const share = scaleLinear([0, QUIET_MS], [0, 80]).clamp(true);
  const resultsMs = new SvelteMap<string, number>();
  const seconds = (ms: number): string => t('seconds', { seconds: Math.round(ms / 100) / 10 });

  async function measure(jitter: number, isWanted: () => boolean): Promise<void> {
    const play: Play = (run, isDone) => inSlices(() => !isDone() && run.step(), isWanted);
    for (const timeoutMs of TIMEOUTS_MS) {
      for (const [name, find] of [
        [`${timeoutMs}`, () => measureOutageMs(timeoutMs, play)],
        [`${timeoutMs} ${jitter}`, () => measureNeedlessOutageMs(timeoutMs, jitter, play)],
      ] as const) {
        await new Promise((resolve) => setTimeout(resolve));
        const ms = resultsMs.get(name) ?? (await find());
        if (!isWanted()) return;
        resultsMs.set(name, ms);
      }
    }
  }

  $effect(() => {
    let isWanted = true;
    void measure(jitterMs, () => isWanted);
    return () => void (isWanted = false);
  });
</script>

{#snippet bar(ms: number | undefined, color: string)}
  <td>
    {#if ms === undefined}
      <span class="lab-muted">{t('running')}</span>
    {:else}
      <span class="bar" style:width="{share(ms)}%" style:background={color}></span>{seconds(ms)}
    {/if}
  </td>
{/snippet}

<div class="figure">
  <Choices
    legend={t('jitter')}
    values={JITTERS_MS}
    value={jitterMs}
    label={(ms) => t('milliseconds', { ms })}
    onchange={(jitter) => onchange({ jitter })}
  />
  <table class="lab-table">
    <thead>
      <tr>
        <th scope="col">{t('timeout')}</th>
        <th scope="col">{t('crash')}</th>
        <th scope="col">{t('needless')}</th>
      </tr>
    </thead>
    <tbody>
      {#each TIMEOUTS_MS as timeoutMs (timeoutMs)}
        <tr>
          <th scope="row">{seconds(timeoutMs)}</th>
          {@render bar(resultsMs.get(`${timeoutMs}`), 'var(--lab-accent)')}
          {@render bar(resultsMs.get(`${timeoutMs} ${jitterMs}`), 'var(--lab-danger)')}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="lab-muted">{t('timeoutNote')}</p>
</div>

<style>
  .figure {
    display: grid;
    gap: 18px;
    width: 100%;
    max-width: 820px;
    margin-inline: auto;
    font-variant-numeric: tabular-nums;
  }

  table {
    table-layout: fixed;
    font-size: 14px;
  }

  th {
    white-space: normal;
  }

  th:first-child {
    width: 20%;
  }

  td {
    height: 44px;
    white-space: nowrap;
  }

  .bar {
    display: inline-block;
    max-width: calc(100% - 48px);
    height: 20px;
    margin-inline-end: 6px;
    border-radius: 4px;
    vertical-align: middle;
  }

  p {
    margin: 0;
    font-size: 12px;
  }
</style>
