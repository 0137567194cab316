<script lang="ts">
  import { countUpTo } from '../../../run/history';
  import { downloadFile } from '../../common/download';
  import NodeChip from '../../nodes/NodeChip.svelte';
  import type { Lab } from '../../playback/lab.svelte';
  import NodeSelect from '../frame/NodeSelect.svelte';
  import PanelFrame from '../frame/PanelFrame.svelte';
  import Scroller from '../frame/Scroller.svelte';
  import SearchField from '../frame/SearchField.svelte';
  import { throttled } from '../frame/throttled.svelte';
  import { formatEntry, LogBook, prefixOf, textFilter } from './log-book';
  import { useLogText } from './messages';

  let { lab }: { lab: Lab } = $props();
  const t = useLogText();

  const PAGE = 200;
  const book = new LogBook();
  let node: string | undefined = $state();
  let query = $state('');
  let most = $state(PAGE);

  const matching = throttled(
    () => lab,
    () => ({ node, matches: textFilter(query) }),
    ({ node, matches }) => {
      const entries = book.update(lab.run.history.facts);
      return entries
        .slice(0, countUpTo(entries, lab.world.step))
        .filter((entry) => (node === undefined || entry.node === node) && matches(entry));
    },
  );
  const shown = $derived(matching.current.slice(-most));

  function save(): void {
    // Several nodes' lines are told apart as `docker compose logs` does it.
    const rows = matching.current.map(
      (entry) => `${node ? '' : `${lab.chip(entry.node).label} | `}${formatEntry(entry)}\n`,
    );
    downloadFile('redis.log', rows.join(''));
  }
</script>

<PanelFrame>
  {#snippet bar()}
    <NodeSelect {lab} label={t('node')} all={t('allNodes')} bind:value={node} />
    <SearchField label={t('filter')} hint={t('filterHint')} bind:value={query} />
    <button class="lab-button small" onclick={save}>{t('save')}</button>
  {/snippet}
  <Scroller label={t('log')} followsEnd>
    {#if matching.current.length > most}
      <button class="earlier lab-button small quiet" onclick={() => (most += PAGE)}>
        {t('earlier', { count: matching.current.length - most })}
      </button>
    {/if}
    <ol>
      {#each shown as entry (entry)}
        <li class={{ warning: entry.mark === '#' }}>
          <NodeChip node={lab.chip(entry.node)} />
          <span><span class="lab-muted">{prefixOf(entry)}</span> {entry.mark} {entry.text}</span>
        </li>
      {:else}
        <li class="lab-muted">{t('nothing')}</li>
      {/each}
    </ol>
  </Scroller>
</PanelFrame>

<style>
  .earlier {
    margin-left: 8px;
  }

  ol {
    margin: 0;
    padding: 0 12px 8px;
    font: 11.5px/1.5 var(--lab-mono);
    font-variant-ligatures: none;
  }

  li {
    display: flex;
    align-items: baseline;
    gap: 8px;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--lab-warning);
    font-weight: 600;
  }

  .warning .lab-muted {
    font-weight: 400;
  }
</style>
