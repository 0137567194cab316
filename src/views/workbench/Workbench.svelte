<script lang="ts">
  import Lazy from '../common/Lazy.svelte';
  import { PANEL_NAMES } from '../panels/names';
  import StageCard from '../stage/StageCard.svelte';
  import Terminal from '../terminal/Terminal.svelte';
  import PlaybackBar from '../timeline/PlaybackBar.svelte';
  import { saveErrorScript } from './error-script';
  import { useWorkbenchText } from './messages';
  import { CONTROLS, type WorkbenchProps } from './props';
  import Splitter from './Splitter.svelte';
  import { useLabWatcher } from './watcher';

  let {
    lab,
    panels = PANEL_NAMES,
    controls: allowed = CONTROLS,
    nodeActions = true,
    suggestions,
    readonly = false,
    hideSetup,
    canStartOver,
    figure,
  }: WorkbenchProps = $props();
  const t = useWorkbenchText();
  const loadTabs = (): Promise<typeof import('../panels/PanelTabs.svelte')> =>
    import('../panels/PanelTabs.svelte');

  /** The lower row's share of the height, in percent. */
  let share = $state(33);
  let height = $state(0);

  const isExpanded = $derived(lab.isPanelExpanded && panels.length > 0);
  const controls = $derived(allowed.filter((control) => !isExpanded || control !== 'stage'));
  const hasCard = $derived(!!figure || controls.includes('stage') || controls.includes('slots'));
  const hasTerminal = $derived(controls.includes('terminal'));
  const hasDesk = $derived(hasTerminal || panels.length > 0);
  const isFull = $derived(controls.includes('stage') && hasTerminal && panels.length > 0);
  const canExplain = $derived(panels.some((name: string) => name === 'why'));

  const showLab = useLabWatcher();
  $effect(() => {
    showLab?.(lab);
    return () => showLab?.(undefined);
  });

  let redraw: (() => void) | undefined;

  function noteFailure(error: unknown, reset: () => void): void {
    redraw = reset;
    queueMicrotask(() => lab.fail(error));
  }

  function dismiss(): void {
    lab.crash = undefined;
    redraw?.();
    redraw = undefined;
  }
</script>

<div class="frame" bind:offsetHeight={height}>
  <div
    class={[
      'workbench',
      { staged: controls.includes('stage'), full: isFull, expanded: isExpanded },
    ]}
    style:--share="{share}%"
  >
    {#if lab.crash !== undefined}
      <div class="crash lab-card" role="alert">
        <p>{t('crashed')} <code>{String(lab.crash)}</code></p>
        <button class="lab-button small" onclick={() => saveErrorScript(lab.run)}>
          {t('saveScript')}
        </button>
        <button class="lab-button small" onclick={dismiss}>{t('dismiss')}</button>
      </div>
    {/if}
    <svelte:boundary onerror={noteFailure}>
      {#if hasCard}
        <StageCard {lab} {controls} canAct={nodeActions && !readonly} {canExplain} {figure} />
      {/if}
      {#if controls.includes('playback')}<PlaybackBar {lab} />{/if}
      {#if hasDesk}
        <div class="desk">
          {#if controls.includes('stage')}<Splitter label={t('resize')} bind:share {height} />{/if}
          {#if hasTerminal}<Terminal
              {lab}
              {suggestions}
              {readonly}
              {hideSetup}
              {canStartOver}
            />{/if}
          {#if panels.length > 0}<Lazy load={loadTabs} props={{ lab, panels }} />{/if}
        </div>
      {/if}
    </svelte:boundary>
  </div>
</div>

<style>
  .frame {
    container: workbench / inline-size;
    width: 100%;
    height: 100%;
  }

  .workbench {
    display: flex;
    flex-direction: column;
    gap: var(--lab-gap);
    height: 100%;
  }

  .workbench:not(.staged) > :global(.card) {
    flex: none;
  }

  .desk {
    position: relative;
    flex: 1 1 260px;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--lab-gap);
    min-height: 170px;
    /* Its height is the layout's to decide, not its output's. */
    contain: size;
  }

  .staged .desk {
    flex: 0 1 var(--share);
    contain-intrinsic-height: 260px;
  }

  .expanded .desk:has(> :global(.terminal)) {
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
  }

  .crash {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 10px 16px;
    border-color: var(--lab-danger);
    font-size: 14px;
  }

  .crash p {
    flex: 1 1 280px;
    margin: 0;
    overflow-wrap: anywhere;
  }

  /* With width to spare, the stage and the panels both gain height by standing side by side. */
  @container workbench (width >= 1320px) {
    .full {
      --panels-height: min(var(--share) + 24%, 82%);
      position: relative;
      padding-right: calc(39% + var(--lab-gap));
    }

    .full .desk {
      position: absolute;
      inset: 0 0 0 61%;
      grid-template-rows: minmax(0, 1fr) var(--panels-height);
    }

    .full .desk > :global([role='separator']) {
      top: calc(100% - var(--panels-height) - 17px);
    }
  }

  @container workbench (width < 700px) {
    .workbench {
      height: auto;
    }

    .workbench .desk {
      display: flex;
      flex: none;
      flex-direction: column;
      contain: none;
    }

    .desk > :global(.terminal) {
      height: 280px;
    }

    .desk > :global(.panels) {
      height: 470px;
    }

    .expanded .desk > :global(.panels) {
      order: -1;
      height: 620px;
    }

    .desk > :global([role='separator']) {
      display: none;
    }
  }
</style>
