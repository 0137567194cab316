<script lang="ts">
  import { loadLesson } from '../../../course/built-in';
  import { ClassroomError } from '../../../course/classroom/problem';
  import { createVariant } from '../../../course/variant';
  import type { Route } from '../../frame/router';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';
  import Deck from './Deck.svelte';

  /** Always the same, so that the lecture goes as its rehearsal did. */
  const SEED = 1;

  let { route }: { route: Route } = $props();
  const t = useClassroomText();
  const variant = loading(async () => {
    const [name = '', code] = [route.path[1], route.query.get('text')];
    const lesson = code
      ? (await import('../../lesson/shared-lesson')).openSharedLesson(code)
      : await loadLesson(name, t.language);
    if (!lesson) throw new ClassroomError('assignment.noLesson', { name });
    return createVariant(lesson, SEED);
  });
</script>

{#if variant.value}
  {#key variant.value}<Deck variant={variant.value} />{/key}
{:else if variant.problem}
  <div class="tools-page class-narrow">
    <h1>{t('cannotOpen')}</h1>
    <Refusal problem={variant.problem} />
  </div>
{/if}
