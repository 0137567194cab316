<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Paper } from '../../../course/classroom/paper';
  import type { StepGrade } from '../../../course/grade';
  import type { Lesson } from '../../../course/lesson';
  import { hasCluster, setupOf } from '../../../course/variant';
  import type { StepWork } from '../../../course/work';
  import Goals from '../../../views/lesson/Goals.svelte';
  import { Lab } from '../../../views/playback/lab.svelte';
  import Workbench from '../../../views/workbench/Workbench.svelte';
  import InVariant from '../InVariant.svelte';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  interface Props {
    paper: Paper;
    lesson: Lesson;
    grade: StepGrade;
    attempt: Omit<StepWork, 'done'> | null | undefined;
  }

  let { paper, lesson, grade, attempt }: Props = $props();
  const t = useClassroomText();
  const replay = loading(async () => {
    const variant = await paper.variant(lesson);
    // What the grader had to stop would not end here either, so it is shown as text.
    if (!attempt?.script || grade.problem || !hasCluster(lesson, grade.step)) return { variant };
    const setup = setupOf(variant, grade.step, attempt.earlier).map(({ text }) => text);
    const lab = await Lab.open({
      setup: setup.join('\n'),
      script: attempt.script,
      seed: paper.seed,
    });
    void lab.settle();
    return { variant, lab };
  });
  const inputs = $derived(Object.entries(attempt?.inputs ?? {}).map((pair) => pair.join(' = ')));
  onDestroy(() => replay.value?.lab?.dispose());
</script>

<Refusal problem={replay.problem ?? grade.problem} />
{#if replay.value}
  {const { variant, lab } = $derived(replay.value)}
  <InVariant {variant}>
    <Goals goals={lesson.steps[grade.step]?.goals ?? []} met={grade.goals} />
  </InVariant>
  {#if attempt}
    <p class="class-small">
      {t('hintsTaken', { count: attempt.hints })}
      {attempt.shown ? t('wasShown') : ''}
    </p>
    {#if inputs.length > 0}<pre>{inputs.join('\n')}</pre>{/if}
    {#if lab}
      <div class="bench"><Workbench {lab} readonly nodeActions={false} /></div>
    {:else if attempt.script}
      <pre>{attempt.script}</pre>
    {/if}
  {:else}
    <p class="tools-note">{t('notAttempted')}</p>
  {/if}
{/if}

<style>
  pre {
    white-space: pre-wrap;
  }

  @media (width >= 1000px) {
    .bench {
      height: 720px;
    }
  }
</style>
