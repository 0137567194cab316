<script lang="ts">
  import { notify } from '../frame/notices.svelte';
  import { useToolsText } from './messages';

  let { code, label }: { code: string; label: string } = $props();
  const t = useToolsText();
  let copiedCode: string | undefined = $state();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      copiedCode = code;
    } catch {
      notify({ text: () => t('copyFailed'), isProblem: true });
    }
  }
</script>

<div class="block" role="group" aria-label={label}>
  <div class="lines">
    {#each code.trimEnd().split('\n') as line, index (index)}<pre>{line}</pre>{/each}
  </div>
  <button class="lab-button small" onclick={copy} aria-live="polite">
    {t(copiedCode === code ? 'copied' : 'copy')}
  </button>
</div>

<style>
  .block {
    display: flex;
    align-items: start;
    gap: 10px;
    padding: 8px 8px 8px 14px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-terminal);
  }

  .lines {
    flex: 1;
    min-width: 0;
    padding-block: 5px;
  }

  /* The indent tells a wrapped command from the next one. */
  pre {
    padding-inline-start: 2ch;
    text-indent: -2ch;
    color: var(--lab-terminal-ink);
    font-size: 12.5px;
    white-space: pre-wrap;
  }

  .block button {
    border-color: var(--lab-terminal-line);
    background: none;
    color: var(--lab-terminal-ink);
  }

  .block button:focus-visible {
    outline-color: var(--lab-terminal-ink);
  }
</style>
