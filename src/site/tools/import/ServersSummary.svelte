<script lang="ts">
  import type { ImportedServers } from '../../../analysis/import/imported';
  import { nodeTimeoutMsOf } from '../../../analysis/import/settings';
  import { createCommand } from '../../../analysis/twin';
  import { addressOf } from '../../../engine/address';
  import CodeBlock from '../CodeBlock.svelte';
  import { useToolsText } from '../messages';
  import SettingList from './SettingList.svelte';

  let { servers }: { servers: ImportedServers } = $props();
  const t = useToolsText();
</script>

<h2 aria-live="polite">{t('import.foundFresh', { count: servers.nodes.length })}</h2>
<table class="lab-table">
  <thead>
    <tr>
      <th>{t('import.name')}</th>
      <th>{t('import.address')}</th>
      <th class="number">{t('import.nodeTimeout')}</th>
    </tr>
  </thead>
  <tbody>
    {#each servers.nodes as node (addressOf(node))}
      <tr>
        <td><code>{node.name ?? '–'}</code></td>
        <td><code>{addressOf(node)}</code></td>
        <td class="number">{t('seconds', { seconds: nodeTimeoutMsOf(node.settings) / 1000 })}</td>
      </tr>
    {/each}
  </tbody>
</table>
<SettingList settings={servers.nodes.map(({ settings }) => settings)} />
{#if servers.kind === 'compose'}
  <p>{t('import.joinThem')}</p>
  <CodeBlock code={createCommand(servers)} label={t('import.joinThem')} />
{/if}

<style>
  code {
    overflow-wrap: anywhere;
  }
</style>
