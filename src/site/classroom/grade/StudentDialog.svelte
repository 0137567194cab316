<script lang="ts">
  import type { QuestionGrade } from '../../../course/grade';
  import type { Result } from '../../../course/classroom/grading';
  import { Paper, type Syllabus } from '../../../course/classroom/paper';
  import Dialog from '../../../views/common/Dialog.svelte';
  import { useLessonText } from '../../../views/lesson/messages';
  import { useClassroomText } from '../messages';
  import StepReplay from './StepReplay.svelte';

  interface Props {
    syllabus: Syllabus;
    result: Result;
    onclose: () => void;
  }

  let { syllabus, result, onclose }: Props = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  const paper = $derived(new Paper(syllabus, result.student));
  const { lessons = [], exam = [], points = [] } = $derived({ ...result.marking });
  let chosen: { part: number; step: number } | undefined = $state.raw();
</script>

{#snippet heading(title: string, part: number)}
  <h3>{title} <span class="lab-muted">{points[part]} / {syllabus.parts[part]?.points}</span></h3>
{/snippet}

{#snippet mark(isEarned: boolean)}
  <b
    class={{ earned: isEarned }}
    role="img"
    aria-label={lessonText(isEarned ? 'isRight' : 'isWrong')}
  >
    {isEarned ? '✓' : '✕'}
  </b>
{/snippet}

{#snippet answers(grades: readonly QuestionGrade[])}
  {#each grades as { id, answered, earned, misconception } (id)}
    <span class="answer">
      {@render mark(earned)}
      {id}
      <span class="lab-muted">{answered ? misconception : t('unanswered')}</span>
    </span>
  {/each}
{/snippet}

<div class="host">
  <Dialog title={result.student} isWide {onclose}>
    <div class="tools-stack">
      {#each lessons as { steps, questions }, part (part)}
        {const lesson = $derived(syllabus.lessons[part])}
        {@render heading(lesson?.title ?? '', part)}
        <div class="tools-row">
          {#each steps as { step, earned } (step)}
            <button
              class="lab-button small"
              aria-expanded={chosen?.part === part && chosen.step === step}
              onclick={() => (chosen = { part, step })}
            >
              {@render mark(earned)}
              {lessonText('stepNumber', { number: step + 1 })}
            </button>
          {/each}
          {@render answers(questions)}
        </div>
        {#if lesson && chosen?.part === part}
          {const grade = $derived(steps.find(({ step }) => step === chosen?.step))}
          {#key chosen}
            {#if grade}
              <StepReplay
                {paper}
                {lesson}
                {grade}
                attempt={result.submission?.lessons[lesson.name]?.steps[grade.step]}
              />
            {/if}
          {/key}
        {/if}
      {/each}
      {#if exam.length > 0}
        {@render heading(t('examQuestions'), lessons.length)}
        <div class="tools-row">{@render answers(exam)}</div>
      {/if}
      {#if !chosen && lessons.length > 0}<p class="class-small">{t('pickStep')}</p>{/if}
    </div>
  </Dialog>
</div>

<style>
  .host > :global(dialog.wide) {
    width: 1160px;
  }

  h3 span {
    margin-inline-start: 6px;
    font-weight: 400;
  }

  b {
    color: var(--lab-danger);
  }

  .earned {
    color: var(--lab-success);
  }

  .answer {
    font-size: 13px;
  }

  [aria-expanded='true'] {
    box-shadow: 0 0 0 2px var(--lab-ink);
  }
</style>
