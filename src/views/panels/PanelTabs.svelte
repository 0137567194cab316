<script lang="ts">
  import Lazy from '../common/Lazy.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { usePanelTitles } from './messages';
  import { PANELS } from './registry';
  import { type PanelName } from './names';
  import TabRow from './TabRow.svelte';

  let { lab, panels }: { lab: Lab; panels: readonly PanelName[] } = $props();
  const t = usePanelTitles();
  const id = $props.id();

  const open = $derived(panels.find((name) => name === lab.panel) ?? panels[0]);
</script>

<div class="panels lab-card">
  <TabRow {id} {panels} {open} onopen={(name) => (lab.panel = name)} />
  <button
    class="expand lab-button small quiet"
    aria-label={t(lab.isPanelExpanded ? 'shrink' : 'expand')}
    title={t(lab.isPanelExpanded ? 'shrink' : 'expand')}
    onclick={() => (lab.isPanelExpanded = !lab.isPanelExpanded)}
  >
    <svg viewBox="0 0 14 14" aria-hidden="true">
      <path
        d={lab.isPanelExpanded
          ? 'M13 6H8V1M8 6l5-5M1 8h5v5M6 8l-5 5'
          : 'M8 1h5v5M13 1 8.5 5.5M6 13H1V8M1 13l4.5-4.5'}
      />
    </svg>
  </button>
  {#if open}
    {#key open}
      <div {id} role="tabpanel" tabindex="0" aria-labelledby="{id}-{open}">
        <Lazy load={PANELS[open]} props={{ lab }} />
      </div>
    {/key}
  {/if}
</div>

<style>
  .panels {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .expand {
    position: absolute;
    top: 3px;
    right: 4px;
    padding: 0 8px;
  }

  svg {
    width: 13px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }

  [role='tabpanel'] {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 12px 16px;
    overflow: auto;
    border-radius: 0 0 var(--lab-radius) var(--lab-radius);
    font-size: 14px;
  }

  :is(button, [role='tabpanel']):focus-visible {
    outline-offset: -2px;
  }
</style>
