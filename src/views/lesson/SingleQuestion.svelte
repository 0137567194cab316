<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { provideTextContext, safeValue } from './context';
  import QuestionCard from './QuestionCard.svelte';

  /** A question away from its lesson, as in the exam. */
  let props: ComponentProps<typeof QuestionCard> = $props();
  provideTextContext({ valueOf: (expression) => safeValue(expression, props.variant) });
</script>

<QuestionCard {...props} />
