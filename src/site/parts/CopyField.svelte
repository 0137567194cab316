<script lang="ts">
  import { usePartText } from './messages';

  let { label, text }: { label: string; text: string } = $props();
  const t = usePartText();
  let field: HTMLInputElement;
  let last: { text: string; outcome: 'copied' | 'copyByHand' } | undefined = $state();

  async function copy(): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(text);
      last = { text, outcome: 'copied' };
    } catch {
      // A page served over plain HTTP, as in a classroom, has no clipboard.
      last = { text, outcome: 'copyByHand' };
    }
  }
</script>

<div>
  <input
    bind:this={field}
    class="lab-field"
    readonly
    aria-label={label}
    value={text}
    onfocus={() => field.select()}
  />
  <button class="lab-button primary" onclick={copy}>{t('copy')}</button>
  <span class="lab-muted" role="status">{last?.text === text ? t(last.outcome) : ''}</span>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 8px;
  }

  input {
    font: 12.5px var(--lab-mono);
  }

  span {
    grid-column: 1 / -1;
    font-size: 13px;
  }
</style>
