<script lang="ts">
  import { toBytes } from '../../../engine/bytes';
  import { createKeyspace, entriesInSlot, entryBytes } from '../../../engine/keyspace/keyspace';
  import { isStopped } from '../../../engine/server/node';
  import { unixMs } from '../../../engine/world';
  import type { Lab } from '../../playback/lab.svelte';
  import NodeSelect from '../frame/NodeSelect.svelte';
  import { previewBytes } from '../frame/preview';
  import SearchField from '../frame/SearchField.svelte';
  import { throttled } from '../frame/throttled.svelte';
  import { findKeys, PAGE_KEYS, previewValue } from './find-keys';
  import { useSlotText } from './messages';

  interface Props {
    lab: Lab;
    /** Lists only this slot's keys, at first on its owner. */
    slot: number | undefined;
    owner: string | undefined;
  }

  let { lab, slot, owner }: Props = $props();
  const t = useSlotText();
  let pattern = $state('');

  let wanted = $derived(owner ?? lab.selected);
  const address = $derived(
    lab.roster.nodes.has(wanted ?? '') ? wanted : [...lab.roster.nodes.keys()][0],
  );
  // Back to the first page whenever the question changes.
  let page = $derived((void [address, slot, pattern], 0));

  const listing = throttled(
    () => lab,
    () => ({ address, slot, pattern: toBytes(pattern), page }),
    (query) => {
      const node = lab.world.nodes.get(query.address ?? '');
      const isOff = !node || isStopped(node);
      const keyspace = isOff ? createKeyspace() : node.keyspace;
      const { keys, hasMore } = findKeys(keyspace, query);
      const rows = keys.map(({ key, slot, entry }) => ({
        key,
        slot,
        type: entry.value.type,
        value: previewValue(entry.value),
        bytes: entryBytes(key, entry),
        ttl:
          entry.expiresAtMs &&
          Math.max(0, Math.round((entry.expiresAtMs - unixMs(lab.world)) / 1000)),
      }));
      const count =
        query.slot === undefined ? keyspace.size : entriesInSlot(keyspace, query.slot).size;
      return { rows, hasMore, count, isOff };
    },
  );
  const { rows, hasMore, count, isOff } = $derived(listing.current);
</script>

<div class="controls">
  <NodeSelect {lab} label={t('keysOn')} bind:value={() => address, (chosen) => (wanted = chosen)} />
  <SearchField label={t('findKeys')} hint={t('findHint')} bind:value={pattern} />
  <span class="lab-muted">
    {slot === undefined ? t('keyCount', { count }) : t('keysInSlot', { count, slot })}
  </span>
</div>
{#if rows.length === 0}
  <p class="lab-muted">{t(isOff ? 'stopped' : 'noKeys')}</p>
{:else}
  <table class="lab-table" aria-label={t('keys')}>
    <thead>
      <tr>
        {#each ['key', 'value', 'slot', 'bytes'] as const as column (column)}
          <th scope="col" class={column}>{t(column)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.key)}
        <tr>
          <th scope="row">
            <button
              class="lab-link"
              title={t('markKey')}
              onclick={() => (lab.focusedKey = row.key)}
            >
              {previewBytes(row.key, 60).trim()
                ? previewBytes(row.key, 60)
                : JSON.stringify(row.key.slice(0, 60))}
            </button>
          </th>
          <td>
            {#if row.type !== 'string'}<span class="lab-muted">{row.type}</span>{/if}
            {row.value}
            {#if row.ttl !== undefined}<span class="lab-muted">TTL {row.ttl}</span>{/if}
          </td>
          <td class="slot">{row.slot}</td>
          <td class="bytes">{t.number(row.bytes)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#if page > 0 || hasMore}
  <div class="controls">
    <button
      class="lab-button small"
      aria-disabled={page === 0}
      onclick={() => (page = Math.max(0, page - 1))}
    >
      {t('previous')}
    </button>
    <button
      class="lab-button small"
      aria-disabled={!hasMore}
      onclick={() => (page += Number(hasMore))}
    >
      {t('next')}
    </button>
    {#if rows.length > 0}<span class="lab-muted">
        {page * PAGE_KEYS + 1}–{page * PAGE_KEYS + rows.length}
      </span>{/if}
  </div>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    margin: 6px 0;
  }

  tbody {
    font: 12px var(--lab-mono);
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
  }

  .lab-table :is(th, td) {
    padding: 1px 6px;
  }

  .slot,
  .bytes {
    width: 1px;
    text-align: end;
    white-space: nowrap;
  }

  .lab-link {
    min-width: 24px;
    min-height: 24px;
    color: var(--lab-ink);
    font-weight: 600;
    text-align: start;
    text-decoration: none;
  }
</style>
