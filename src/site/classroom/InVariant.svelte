<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Variant } from '../../course/variant';
  import { provideTextContext, safeValue } from '../../views/lesson/context';

  /** Fills a lesson's text with one variant's values, away from any run. */
  let { variant, children }: { variant: Variant; children: Snippet } = $props();
  provideTextContext({ valueOf: (expression) => safeValue(expression, variant) });
</script>

{@render children()}
