<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { LabError } from '../../../engine/lab-error';
  import { sandboxLink } from '../../../run/sandbox-link';
  import Dialog from '../../../views/common/Dialog.svelte';
  import ExportButtons from '../../../views/export/ExportButtons.svelte';
  import { useErrorText } from '../../../views/i18n/error-text';
  import Rich from '../../../views/i18n/Rich.svelte';
  import { formatClock } from '../../../views/timeline/marks';
  import { IS_OFFLINE_COPY } from '../../frame/offline-copy';
  import CopyField from '../../parts/CopyField.svelte';
  import { useDialogText } from './messages';
  import type { DialogProps } from './props';
  import { snippetsFor } from './snippets';

  let { session, onclose }: DialogProps = $props();
  const t = useDialogText();
  const errorText = useErrorText();
  const { lab } = untrack(() => session);

  // Some chat and mail programs cut longer addresses short.
  const SAFE_LENGTH = 2000;
  let isFromStart = $state(false);

  // The link, the file and the picture are all of the moment at which the dialog opened.
  $effect(() => untrack(() => lab.pause()));

  const link = $derived.by(() => {
    const scene = isFromStart ? { ...lab.scene, cursor: undefined } : lab.scene;
    try {
      return new URL(sandboxLink(scene, lab.panel), location.href).href;
    } catch (error) {
      if (error instanceof LabError) return error;
      throw error;
    }
  });

  const snippets = $derived(snippetsFor(lab.scene, location.href));

  async function findStage(): Promise<Iterable<SVGSVGElement>> {
    lab.isPanelExpanded = false;
    await tick();
    // The stage is drawn once it has measured its room.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return document.querySelectorAll<SVGSVGElement>('svg[data-picture=stage]');
  }
</script>

<Dialog title={t('share')} {onclose}>
  <section>
    <h3>{t('link')}</h3>
    {#if link instanceof LabError}
      <p role="alert">{errorText(link)} {t('sendFile')}</p>
    {:else}
      <p>
        {isFromStart ? t('linkStarts') : t('linkOpens', { time: formatClock(lab.cursor.atUs) })}
      </p>
      <CopyField label={t('link')} text={link} />
      <label><input type="checkbox" bind:checked={isFromStart} /> {t('fromStart')}</label>
      {#if link.length > SAFE_LENGTH}
        <p>{t('longLink', { count: link.length })} {t('sendFile')}</p>
      {/if}
    {/if}
  </section>
  <section>
    <h3>{t('file')}</h3>
    <div class="row">
      <p><Rich parts={t.rich('fileHelp')} /></p>
      <button class="lab-button small" onclick={() => session.saveFile()}>{t('saveFile')}</button>
    </div>
  </section>
  <section>
    <h3>{t('picture')}</h3>
    <div class="row">
      <p>{t('pictureHelp')}</p>
      <ExportButtons picture="stage" find={findStage} />
    </div>
  </section>
  <section>
    <h3>{t('embed')}</h3>
    {#if IS_OFFLINE_COPY}
      <p>{t('embedOffline')}</p>
    {:else}
      <p>{t('widgetHelp')}</p>
      <CopyField label={t('widgetSnippet')} text={snippets.widget} />
      <p>{t('iframeHelp')}</p>
      <CopyField label={t('iframeSnippet')} text={snippets.iframe} />
    {/if}
  </section>
</Dialog>

<style>
  section {
    display: grid;
    gap: 6px;
  }

  section + section {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--lab-line);
  }

  h3 {
    font-size: 14.5px;
  }

  p {
    flex: 1 1 260px;
    margin: 0;
    color: var(--lab-muted);
    font-size: 13px;
  }

  label {
    font-size: 13px;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 20px;
  }
</style>
