<script lang="ts">
  import { MOST_PROGRESS_CHARACTERS } from '../../course/progress';
  import { LabError } from '../../engine/lab-error';
  import { downloadFile } from '../../views/common/download';
  import { useErrorText } from '../../views/i18n/error-text';
  import { saveSetAside, setAsideKeys } from '../frame/set-aside';
  import FileButton from '../parts/FileButton.svelte';
  import { notify } from '../frame/notices.svelte';
  import { progress } from '../lesson/progress';
  import { readText } from '../parts/read-text';
  import { useCourseText } from './messages';

  let { names, onimport }: { names: readonly string[]; onimport: () => void } = $props();
  const t = useCourseText();
  const errorText = useErrorText();

  function save(): void {
    downloadFile('cluster-lab-progress.json', progress.export(names), 'application/json');
  }

  async function open(file: File): Promise<void> {
    try {
      const count = progress.import(await readText(file, MOST_PROGRESS_CHARACTERS));
      notify({ text: () => t('imported', { count }) });
      onimport();
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      notify({ text: () => `${file.name}: ${errorText(thrown)}`, isProblem: true });
    }
  }
</script>

<div>
  <p class="lab-muted">{t('transferLead')}</p>
  <button class="lab-button" onclick={save}>{t('export')}</button>
  <FileButton label={t('import')} accept=".json" onfile={open} />
  {#if setAsideKeys().length > 0}
    <button class="lab-button" onclick={saveSetAside}>{t('saveSetAside')}</button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }

  p {
    flex-basis: 100%;
    margin: 4px 0 0;
    font-size: 14px;
  }
</style>
