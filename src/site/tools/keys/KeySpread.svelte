<script lang="ts">
  import { keysIn, type KeyReport } from '../../../analysis/keys/check-keys';
  import { toText } from '../../../engine/bytes';
  import { shardColor } from '../../../views/theme/shard-color';
  import { useToolsText } from '../messages';
  import NodeName from '../NodeName.svelte';
  import type { Owner } from './owners';
  import SlotOwner from './SlotOwner.svelte';

  let { report, owners }: { report: KeyReport; owners: readonly Owner[] } = $props();
  const t = useToolsText();
  const counts = $derived(owners.map(({ slots }) => keysIn(report, slots)));
  const most = $derived(Math.max(1, ...counts));
  const share = (keys: number): string => `${((100 * keys) / (report.keys || 1)).toFixed(1)}%`;
</script>

{#snippet amount(keys: number)}
  <td class="number">{t.number(keys)}</td>
  <td class="number">{share(keys)}</td>
{/snippet}

{#snippet amountHeadings()}
  <th class="number">{t('keys.keys')}</th>
  <th class="number">{t('keys.share')}</th>
{/snippet}

<table class="lab-table">
  <thead><tr><th>{t('node')}</th>{@render amountHeadings()}</tr></thead>
  <tbody>
    {#each owners as { label }, shard (shard)}
      {const keys = $derived(counts[shard] ?? 0)}
      <tr>
        <td class="wide">
          <NodeName {label} role="master" {shard} />
          <div
            class="bar"
            style:width="{(100 * keys) / most}%"
            style:background={shardColor(shard)}
          ></div>
        </td>
        {@render amount(keys)}
      </tr>
    {/each}
  </tbody>
</table>

{#if report.hottestTags.length > 0}
  <h3>{t('keys.hottest')}</h3>
  <table class="lab-table">
    <thead>
      <tr>
        <th>{t('keys.tag')}</th>
        <th class="number">{t('slot')}</th>
        <th>{t('node')}</th>
        {@render amountHeadings()}
      </tr>
    </thead>
    <tbody>
      {#each report.hottestTags as { tag, slot, keys } (tag)}
        <tr>
          <td><code>{`{${toText(tag.slice(0, 200))}}`}</code></td>
          <td class="number">{slot}</td>
          <td><SlotOwner {slot} {owners} /></td>
          {@render amount(keys)}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  .wide {
    width: 70%;
  }

  .bar {
    height: 6px;
    margin-block: 2px;
    border-radius: 3px;
  }

  code {
    overflow-wrap: anywhere;
  }
</style>
