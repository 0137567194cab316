<script lang="ts">
  import { fillGradebook, type Unfilled } from '../../../course/classroom/fill-gradebook';
  import { readGradebook } from '../../../course/classroom/gradebook';
  import { CLASSROOM_LIMITS } from '../../../course/classroom/limits';
  import { problemOf, type Problem } from '../../../course/classroom/problem';
  import { scoresCsv } from '../../../course/classroom/scores-csv';
  import { downloadFile } from '../../../views/common/download';
  import FileButton from '../../parts/FileButton.svelte';
  import { fileName } from '../links';
  import { useClassroomText } from '../messages';
  import { useProblemText } from '../problem-text';
  import Refusal from '../Refusal.svelte';
  import type { Grader } from './grader.svelte';

  let { grader }: { grader: Grader } = $props();
  const [t, describe] = [useClassroomText(), useProblemText()];
  const { syllabus, results, gradebook } = $derived(grader);
  const filled = $derived(gradebook && fillGradebook(gradebook, syllabus, results));
  let problem: Problem | undefined = $state.raw();

  const save = (what: string, csv: string): void =>
    downloadFile(fileName([syllabus.assignment.title, what], 'csv'), csv, 'text/csv');

  // Excel reads a CSV as UTF-8 only if it starts with a byte order mark.
  const saveScores = (): void => save('scores', `\uFEFF${scoresCsv(syllabus, results, describe)}`);

  async function open(file: File): Promise<void> {
    try {
      const bytes = await file.slice(0, CLASSROOM_LIMITS.gradebookBytes + 1).arrayBuffer();
      [grader.gradebook, problem] = [readGradebook(new Uint8Array(bytes)), undefined];
    } catch (thrown) {
      [grader.gradebook, problem] = [undefined, problemOf(thrown)];
    }
  }
</script>

{#snippet list(title: string, students: readonly Unfilled[])}
  {#if students.length > 0}
    <h3>{title}</h3>
    <ul aria-label={title}>
      {#each students as { student, name, problem }, index (index)}
        <li><code>{student}</code> {name} <span class="lab-muted">{describe(problem)}</span></li>
      {/each}
    </ul>
  {/if}
{/snippet}

<section class="lab-card tools-card">
  <h2>{t('export')}</h2>
  <p class="class-small">{t('exportLead')}</p>
  <div class="tools-row">
    <button class="lab-button" onclick={saveScores}>{t('saveCsv')}</button>
    <FileButton label={t('openGradebook')} accept=".csv,.tsv,.txt" onfile={open} />
  </div>
  <Refusal {problem} />
  {#if filled && gradebook}
    <p class="tools-note" role="status">
      {t(`kind.${gradebook.kind}`)}
      {t('filled', { count: filled.count, column: filled.column })}
    </p>
    <div>
      <button class="lab-button primary" onclick={() => save('gradebook', filled.csv)}>
        {t('saveGradebook')}
      </button>
    </div>
    {@render list(t('apart'), filled.apart)}
    {@render list(t('missing'), filled.missing)}
  {/if}
</section>

<style>
  ul {
    display: grid;
    gap: 4px;
    padding-inline-start: 1.2em;
    font-size: 14px;
  }
</style>
