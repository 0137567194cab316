<script lang="ts">
  import { loadChapters } from '../../course/built-in';
  import type { Chapter } from '../../course/lesson';
  import Lazy from '../../views/common/Lazy.svelte';
  import type { Route } from '../frame/router';
  import CourseMap from './CourseMap.svelte';
  import { useCourseText } from './messages';

  let { route }: { route: Route } = $props();
  const t = useCourseText();
  const part = $derived(route.path[0]);
  let chapters: readonly Chapter[] | undefined = $state.raw();

  const loadExam = (): Promise<typeof import('./Exam.svelte')> => import('./Exam.svelte');
  const loadReview = (): Promise<typeof import('./Review.svelte')> => import('./Review.svelte');
  const loadLookup = (): Promise<typeof import('./Lookup.svelte')> => import('./Lookup.svelte');

  $effect(() => {
    const { language } = t;
    void loadChapters(language).then((loaded) => language === t.language && (chapters = loaded));
  });
</script>

<div class={['page', { narrow: part === 'exam' || part === 'review' }]}>
  {#if part}<a class="up" href="#/course">← {t('title')}</a>{/if}
  {#if chapters && part === 'exam'}
    <Lazy load={loadExam} props={{ chapters }} />
  {:else if chapters && part === 'review'}
    <Lazy load={loadReview} props={{ chapters }} />
  {:else if chapters && part}
    {#key part}<Lazy load={loadLookup} props={{ name: part }} />{/key}
  {:else if chapters}
    <CourseMap {chapters} />
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    max-width: 1120px;
    margin-inline: auto;
    padding: clamp(20px, 4vw, 44px) clamp(14px, 3vw, 28px) 64px;
  }

  .narrow {
    max-width: 740px;
  }

  .up {
    justify-self: start;
    min-height: 24px;
    font-size: 14px;
  }
</style>
