<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { PANEL_NAMES } from '../../views/panels/names';
  import { pageTools } from '../frame/page-tools.svelte';
  import { locale } from '../frame/preferences.svelte';
  import { notify } from '../frame/notices.svelte';
  import { useCommonText } from '../../views/common/messages';
  import type { DialogProps } from './dialogs/props';
  import { useSandboxText } from './messages';
  import type { SandboxSession } from './session.svelte';
  import { shortcutOf, type Shortcut } from './shortcuts';

  let { session }: { session: SandboxSession } = $props();
  const t = useSandboxText();
  const common = useCommonText();
  const lab = $derived(session.lab);

  const DIALOGS = {
    scenes: () => import('./dialogs/ScenesDialog.svelte'),
    runs: () => import('./dialogs/RunsDialog.svelte'),
    share: () => import('./dialogs/ShareDialog.svelte'),
    help: () => import('./dialogs/HelpDialog.svelte'),
  };
  let Shown: Component<DialogProps> | undefined = $state.raw();

  async function show(name: keyof typeof DIALOGS): Promise<void> {
    try {
      const loaded = await DIALOGS[name]();
      await locale.ready();
      Shown = loaded.default;
    } catch {
      notify({ text: () => common('loadFailed'), isProblem: true });
    }
  }

  function turnPanel(by: number): void {
    const open = PANEL_NAMES.findIndex((name) => name === lab.panel);
    lab.panel = PANEL_NAMES.at((Math.max(0, open) + by) % PANEL_NAMES.length);
  }

  const ACTIONS: Record<Shortcut, () => unknown> = {
    play: () => (lab.isPlaying ? lab.pause() : lab.play()),
    back: () => lab.stepBack(),
    step: () => lab.step(),
    nextEvent: () => lab.nextEvent(),
    restart: () => lab.seek(lab.origin),
    undo: () => lab.undo(),
    terminal: () => document.querySelector<HTMLElement>('.terminal input')?.focus(),
    leave: () => document.querySelector<HTMLElement>('input:focus')?.blur(),
    previousPanel: () => turnPanel(-1),
    nextPanel: () => turnPanel(1),
    expand: () => (lab.isPanelExpanded = !lab.isPanelExpanded),
    scenes: () => show('scenes'),
    share: () => show('share'),
    save: () => session.saveFile(),
    runs: () => show('runs'),
    help: () => show('help'),
  };

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = Shown ? undefined : shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    void ACTIONS[shortcut]();
  }

  onMount(() => {
    pageTools.snippet = buttons;
    return () => (pageTools.snippet = undefined);
  });
</script>

<svelte:window {onkeydown} />

{#snippet buttons()}
  <div class="buttons" role="group" aria-label={t('toolbar')}>
    <button
      class="lab-button small quiet"
      title={t('undoHelp')}
      aria-disabled={!lab.canUndo}
      onclick={ACTIONS.undo}
    >
      {t('undo')}
    </button>
    {#each ['scenes', 'runs', 'share'] as const as name (name)}
      <button class="lab-button small" aria-haspopup="dialog" onclick={ACTIONS[name]}>
        {t(name)}
      </button>
    {/each}
    <button
      class="help lab-button small quiet"
      aria-haspopup="dialog"
      aria-label={t('help')}
      title={t('help')}
      onclick={ACTIONS.help}
    >
      <svg viewBox="0 0 20 14" aria-hidden="true">
        <rect x="1" y="1" width="18" height="12" rx="2.5" />
        <path d="M4 5h2m1.3 0h2m1.4 0h2M14 5h2M6 9.5h8" />
      </svg>
    </button>
  </div>
{/snippet}

{#if Shown}<Shown {session} onclose={() => (Shown = undefined)} />{/if}

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  svg {
    width: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }

  @media (width < 680px) {
    .buttons {
      padding-bottom: 8px;
    }

    .help {
      display: none;
    }
  }
</style>
