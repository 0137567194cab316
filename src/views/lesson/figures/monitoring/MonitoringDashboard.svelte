<script lang="ts">
  import ChartsPanel from '../../../panels/charts/ChartsPanel.svelte';
  import type { ChartId } from '../../../panels/charts/dashboard';
  import Choices from '../Choices.svelte';
  import type { FigureProps } from '../registry';
  import { useMonitoringText } from './messages';

  let { lab, inputs, onchange }: FigureProps = $props();
  const t = useMonitoringText();

  const BOARDS = {
    overview: ['up', 'commands', 'errors'],
    load: ['commands', 'keys', 'clients'],
    memory: ['memory', 'keys', 'errors'],
    replication: ['lag', 'lagSeconds', 'up'],
  } satisfies Record<string, ChartId[]>;
  const BOARD_NAMES = Object.keys(BOARDS) as (keyof typeof BOARDS)[];

  const board = $derived(BOARD_NAMES.find((name) => name === inputs.board) ?? 'overview');
  const addresses = $derived([...(lab?.roster.nodes.keys() ?? [])]);
  const focus = $derived(addresses.find((address) => address === inputs.focus) ?? '');
  let widthPx = $state(Infinity);
  // On a phone the charts stand one above another, and all of them above the text.
  const heightPx = $derived(widthPx < 500 ? 90 : 190);
</script>

<div class="dashboard" bind:offsetWidth={widthPx}>
  <div class="choices">
    <Choices
      legend={t('board')}
      values={BOARD_NAMES}
      value={board}
      label={(name) => t(name)}
      onchange={(name) => onchange({ board: name })}
    />
    <Choices
      legend={t('focus')}
      values={['', ...addresses]}
      value={focus}
      label={(address) => (address && lab ? lab.chip(address).label : t('everyNode'))}
      onchange={(address) => onchange({ focus: address })}
    />
  </div>
  {#if lab}<ChartsPanel {lab} charts={BOARDS[board]} {focus} {heightPx} />{/if}
</div>

<style>
  .dashboard {
    padding-block-start: 6px;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 10px 24px;
    margin-block-end: 14px;
    font-size: 13px;
  }
</style>
