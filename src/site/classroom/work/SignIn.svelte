<script lang="ts">
  import type { Syllabus } from '../../../course/classroom/paper';
  import { problemOf, type Problem } from '../../../course/classroom/problem';
  import { readStudentId } from '../../../course/classroom/student';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import { signIn } from './signed-in.svelte';

  let { syllabus }: { syllabus: Syllabus } = $props();
  const t = useClassroomText();
  let typed = $state('');
  let problem: Problem | undefined = $state.raw();

  function start(event: SubmitEvent): void {
    event.preventDefault();
    try {
      signIn(readStudentId(typed));
    } catch (thrown) {
      problem = problemOf(thrown);
    }
  }
</script>

<svelte:head><title>{syllabus.assignment.title} · Cluster Lab</title></svelte:head>

<div class="tools-page class-narrow">
  <div class="lab-eyebrow">{t('summary', { count: syllabus.parts.length, max: syllabus.max })}</div>
  <h1>{syllabus.assignment.title}</h1>
  <form class="lab-card tools-card" onsubmit={start}>
    <label class="class-label">
      {t('studentId')}
      <input
        class="lab-field"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
        {@attach (field) => field.focus()}
      />
    </label>
    <p class="class-small">{t('idLead')}</p>
    <Refusal {problem} />
    <button class="lab-button primary">{t('start')}</button>
  </form>
</div>

<style>
  .class-narrow {
    max-width: 540px;
    padding-top: 12vh;
  }

  h1 {
    overflow-wrap: anywhere;
  }

  input {
    font: 18px var(--lab-mono);
  }
</style>
