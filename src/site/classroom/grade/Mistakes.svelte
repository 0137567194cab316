<script lang="ts">
  import { findMissedQuestions } from '../../../course/classroom/missed-questions';
  import type { Result } from '../../../course/classroom/grading';
  import { Paper, type Syllabus } from '../../../course/classroom/paper';
  import Prose from '../../../views/lesson/Prose.svelte';
  import InVariant from '../InVariant.svelte';
  import { useClassroomText } from '../messages';

  const FIRST_SHOWN = 5;

  let { syllabus, results }: { syllabus: Syllabus; results: readonly Result[] } = $props();
  const t = useClassroomText();
  const missed = $derived(findMissedQuestions(syllabus, results));
  // Each student saw other keys and numbers, so one example stands for all.
  const example = $derived(new Paper(syllabus, ''));
  let showsAll = $state(false);
</script>

<section class="lab-card tools-card">
  <h2>{t('mistakes')}</h2>
  <p class="class-small">{t(missed.length > 0 ? 'mistakesLead' : 'noMistakes')}</p>
  {#each showsAll ? missed : missed.slice(0, FIRST_SHOWN) as one (one.question)}
    {const { lesson, question, wrong, answered, choices } = $derived(one)}
    <article class="tools-stack">
      <div class="tools-row">
        <span class="tools-badge bad">{t('wrongOf', { wrong, answered })}</span>
        <h3 class="class-small">{lesson.title} · {question.id}</h3>
      </div>
      {#await example.variant(lesson) then variant}
        <InVariant {variant}>
          <Prose prose={question.prompt} />
          {#each choices as { option, count } (option)}
            <div class="choice">
              <b>{t('chose', { count })}</b>
              <div>
                <Prose prose={option.text} />
                {#if option.misconception}
                  <p class="class-small">
                    {t('misconception')} <code>{option.misconception}</code>
                  </p>
                {/if}
              </div>
            </div>
          {/each}
        </InVariant>
      {/await}
    </article>
  {/each}
  {#if missed.length > FIRST_SHOWN}
    <button class="lab-button" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? t('showFewer') : t('showAll', { count: missed.length })}
    </button>
  {/if}
</section>

<style>
  article {
    gap: 7px;
    padding-top: 14px;
    border-top: 1px solid var(--lab-line);
    font-size: 14px;
  }

  article h3 {
    font-size: 13px;
  }

  .choice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px;
    padding: 7px 12px;
    border-radius: var(--lab-radius-small);
    background: var(--lab-sunken);
  }
</style>
