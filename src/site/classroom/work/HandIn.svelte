<script lang="ts">
  import { sum } from 'd3-array';
  import { CLASSROOM_LIMITS } from '../../../course/classroom/limits';
  import type { Paper } from '../../../course/classroom/paper';
  import { problem } from '../../../course/classroom/problem';
  import {
    formatSubmission,
    submissionCode,
    toSubmission,
  } from '../../../course/classroom/submission';
  import { progressOf, type Workbook } from '../../../course/classroom/workbook';
  import { downloadFile } from '../../../views/common/download';
  import CopyField from '../../parts/CopyField.svelte';
  import { fileName } from '../links';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  let { paper, workbook }: { paper: Paper; workbook: Workbook } = $props();
  const t = useClassroomText();
  const limit = CLASSROOM_LIMITS.fileBytes;
  const submission = $derived(toSubmission(paper, workbook));
  const json = $derived(formatSubmission(submission));
  const left = $derived(sum(progressOf(paper, workbook), ({ done, total }) => total - done));
  const name = $derived(fileName([paper.student, paper.syllabus.assignment.title], 'json'));
</script>

<h2>{t('handIn')}</h2>
<p>{left > 0 ? t('someLeft', { count: left }) : t('allDone')} {t('handInLead')}</p>
<div>
  <button
    class={['lab-button', { primary: left === 0 }]}
    onclick={() => downloadFile(name, json, 'application/json')}
  >
    {t('saveSubmission')}
  </button>
</div>
{#if new Blob([json]).size > limit}
  <Refusal problem={problem('file.tooLarge', { limit })} />
{:else}
  <p class="class-small">{t('orCode')}</p>
  <CopyField label={t('code')} text={submissionCode(submission)} />
{/if}
