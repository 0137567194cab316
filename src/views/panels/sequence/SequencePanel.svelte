<script lang="ts">
  import { TERMINAL } from '../../../run/jobs';
  import ExportButtons from '../../export/ExportButtons.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import { appClientsOf } from '../../stage/clients';
  import { useStageText } from '../../stage/messages';
  import NodeSelect from '../frame/NodeSelect.svelte';
  import PanelFrame from '../frame/PanelFrame.svelte';
  import Scroller from '../frame/Scroller.svelte';
  import { throttled } from '../frame/throttled.svelte';
  import Diagram from './Diagram.svelte';
  import { layOutLanes } from './lanes';
  import MessageDetails from './MessageDetails.svelte';
  import { useSequenceText } from './messages';
  import { HEARTBEAT_SPAN_US, sequenceRows, type MessageRow } from './rows';

  let { lab }: { lab: Lab } = $props();
  const t = useSequenceText();
  const stage = useStageText();

  const PAGE = 60;
  let sheet: HTMLElement | undefined = $state();
  let room = $state(0);
  let party: string | undefined = $state();
  let withHeartbeats = $state(false);
  let most = $state(PAGE);

  const run = $derived(lab.run);
  // A message of another run is no longer there to be shown.
  let picked: MessageRow | undefined = $derived(void run);

  const found = throttled(
    () => lab,
    () => ({ afterStep: lab.origin.step, party, withHeartbeats, most }),
    (query) => sequenceRows(lab.run, lab.story.beats, query),
  );
  const { rows, hasEarlier } = $derived(found.current);
  const lanes = $derived(layOutLanes(rows, [...lab.roster.nodes.keys()], room));

  function nameOf(endpoint: string): string {
    if (endpoint === TERMINAL) return stage('you');
    const app = appClientsOf(run.state).find((client) => client.endpoint === endpoint);
    return app?.name ?? lab.chip(endpoint).label;
  }
</script>

<PanelFrame>
  {#snippet bar()}
    <NodeSelect {lab} label={t('party')} all={t('everyone')} bind:value={party}>
      {#each [TERMINAL, ...appClientsOf(lab.run.state).map(({ endpoint }) => endpoint)] as value (value)}
        <option {value}>{nameOf(value)}</option>
      {/each}
    </NodeSelect>
    <label title={t('heartbeatsHelp', { seconds: HEARTBEAT_SPAN_US / 1e6 })}>
      <input type="checkbox" bind:checked={withHeartbeats} />
      {t('heartbeats')}
    </label>
    {#if rows.length > 0}
      <ExportButtons picture="sequence" find={() => sheet?.querySelectorAll('svg') ?? []} />
    {/if}
  {/snippet}
  <div class="split">
    <Scroller label={t('diagram')} followsEnd>
      <div bind:this={sheet} bind:clientWidth={room}>
        {#if hasEarlier}
          <button class="earlier lab-button small quiet" onclick={() => (most += PAGE)}>
            {t('earlier')}
          </button>
        {/if}
        {#if rows.length === 0}
          <p class="lab-muted">{t('nothing')}</p>
        {:else if room > 0}
          <Diagram {lab} {rows} {lanes} {nameOf} bind:picked />
        {/if}
      </div>
    </Scroller>
    {#if picked}
      <div class="details">
        <MessageDetails {lab} row={picked} {nameOf} onclose={() => (picked = undefined)} />
      </div>
    {/if}
  </div>
</PanelFrame>

<style>
  label {
    margin-right: auto;
  }

  .split {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .earlier {
    margin-left: 4px;
  }

  p {
    margin: 16px;
  }

  .details {
    display: flex;
    flex: 0 0 48%;
    min-width: 0;
    min-height: 0;
    border-top: 1px solid var(--lab-line-strong);
  }

  @container panel (width > 760px) {
    .split {
      flex-direction: row;
    }

    .details {
      flex-basis: 330px;
      border-top: 0;
      border-left: 1px solid var(--lab-line);
    }
  }
</style>
