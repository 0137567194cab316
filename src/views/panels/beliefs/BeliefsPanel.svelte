<script lang="ts">
  import { mode } from 'd3-array';
  import NodeChip from '../../nodes/NodeChip.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import PanelFrame from '../frame/PanelFrame.svelte';
  import Scroller from '../frame/Scroller.svelte';
  import { throttled } from '../frame/throttled.svelte';
  import BeliefCell from './BeliefCell.svelte';
  import { believersOf, doubtedAmong } from './beliefs';
  import { useBeliefText } from './messages';

  let { lab }: { lab: Lab } = $props();
  const t = useBeliefText();

  const MOST_COLUMNS = 40;
  const [ROW_HEAD_PX, CELL_PX] = [190, 46];
  let width = $state(0);
  let wantsDoubtedOnly = $state(false);

  const table = throttled(
    () => lab,
    () => lab.roster,
    () => believersOf(lab.world),
  );
  const believers = $derived(table.current);
  const usualQuorum = $derived(mode(believers, ({ quorum }) => quorum));
  const isHuge = $derived(believers.length > MOST_COLUMNS);
  const isCrowded = $derived(believers.length > 6);
  const listed = $derived(
    isHuge || (isCrowded && wantsDoubtedOnly) ? doubtedAmong(believers) : [...believers.keys()],
  );
  const columns = $derived(listed.slice(0, MOST_COLUMNS));
  const isCompact = $derived(ROW_HEAD_PX + columns.length * CELL_PX > width);
</script>

<PanelFrame>
  {#snippet bar()}
    <span class="help lab-muted">
      {t(believers.length === 0 ? 'noNodes' : isCompact ? 'helpCompact' : 'help', {
        quorum: usualQuorum,
      })}
      {#if isHuge}{t('huge', { count: columns.length, doubted: listed.length })}{/if}
    </span>
    {#if isCrowded && !isHuge}
      <label><input type="checkbox" bind:checked={wantsDoubtedOnly} /> {t('doubtedOnly')}</label>
    {/if}
  {/snippet}
  <div bind:offsetWidth={width}></div>
  {#if believers.length > 0}
    <Scroller label={t('table')}>
      <table class={{ compact: isCompact }} aria-label={t('table')}>
        <thead>
          <tr>
            <th scope="col" class="corner">{t('believer')}</th>
            {#each columns as column (column)}
              <th scope="col" class="peer">
                <span>{lab.chip(believers[column]?.address ?? '').label}</span>
              </th>
            {/each}
            <th scope="col" title="cluster_state">{t('state')}</th>
            <th scope="col" title="cluster_current_epoch">{t('epoch')}</th>
          </tr>
        </thead>
        <tbody>
          {#each believers as { address, role, process, beliefs, quorum, isOk, currentEpoch } (address)}
            {const isViewer = $derived(lab.viewAs === address)}
            <tr>
              <th scope="row">
                <button
                  aria-pressed={isViewer}
                  title={t('viewAs', { node: lab.chip(address) })}
                  onclick={() => (lab.viewAs = isViewer ? undefined : address)}
                >
                  <NodeChip node={lab.chip(address)} />
                  <span class={['lab-muted', { 'lab-hidden': isCompact }]}>
                    {t(process === 'paused' ? process : role)}
                  </span>
                </button>
              </th>
              {#if process === 'stopped'}
                <td class="stopped" colspan={columns.length + 2}>{t('stopped')}</td>
              {:else}
                {#each columns as column (column)}
                  {#if beliefs[column]}<BeliefCell
                      belief={beliefs[column]}
                      {quorum}
                      {isCompact}
                    />{/if}
                {/each}
                <td class={['figure', { down: !isOk }]}>{isOk ? 'ok' : 'fail'}</td>
                <td class="figure">{currentEpoch}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scroller>
  {/if}
</PanelFrame>

<style>
  .help {
    flex: 1 1 260px;
    font-size: 12px;
    line-height: 1.35;
  }

  table {
    width: calc(100% - 16px);
    max-width: 1000px;
    margin: 0 8px 8px;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  th {
    position: sticky;
    z-index: 1;
    padding: 0;
    background: var(--lab-surface);
    font-weight: 400;
    white-space: nowrap;
  }

  thead th {
    top: 0;
    z-index: 2;
    padding: 2px;
    color: var(--lab-muted);
    font-size: 11px;
    vertical-align: bottom;
  }

  thead th:not(.peer) {
    width: 1px;
  }

  .peer {
    color: var(--lab-ink);
    font: 600 11.5px/1 var(--lab-mono);
  }

  .compact .peer {
    padding: 2px 0;
    font-size: 10px;
  }

  .compact .peer span {
    writing-mode: vertical-rl;
  }

  [scope='row'] {
    left: 0;
  }

  button {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    min-height: 24px;
    padding: 0 3px;
    border: 1.5px solid transparent;
    border-radius: 12px;
    background: none;
    outline-offset: -1px;
  }

  button .lab-muted {
    font-size: 11.5px;
  }

  button:hover {
    border-color: var(--lab-line-strong);
  }

  button[aria-pressed='true'] {
    border-color: var(--lab-ink);
  }

  .figure,
  .stopped {
    color: var(--lab-muted);
    font-size: 12px;
    text-align: center;
  }

  .stopped {
    height: var(--cell-height, 26px);
  }

  .down {
    color: var(--lab-danger);
    font-weight: 650;
  }

  @container panel (height > 360px) {
    table:not(.compact) {
      --cell-height: 38px;
    }
  }
</style>
