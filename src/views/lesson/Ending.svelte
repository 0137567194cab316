<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gradeAnswers } from '../../course/grade';
  import { useLessonText } from './messages';
  import Prose from './Prose.svelte';
  import type { LessonSession } from './session.svelte';

  let { session, onward }: { session: LessonSession; onward?: Snippet } = $props();
  const t = useLessonText();
  const { lesson, variant, work } = $derived(session);
  const grades = $derived(gradeAnswers(variant, work.answers));
  const right = $derived(grades.filter(({ earned }) => earned).length);
  const done = $derived(lesson.steps.filter((_, index) => session.finished[index]).length);
  const firstOpen = $derived(session.finished.indexOf(false));
</script>

<dl>
  {#if lesson.steps.length > 0}
    <div class="lab-card">
      <dt class="lab-muted">{t('stepsDone')}</dt>
      <dd>{done} / {lesson.steps.length}</dd>
    </div>
  {/if}
  {#if grades.length > 0}
    <div class="lab-card">
      <dt class="lab-muted">{t('rightFirstTime')}</dt>
      <dd>{right} / {grades.length}</dd>
    </div>
  {/if}
</dl>
<Prose prose={lesson.recap} />
<div class="onward">
  {#if firstOpen >= 0}
    <button type="button" class="lab-button" onclick={() => session.go(firstOpen)}>
      {t('finishRest')}
    </button>
  {/if}
  {@render onward?.()}
</div>

<style>
  dl,
  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    margin: 4px 0;
  }

  dl > div {
    flex: 1;
    padding: 12px 16px;
  }

  dt {
    font-size: 13px;
  }

  dd {
    margin: 0;
    font-size: 26px;
    font-weight: 650;
  }
</style>
