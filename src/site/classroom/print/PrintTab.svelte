<script lang="ts">
  import { Paper, type Syllabus } from '../../../course/classroom/paper';
  import { foldId, readStudentId } from '../../../course/classroom/student';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import Sheet, { prepareSheet, type SheetContent } from './Sheet.svelte';

  const MOST_SHEETS = 100;

  let { syllabus }: { syllabus: Syllabus } = $props();
  const t = useClassroomText();
  let typed = $state('');
  let isKey = $state(false);
  let onlyQuestions = $state(false);
  const ids = $derived(typed.split(/[\n,;、]/).filter((id) => foldId(id) !== ''));
  const sheets = loading(async () => {
    if (ids.length > MOST_SHEETS) return undefined;
    const students = ids.length > 0 ? ids.map(readStudentId) : [''];
    const contents: SheetContent[] = [];
    for (const paper of students.map((student) => new Paper(syllabus, student))) {
      contents.push(await prepareSheet(paper));
      // A class's worth of variants takes seconds, and the page must stay alive.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return contents;
  });
</script>

<section class="lab-card tools-card">
  <div class="tools-columns">
    <label class="class-label">
      {t('printIds')}
      <textarea
        class="lab-field"
        rows="3"
        spellcheck="false"
        onchange={({ currentTarget }) => (typed = currentTarget.value)}></textarea>
      <span class="class-small">{t('printIdsLead')}</span>
    </label>
    <div class="choices">
      <label class="tools-check">
        <input type="checkbox" bind:checked={isKey} />{t('withKey')}
      </label>
      <label class="tools-check">
        <input type="checkbox" bind:checked={onlyQuestions} />{t('onlyQuestions')}
      </label>
      <button
        class="lab-button primary"
        aria-disabled={sheets.isStale || !sheets.value}
        onclick={() => !sheets.isStale && sheets.value && print()}
      >
        {sheets.isStale ? t('preparing') : t('printSheets', { count: sheets.value?.length ?? 0 })}
      </button>
    </div>
  </div>
  {#if ids.length > MOST_SHEETS}
    <p class="tools-problem" role="alert">{t('tooManySheets', { limit: MOST_SHEETS })}</p>
  {/if}
  <Refusal problem={sheets.problem} />
</section>
<div class="class-sheets">
  {#each sheets.value ?? [] as content (content)}<Sheet {content} {isKey} {onlyQuestions} />{/each}
</div>

<style>
  .choices {
    display: grid;
    justify-items: start;
    gap: 4px;
  }

  button {
    margin-top: 8px;
  }
</style>
