<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Lab } from '../../views/playback/lab.svelte';
  import Workbench from '../../views/workbench/Workbench.svelte';
  import { useSandboxText } from './messages';
  import { SandboxSession } from './session.svelte';
  import { suggestionsFor } from './suggestions';
  import Toolbar from './Toolbar.svelte';

  let { lab, query }: { lab: Lab; query: URLSearchParams } = $props();
  const t = useSandboxText();
  const session = new SandboxSession(untrack(() => lab));
  const lines = $derived(lab.run.lines);

  $effect(() => {
    const asked = query;
    untrack(() => void session.follow(asked));
  });

  $effect(() => {
    void [lines, lab.isPlaying];
    untrack(() => session.keep());
  });

  onDestroy(() => session.close());

  function acceptFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (file) void session.openFile(file);
  }
</script>

<svelte:window onpagehide={() => session.keep()} ondragover={acceptFiles} ondrop={acceptFiles} />

<div class="sandbox">
  {#if session.isReady}
    <Toolbar {session} />
    <Workbench {lab} canStartOver suggestions={suggestionsFor(lab)} />
  {:else if lab.busy}
    <div class="opening">
      <label>{t('opening')} <progress value={lab.progress}></progress></label>
      <button class="lab-button" onclick={() => lab.interrupt()}>{t('stopOpening')}</button>
    </div>
  {/if}
</div>

<style>
  .sandbox {
    max-width: 1800px;
    height: max(var(--site-page-height), 680px);
    margin: 0 auto;
    padding: 14px 16px;
  }

  .opening,
  label {
    display: grid;
    justify-items: center;
    gap: 14px;
  }

  /* Most runs open before it would show. */
  .opening {
    padding-top: 25vh;
    animation: wait 0.6s step-end;
  }

  @keyframes wait {
    from {
      opacity: 0;
    }
  }

  @media (width < 750px) {
    .sandbox {
      height: auto;
      padding: 8px;
    }
  }
</style>
