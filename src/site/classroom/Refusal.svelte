<script lang="ts">
  import type { Problem } from '../../course/classroom/problem';
  import { useProblemText } from './problem-text';

  let { problem }: { problem: Problem | undefined } = $props();
  const describe = useProblemText();
</script>

{#if problem}<p class="tools-problem" role="alert">{describe(problem)}</p>{/if}
