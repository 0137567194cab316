<script lang="ts">
  import { useFrameText } from './messages';
  import { dismiss, shownNotices, type Notice } from './notices.svelte';

  const t = useFrameText();

  function act(notice: Notice): void {
    dismiss(notice);
    notice.action?.run();
  }
</script>

<div class="notices" aria-live="polite">
  {#each shownNotices() as notice (notice)}
    <div
      class={['lab-card', { problem: notice.isProblem }]}
      role={notice.isProblem ? 'alert' : null}
    >
      <p>{notice.text()}</p>
      {#if notice.action}
        <button class="lab-button small" onclick={() => act(notice)}>
          {notice.action.label()}
        </button>
      {/if}
      <button class="lab-button small quiet" onclick={() => dismiss(notice)}>{t('dismiss')}</button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    right: 16px;
    bottom: 16px;
    z-index: 20;
    display: grid;
    gap: 8px;
    max-width: min(480px, 100vw - 32px);
  }

  .lab-card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
    padding: 10px 10px 10px 16px;
    box-shadow: var(--lab-shadow);
    font-size: 14px;
  }

  .problem {
    border-color: var(--lab-danger);
  }

  p {
    flex: 1 1 220px;
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
