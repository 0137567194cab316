<script lang="ts">
  import { useLessonText } from './messages';
  import type { LessonSession } from './session.svelte';

  let { session }: { session: LessonSession } = $props();
  const t = useLessonText();
  const steps = $derived(session.lesson.steps.length);
  const hasQuiz = $derived(session.lesson.quiz.length > 0);
</script>

<ol aria-label={t('steps')}>
  {#each { length: steps + Number(hasQuiz) }, index (index)}
    {const isQuiz = $derived(index === steps)}
    {const isDone = $derived(
      session.finished.slice(index, isQuiz ? undefined : index + 1).every(Boolean),
    )}
    {const name = $derived(isQuiz ? t('quiz') : t('stepNumber', { number: index + 1 }))}
    {const isCurrent = $derived(isQuiz ? session.phase === 'quiz' : index === session.position)}
    <li>
      <button
        type="button"
        class={{ done: isDone }}
        title={name}
        aria-label={isDone ? t('isDone', { name }) : name}
        aria-current={isCurrent ? 'step' : undefined}
        onclick={() => session.go(index)}
      ></button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 4px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    flex: 1;
  }

  button {
    display: flex;
    align-items: center;
    width: 100%;
    height: 24px;
    padding: 0;
    border: 0;
    background: none;
  }

  button::before {
    content: '';
    flex: 1;
    height: 2px;
    border-radius: 4px;
    background: var(--lab-edge);
    forced-color-adjust: none;
  }

  .done::before {
    height: 5px;
    background: var(--lab-success);
  }

  [aria-current]::before {
    height: 8px;
  }

  [aria-current]:not(.done)::before {
    background: var(--lab-ink);
  }
</style>
