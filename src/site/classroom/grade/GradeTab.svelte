<script lang="ts">
  import { untrack } from 'svelte';
  import type { Syllabus } from '../../../course/classroom/paper';
  import { useClassroomText } from '../messages';
  import DropZone from './DropZone.svelte';
  import Export from './Export.svelte';
  import { graderFor, type Grader } from './grader.svelte';
  import Mistakes from './Mistakes.svelte';
  import Scores from './Scores.svelte';

  let { syllabus }: { syllabus: Syllabus } = $props();
  const t = useClassroomText();
  let grader: Grader | undefined = $state.raw();
  $effect.pre(() => {
    const wanted = syllabus;
    grader = untrack(() => graderFor(wanted));
  });
</script>

{#if grader}
  {const { files, results, isDone, isStopped } = $derived(grader)}
  <section class="lab-card tools-card">
    <DropZone {grader} />
    {#if files.length > 0}
      <div class="tools-row">
        <progress
          class="class-bar"
          max={files.length}
          value={results.length}
          aria-label={t('progress')}
        ></progress>
        <span>{t('gradedOf', { done: results.length, total: files.length })}</span>
        {#if !isDone}
          <button
            class="lab-button small"
            onclick={() => (isStopped ? grader?.resume() : grader?.stop())}
          >
            {t(isStopped ? 'continue' : 'stop')}
          </button>
        {/if}
        <button class="lab-button small" onclick={() => grader?.clear()}>{t('clear')}</button>
      </div>
    {/if}
    <p class="lab-hidden" role="status">{isDone && files.length > 0 ? t('gradingDone') : ''}</p>
  </section>
  {#if results.length > 0}
    <Scores {syllabus} {results} />
    {#if isDone}
      <div class="tools-columns">
        <Mistakes {syllabus} {results} />
        <Export {grader} />
      </div>
    {/if}
  {/if}
{/if}

<style>
  progress {
    flex: 1 1 160px;
  }

  span {
    font-size: 14px;
    font-variant-numeric: tabular-nums;
  }
</style>
