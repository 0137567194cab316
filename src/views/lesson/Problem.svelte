<script lang="ts">
  import { LessonError } from '../../course/lesson-error';
  import type { ErrorDetails } from '../../engine/lab-error';
  import { useErrorText } from '../i18n/error-text';
  import { useLocale } from '../i18n/locale.svelte';
  import { describeError } from '../../run/errors/describe';

  let { problem }: { problem: { code: string; details: ErrorDetails } } = $props();
  const errorText = useErrorText();
  const locale = useLocale();

  // Only a broken lesson needs these sentences.
  const sentences = $derived(
    locale.language === 'ja'
      ? import('../../course/problems/ja').then((module) => module.PROBLEMS_JA)
      : import('../../course/problems/en').then((module) => module.PROBLEMS_EN),
  );
</script>

<p role="alert">
  {#if problem instanceof LessonError}<code>{problem.place.file}:{problem.place.line}:</code>{/if}
  {#if problem.code.startsWith('lesson.')}
    {#await sentences then table}{describeError(table, problem.code, problem.details)}{/await}
  {:else}
    {errorText(problem)}
  {/if}
</p>

<style>
  p {
    margin: 0;
    padding: 10px 14px;
    border: 1px solid var(--lab-danger);
    border-radius: var(--lab-radius-small);
    background: var(--lab-danger-soft);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
</style>
