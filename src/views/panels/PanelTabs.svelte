<script lang="ts">
  import Lazy from '../common/Lazy.svelte';
  import type { Lab } from '../playback/lab.svelte';
  import { usePanelTitles } from './messages';
  import { PANELS, type PanelName } from './registry';

  let { lab, panels }: { lab: Lab; panels: readonly PanelName[] } = $props();
  const t = usePanelTitles();
  const id = $props.id();
  let list: HTMLElement;

  const open = $derived(panels.find((name) => name === lab.panel) ?? panels[0]);

  function onkeydown(event: KeyboardEvent, index: number): void {
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    lab.panel = panels.at(next % panels.length);
    [...list.querySelectorAll('button')].at(next % panels.length)?.focus();
  }
</script>

<div class="panels lab-card">
  <div bind:this={list} role="tablist" aria-label={t('panels')}>
    {#each panels as name, index (name)}
      <button
        id="{id}-{name}"
        role="tab"
        aria-selected={name === open}
        aria-controls={id}
        tabindex={name === open ? 0 : -1}
        onclick={() => (lab.panel = name)}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {t(name)}
      </button>
    {/each}
  </div>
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

  [role='tablist'] {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    padding: 0 38px 0 8px;
    border-bottom: 1px solid var(--lab-line);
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

  [role='tab'] {
    margin-bottom: -1px;
    padding: 8px 8px 7px;
    border: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--lab-muted);
    font-size: 13.5px;
    font-weight: 500;
    white-space: nowrap;
  }

  [role='tab']:hover,
  [aria-selected='true'] {
    color: var(--lab-ink);
  }

  [aria-selected='true'] {
    border-color: var(--lab-ink);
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
