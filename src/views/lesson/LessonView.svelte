<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { createVariant, isOpening } from '../../course/variant';
  import { LabError } from '../../engine/lab-error';
  import LessonLayout from './LessonLayout.svelte';
  import Problem from './Problem.svelte';
  import type { LessonProps } from './props';
  import { LessonSession } from './session.svelte';

  let { lesson, work, ...rest }: LessonProps = $props();
  let session: LessonSession | undefined = $state.raw();
  let problem: LabError | undefined = $state.raw();
  let isGone = false;

  async function open(): Promise<void> {
    try {
      const isOpeningOnly = isOpening(lesson, work.position);
      const variant = await createVariant(lesson, work.seed, { isOpeningOnly });
      if (!isGone) session = new LessonSession(variant, work, () => rest, isOpeningOnly);
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      problem = thrown;
    }
  }

  void untrack(open);
  $effect(() => session?.translate(lesson));
  onDestroy(() => {
    isGone = true;
    session?.dispose();
  });
</script>

{#if session}
  <LessonLayout {session} {...rest} />
{:else if problem}
  <div><Problem {problem} /></div>
{/if}

<style>
  div {
    padding: 24px;
  }
</style>
