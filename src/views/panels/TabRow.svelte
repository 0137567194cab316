<script lang="ts">
  import { usePanelTitles } from './messages';
  import type { PanelName } from './names';

  interface Props {
    /** The panel's id, which each tab's id begins with. */
    id: string;
    panels: readonly PanelName[];
    open: PanelName | undefined;
    onopen: (name: PanelName | undefined) => void;
  }

  let { id, panels, open, onopen }: Props = $props();
  const t = usePanelTitles();
  let list: HTMLElement;
  let width = $state(0);
  let hasEarlier = $state(false);
  let hasLater = $state(false);

  function noteScroll(): void {
    // A scroll event can arrive after the element has gone.
    if (!list) return;
    hasEarlier = list.scrollLeft > 1;
    hasLater = list.scrollLeft + list.clientWidth < list.scrollWidth - 1;
  }

  // Not scrollIntoView(), which would move the page too.
  $effect(() => {
    void [open, width, t.language];
    const tab = list.querySelector<HTMLElement>('[aria-selected=true]');
    if (!tab) return;
    const latest = tab.offsetLeft - 32;
    const earliest = tab.offsetLeft + tab.offsetWidth + 32 - list.clientWidth;
    list.scrollLeft = Math.max(earliest, Math.min(latest, list.scrollLeft));
    noteScroll();
  });

  function onkeydown(event: KeyboardEvent, index: number): void {
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onopen(panels.at(next % panels.length));
    [...list.querySelectorAll('button')].at(next % panels.length)?.focus();
  }
</script>

<!-- The keyboard has the arrow keys instead. -->
{#snippet turn(label: string, direction: number, canTurn: boolean)}
  <button
    class="turn lab-button small quiet"
    tabindex="-1"
    aria-label={label}
    title={label}
    disabled={!canTurn}
    onclick={() => list.scrollBy({ left: direction * width * 0.7 })}
  >
    <svg viewBox="-7 -7 14 14" aria-hidden="true">
      <path d="M{-2.5 * direction} -5l{5 * direction} 5l{-5 * direction} 5" />
    </svg>
  </button>
{/snippet}

<div class="row">
  <div
    bind:this={list}
    bind:clientWidth={width}
    class={{ hasEarlier, hasLater }}
    role="tablist"
    aria-label={t('panels')}
    onscroll={noteScroll}
  >
    {#each panels as name, index (name)}
      <button
        id="{id}-{name}"
        role="tab"
        aria-selected={name === open}
        aria-controls={id}
        tabindex={name === open ? 0 : -1}
        onclick={() => onopen(name)}
        onkeydown={(event) => onkeydown(event, index)}
      >
        {t(name)}
      </button>
    {/each}
  </div>
  {#if hasEarlier || hasLater}
    {@render turn(t('earlier'), -1, hasEarlier)}
    {@render turn(t('later'), 1, hasLater)}
  {/if}
</div>

<style>
  .row {
    display: flex;
    flex: none;
    align-items: center;
    padding: 0 36px 0 8px;
    border-bottom: 1px solid var(--lab-line);
  }

  [role='tablist'] {
    --fade-start: 0px;
    --fade-end: 0px;
    position: relative;
    display: flex;
    flex: 1;
    margin-bottom: -1px;
    overflow-x: auto;
    scroll-behavior: smooth;
    scrollbar-width: none;
    /* However many tabs there are, they don't widen the card. */
    contain: inline-size;
    mask-image: linear-gradient(
      to right,
      transparent,
      black var(--fade-start),
      black calc(100% - var(--fade-end)),
      transparent
    );
  }

  [role='tablist'].hasEarlier {
    --fade-start: 28px;
  }

  [role='tablist'].hasLater {
    --fade-end: 28px;
  }

  [role='tab'] {
    flex: none;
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

  [role='tab']:focus-visible {
    outline-offset: -2px;
  }

  .turn {
    padding: 0 5px;
  }

  svg {
    width: 13px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
</style>
