<script lang="ts">
  import type { Settings } from '../../../analysis/import/imported';
  import { useToolsText } from '../messages';

  let { settings }: { settings: readonly Settings[] } = $props();
  const t = useToolsText();
  const lines = $derived(new Set(settings.flatMap(Object.entries).map((pair) => pair.join(' '))));
</script>

{#if lines.size > 0}
  <div class="tools-row">
    <span class="lab-eyebrow">{t('import.settings')}</span>
    {#each lines as line (line)}<code>{line}</code>{/each}
  </div>
{/if}

<style>
  code {
    padding: 2px 8px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
    font-size: 12.5px;
  }
</style>
