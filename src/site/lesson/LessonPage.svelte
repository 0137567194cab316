<script lang="ts">
  import { loadChapters, loadLesson } from '../../course/built-in';
  import type { Chapter, Lesson } from '../../course/lesson';
  import { LabError } from '../../engine/lab-error';
  import type { Language } from '../../views/i18n/format';
  import Problem from '../../views/lesson/Problem.svelte';
  import type { Route } from '../frame/router';
  import { useLessonPageText } from './messages';
  import SavedLesson from './SavedLesson.svelte';

  let { route }: { route: Route } = $props();
  const t = useLessonPageText();
  const name = $derived(route.path[0] ?? '');
  const code = $derived(route.query.get('text'));

  type Loaded = { lesson?: Lesson; chapters: readonly Chapter[]; problem?: unknown };
  let loaded: Loaded | undefined = $state.raw();

  async function load(name: string, code: string | null, language: Language): Promise<Loaded> {
    try {
      if (code !== null)
        return { lesson: (await import('./shared-lesson')).openSharedLesson(code), chapters: [] };
      const [lesson, chapters] = [loadLesson(name, language), loadChapters(language)];
      return { lesson: await lesson, chapters: await chapters };
    } catch (problem) {
      return { problem, chapters: [] };
    }
  }

  // The lesson stays on screen while its other language loads, so that nothing in it is lost.
  $effect(() => {
    let isWanted = true;
    void load(name, code, t.language).then((result) => isWanted && (loaded = result));
    return () => (isWanted = false);
  });
</script>

{#if loaded?.lesson}
  {#key loaded.lesson.name}
    <SavedLesson lesson={loaded.lesson} chapters={loaded.chapters} />
  {/key}
{:else if loaded}
  <div>
    <h1>{t(loaded.problem ? 'cannotOpen' : 'noSuchLesson')}</h1>
    {#if loaded.problem instanceof LabError}
      <Problem problem={loaded.problem} />
    {:else if loaded.problem}
      <p>{t('offline')}</p>
    {/if}
    <a href="#/course">{t('map')}</a>
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: center;
    gap: 16px;
    padding: 15vh 24px;
  }
</style>
