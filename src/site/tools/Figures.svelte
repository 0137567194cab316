<script lang="ts">
  import { useToolsText } from './messages';

  let { figures }: { figures: { label: string; value: number; isBad?: boolean }[] } = $props();
  const t = useToolsText();
</script>

<dl>
  {#each figures as { label, value, isBad }, index (index)}
    <div>
      <dt class="lab-muted">{label}</dt>
      <dd class={{ isBad }}>{t.number(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 10px clamp(14px, 3vw, 32px);
  }

  dt {
    font-size: 13px;
  }

  dd {
    font-size: 22px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }

  .isBad {
    color: var(--lab-danger);
  }
</style>
