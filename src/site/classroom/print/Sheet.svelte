<script lang="ts" module>
  import type { Paper, Posed } from '../../../course/classroom/paper';
  import type { Variant } from '../../../course/variant';

  export interface SheetContent {
    readonly paper: Paper;
    readonly variants: readonly Variant[];
    readonly exam: readonly (Posed & { readonly variant: Variant })[];
  }

  export async function prepareSheet(paper: Paper): Promise<SheetContent> {
    const variants = await Promise.all(paper.syllabus.lessons.map((one) => paper.variant(one)));
    const exam = paper.exam.map(async (one) => ({ ...one, variant: await paper.examVariant(one) }));
    return { paper, variants, exam: await Promise.all(exam) };
  }
</script>

<script lang="ts">
  import { attemptOf } from '../../../course/grade';
  import type { Question, Step } from '../../../course/lesson';
  import Inlines from '../../../views/lesson/Inlines.svelte';
  import { useLessonText } from '../../../views/lesson/messages';
  import Prose from '../../../views/lesson/Prose.svelte';
  import InVariant from '../InVariant.svelte';
  import { useClassroomText } from '../messages';
  import QuestionSheet from '../QuestionSheet.svelte';

  interface Props {
    content: SheetContent;
    isKey: boolean;
    onlyQuestions: boolean;
  }

  let { content, isKey, onlyQuestions }: Props = $props();
  const [t, lessonText] = [useClassroomText(), useLessonText()];
  const { paper, variants, exam } = $derived(content);

  function solutionOf(variant: Variant, { solution }: Step): string {
    const { script, inputs } = attemptOf(variant, solution);
    return [...Object.entries(inputs).map((pair) => pair.join(' = ')), script].join('\n').trim();
  }
</script>

{#snippet ask(variant: Variant, question: Question, label: string)}
  <div class="block">
    <div class="lab-eyebrow">{label}</div>
    <QuestionSheet {variant} {question} isRevealed={isKey} />
  </div>
{/snippet}

{#snippet work(variant: Variant, step: Step, number: number)}
  <h4>{number}. <Inlines inlines={step.title} /></h4>
  <Prose prose={step.text} />
  {#if step.prediction}{@render ask(variant, step.prediction, lessonText('prediction'))}{/if}
  <Prose prose={step.task} />
  {#if step.goals.length > 0}
    <div class="block">
      {#each step.goals as goal, index (index)}<p>☐ <Inlines inlines={goal.text} /></p>{/each}
      <pre class={{ empty: !isKey }}>{isKey ? solutionOf(variant, step) : t('yourNotes')}</pre>
    </div>
  {/if}
  {#each step.questions as one (one.id)}{@render ask(variant, one, lessonText('question'))}{/each}
{/snippet}

<article class="lab-card">
  <div class="head">
    <h2>{paper.syllabus.assignment.title}{isKey ? ` · ${t('answerKey')}` : ''}</h2>
    <p class="id">{t('studentId')}: <code>{paper.student}</code></p>
  </div>
  {#each variants as variant (variant)}
    {const { title, steps, quiz } = $derived(variant.lesson)}
    <InVariant {variant}>
      <h3>{title}</h3>
      {#each onlyQuestions ? [] : steps as step, index (index)}
        {@render work(variant, step, index + 1)}
      {/each}
      {#each quiz as one, index (one.id)}
        {@render ask(
          variant,
          one,
          lessonText('questionNumber', { number: index + 1, total: quiz.length }),
        )}
      {/each}
    </InVariant>
  {/each}
  {#if exam.length > 0}<h3>{t('examQuestions')}</h3>{/if}
  {#each exam as { key, variant, question }, index (key)}
    <InVariant {variant}>
      {@render ask(
        variant,
        question,
        lessonText('questionNumber', { number: index + 1, total: exam.length }),
      )}
    </InVariant>
  {/each}
</article>

<style>
  article {
    max-width: 820px;
    margin: 0 auto 14px;
    padding: clamp(14px, 4vw, 48px);
    font-size: 14px;
  }

  article > :global(* + *) {
    margin-top: 0.8em;
  }

  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px 20px;
  }

  .id {
    min-width: 16em;
    border-bottom: 1px solid var(--lab-edge);
  }

  article h3 {
    margin-top: 1.4em;
    padding-bottom: 0.3em;
    border-bottom: 2px solid;
    font-size: 1.25em;
    break-after: avoid;
  }

  h4 {
    margin-top: 1.4em;
    font-size: 1.1em;
    break-after: avoid;
  }

  .block {
    padding-top: 0.3em;
    break-inside: avoid;
  }

  pre {
    margin-top: 0.4em;
    padding: 0.6em 0.8em;
    border: 1px solid var(--lab-line-strong);
    border-radius: var(--lab-radius-small);
    white-space: pre-wrap;
  }

  .empty {
    min-height: 6em;
    color: var(--lab-muted);
    font-family: inherit;
  }

  @media print {
    article {
      max-width: none;
      margin: 0;
      padding: 0;
      border: 0;
      font-size: 10pt;
    }

    article:not(:last-child) {
      break-after: page;
    }
  }
</style>
