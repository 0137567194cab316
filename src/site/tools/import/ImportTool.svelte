<script lang="ts">
  import { twinScript } from '../../../analysis/twin';
  import { formatLabFile } from '../../../run/script/lab-file';
  import { downloadFile } from '../../../views/common/download';
  import Rich from '../../../views/i18n/Rich.svelte';
  import CodeBlock from '../CodeBlock.svelte';
  import { COMPOSE_EXAMPLE, NODES_EXAMPLE } from '../examples';
  import { useProblemText, useToolsText } from '../messages';
  import PasteBox from '../PasteBox.svelte';
  import { sandboxLink } from '../../../run/sandbox-link';
  import { subject } from '../subject.svelte';
  import ClusterSummary from './ClusterSummary.svelte';
  import ServersSummary from './ServersSummary.svelte';

  const SHAPES = ['nodes', 'nodesConf', 'compose', 'conf'] as const;

  const t = useToolsText();
  const problemText = useProblemText();
  const { value: imported, error } = $derived(subject.imported);
  const script = $derived(imported ? twinScript(imported) : '');
  let isConfOpen = $state(subject.confText !== '');

  $effect(() => {
    if (error?.code === 'import.confMissing') isConfOpen = true;
  });
</script>

<div class="tools-columns">
  <section class="lab-card tools-card">
    <PasteBox
      bind:value={subject.text}
      label={t('import.label')}
      placeholder={t('import.placeholder')}
      rows={16}
    >
      <button class="lab-button small" onclick={() => (subject.text = NODES_EXAMPLE)}>
        {t('import.nodesExample')}
      </button>
      <button class="lab-button small" onclick={() => (subject.text = COMPOSE_EXAMPLE)}>
        {t('import.composeExample')}
      </button>
    </PasteBox>
    <details bind:open={isConfOpen}>
      <summary>{t('import.addConf')}</summary>
      <PasteBox
        bind:value={subject.confText}
        label="redis.conf"
        placeholder="cluster-node-timeout 5000"
        rows={5}
      />
    </details>
  </section>

  <section class="lab-card tools-card">
    {#if error}
      <h2>{t(error === subject.conf.error ? 'import.confRefused' : 'import.refused')}</h2>
      <p class="tools-problem" role="alert">{problemText(error)}</p>
    {:else if subject.isExample}
      <h2>{t('import.whatToPaste')}</h2>
      <ul class="shapes">
        {#each SHAPES as shape (shape)}<li><Rich parts={t.rich(`import.${shape}`)} /></li>{/each}
      </ul>
      <p class="tools-note">{t('import.noise')}</p>
    {:else if imported}
      {#if imported.kind === 'cluster'}
        <ClusterSummary cluster={imported} />
      {:else}
        <ServersSummary servers={imported} />
      {/if}
      {#each imported.notes as note (note.code)}<p class="tools-note">{problemText(note)}</p>{/each}
      <label class="tools-check">
        <input type="checkbox" bind:checked={subject.replacesAddresses} />
        {t('import.replaceAddresses')}
      </label>
      <div class="tools-row">
        <a class="lab-button primary" href={sandboxLink({ setup: script })}>{t('import.open')}</a>
        <a class="lab-button" href="#/tools/check-up">{t('import.toCheckUp')}</a>
        <button
          class="lab-button"
          onclick={() => downloadFile('twin.lab', formatLabFile(script, 1))}
        >
          {t('import.download')}
        </button>
      </div>
      <details>
        <summary>{t('import.script')}</summary>
        <CodeBlock code={script} label={t('import.script')} />
      </details>
    {/if}
  </section>
</div>

<style>
  .shapes {
    display: grid;
    gap: 10px;
    padding-inline-start: 20px;
  }

  details[open] summary {
    margin-bottom: 8px;
  }
</style>
