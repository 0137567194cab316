<script lang="ts">
  import type { Chapter } from '../../../course/lesson';
  import { desk } from '../desk.svelte';
  import { useClassroomText } from '../messages';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useClassroomText();

  /** They stay in the course's order, as each builds on those before. */
  function pick(name: string, isPicked: boolean): void {
    const all = chapters.flatMap(({ lessons }) => lessons.map((lesson) => lesson.name));
    const isWanted = (one: string): boolean =>
      one === name ? isPicked : desk.draft.lessons.includes(one);
    desk.change({ lessons: all.filter(isWanted) });
  }
</script>

{#each chapters as chapter, index (index)}
  <fieldset>
    <legend class="lab-eyebrow">{chapter.title}</legend>
    {#each chapter.lessons as { name, title, minutes } (name)}
      <label class="tools-check">
        <input
          type="checkbox"
          checked={desk.draft.lessons.includes(name)}
          onchange={({ currentTarget }) => pick(name, currentTarget.checked)}
        />
        {title}
        <span class="class-small">{t('minutes', { minutes })}</span>
      </label>
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    display: grid;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 2px;
  }

  span {
    flex: none;
    margin-inline-start: auto;
  }
</style>
