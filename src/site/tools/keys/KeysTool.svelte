<script lang="ts" module>
  let text = $state('');
</script>

<script lang="ts">
  import { checkKeys, type KeyReport } from '../../../analysis/keys/check-keys';
  import { inSlices } from '../../../views/playback/slices';
  import { KEYS_EXAMPLE } from '../examples';
  import Figures from '../Figures.svelte';
  import { useProblemText, useToolsText, type Problem } from '../messages';
  import PasteBox from '../PasteBox.svelte';
  import { attempt } from '../subject.svelte';
  import KeySpread from './KeySpread.svelte';
  import KeyTable from './KeyTable.svelte';
  import { evenOwners, importedOwners } from './owners';

  const MOST_MASTERS = 200;

  const t = useToolsText();
  const problemText = useProblemText();
  let report: KeyReport | undefined = $state.raw();
  let problem: Problem | undefined = $state.raw();
  let progress: number | undefined = $state();
  let masters = $state(3);
  const imported = $derived(importedOwners());
  const isSound = $derived(Number.isInteger(masters) && masters >= 1 && masters <= MOST_MASTERS);
  const owners = $derived(imported ?? evenOwners(isSound ? masters : 3));

  $effect(() => {
    const checking = checkKeys(text);
    let [isWanted, done] = [true, 0];
    const step = (): boolean => {
      const { value: next, error } = attempt(() => checking.next());
      if (next && !next.done) done = next.value;
      else [report, problem, progress] = [next?.value, error, undefined];
      return next?.done === false;
    };
    void inSlices(step, () => {
      if (isWanted) progress = done;
      return isWanted;
    });
    return () => (isWanted = false);
  });
</script>

<div class="tools-columns">
  <section class="lab-card tools-card">
    <PasteBox
      bind:value={text}
      label={t('keys.label')}
      placeholder={t('keys.placeholder')}
      rows={13}
    >
      <button class="lab-button small" onclick={() => (text = KEYS_EXAMPLE)}>
        {t('keys.example')}
      </button>
    </PasteBox>
    {#if imported}
      <p class="source lab-muted">{t('keys.imported')}</p>
    {:else}
      <div class="source tools-row">
        <label class="tools-check">
          {t('keys.masters')}
          <input
            class="lab-field small"
            type="number"
            min="1"
            max={MOST_MASTERS}
            bind:value={masters}
          />
        </label>
        <a href="#/tools">{t('importYours')}</a>
      </div>
      {#if !isSound}
        <p class="tools-problem" role="alert">{t('keys.badMasters', { most: MOST_MASTERS })}</p>
      {/if}
    {/if}
  </section>

  <section class="lab-card tools-card">
    <h2>{t('keys.spread')}</h2>
    {#if progress !== undefined}
      <progress value={progress} aria-label={t('keys.checking')}></progress>
    {:else if problem}
      <p class="tools-problem" role="alert">{problemText(problem)}</p>
    {:else if report?.lines.length}
      <Figures
        figures={[
          { label: t('keys.distinct'), value: report.keys },
          { label: t('keys.slotsUsed'), value: report.keysBySlot.filter(Boolean).length },
          { label: t('keys.commands'), value: report.commands },
          { label: 'CROSSSLOT', value: report.crossSlot, isBad: report.crossSlot > 0 },
        ]}
      />
      {#if report.spaced > 0}
        <p class="tools-note">{t('keys.spaced', { count: report.spaced })}</p>
      {/if}
      <KeySpread {report} {owners} />
    {:else}
      <p class="lab-muted">{t('keys.empty')}</p>
    {/if}
  </section>
</div>

{#if report?.lines.length && progress === undefined}
  <KeyTable {report} {owners} />
{/if}

<style>
  .source {
    font-size: 14px;
  }

  .tools-check input {
    width: 72px;
    height: auto;
  }

  progress {
    width: 100%;
  }
</style>
