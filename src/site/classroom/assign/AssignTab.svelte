<script lang="ts">
  import type { Snippet } from 'svelte';
  import { loadChapters } from '../../../course/built-in';
  import { CLASSROOM_LIMITS } from '../../../course/classroom/limits';
  import type { Syllabus } from '../../../course/classroom/paper';
  import { desk } from '../desk.svelte';
  import { loading, type Loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import Handout from './Handout.svelte';
  import LessonPicker from './LessonPicker.svelte';
  import OwnLessons from './OwnLessons.svelte';
  import Points from './Points.svelte';
  import QuestionPicker from './QuestionPicker.svelte';

  /** `children` is the way to another assignment. */
  let { syllabus, children }: { syllabus: Loading<Syllabus>; children: Snippet } = $props();
  const t = useClassroomText();
  const course = loading(() => loadChapters(t.language));
  const chapters = $derived(course.value ?? []);
</script>

<div class="tools-columns">
  <div class="tools-stack">
    <section class="lab-card tools-card">
      <label class="class-label">
        {t('title')}
        <input
          class="lab-field"
          maxlength={CLASSROOM_LIMITS.titleCharacters}
          placeholder={t('titleExample')}
          value={desk.draft.title}
          oninput={({ currentTarget }) => desk.change({ title: currentTarget.value })}
        />
      </label>
      <h2>{t('lessons')}</h2>
      <Refusal problem={course.problem} />
      <LessonPicker {chapters} />
    </section>
    <section class="lab-card tools-card"><QuestionPicker {chapters} /></section>
    <section class="lab-card tools-card"><OwnLessons /></section>
  </div>
  <div class="tools-stack">
    <section class="lab-card tools-card"><Points {chapters} /></section>
    <section class="lab-card tools-card" aria-busy={syllabus.isStale}>
      <h2>{t('handOut')}</h2>
      {#if syllabus.value}
        <Handout syllabus={syllabus.value} />
      {:else if syllabus.problem}
        <Refusal problem={syllabus.problem} />
      {:else}
        <p class="tools-note">{t('notReady')}</p>
      {/if}
    </section>
    <section class="lab-card tools-card">{@render children()}</section>
  </div>
</div>
