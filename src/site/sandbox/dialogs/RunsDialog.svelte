<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../../views/common/Dialog.svelte';
  import { shorten } from '../../../views/stage/routes';
  import FileButton from '../../parts/FileButton.svelte';
  import { identityOf, MOST_KEPT_RUNS, type KeptRun } from '../kept-runs';
  import { changeKeptRuns, keptRuns } from '../stored-runs';
  import { useDialogText } from './messages';
  import type { DialogProps } from './props';

  let { session, onclose }: DialogProps = $props();
  const t = useDialogText();
  let dialog: Dialog;

  const current = untrack(() => identityOf(session.lab.scene));
  const listEarlier = (): KeptRun[] =>
    keptRuns().filter((run) => run.isEdited && identityOf(run) !== current);
  let earlier = $state.raw(listEarlier());

  const whenOf = ({ keptAtMs }: KeptRun): string =>
    new Date(keptAtMs).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: 'medium' });
  const linesOf = ({ setup, script }: KeptRun): string[] =>
    `${setup}\n${script}`.split('\n').filter((line) => line && !line.startsWith('sleep '));

  function openFile(file: File): void {
    dialog.close();
    void session.openFile(file);
  }

  function resume(run: KeptRun): void {
    dialog.close();
    void session.resume(run);
  }

  function forget(run: KeptRun): void {
    changeKeptRuns((runs) => runs.filter((other) => identityOf(other) !== identityOf(run)));
    earlier = listEarlier();
  }
</script>

<Dialog bind:this={dialog} title={t('runs')} {onclose}>
  <div class="files">
    <FileButton label={t('openFile')} onfile={openFile} />
    <button class="lab-button" onclick={() => session.saveFile()}>{t('saveFile')}</button>
  </div>
  <h3>{t('earlier')}</h3>
  <p class="lab-muted">{t('earlierHelp', { count: MOST_KEPT_RUNS })}</p>
  <ul>
    {#each earlier as run (run)}
      {const lines = $derived(linesOf(run))}
      {const when = $derived(whenOf(run))}
      <li>
        <div>
          {when} · {t('commands', { count: lines.length })}
          <code class="lab-muted">{shorten(lines.slice(-3).join('; '), 90)}</code>
        </div>
        <button
          class="lab-button small"
          aria-label="{t('open')}: {when}"
          onclick={() => resume(run)}
        >
          {t('open')}
        </button>
        <button
          class="lab-button small quiet"
          aria-label="{t('forget')}: {when}"
          onclick={() => forget(run)}
        >
          {t('forget')}
        </button>
      </li>
    {:else}
      <li>{t('noEarlier')}</li>
    {/each}
  </ul>
</Dialog>

<style>
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  h3 {
    margin-top: 22px;
    font-size: 14.5px;
  }

  p {
    margin: 4px 0 10px;
    font-size: 13px;
  }

  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 8px 0;
    border-top: 1px solid var(--lab-line);
  }

  li div {
    flex: 1;
    min-width: 0;
  }

  code {
    display: block;
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
