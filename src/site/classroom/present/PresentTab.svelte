<script lang="ts">
  import { loadChapters } from '../../../course/built-in';
  import { encodeLink } from '../../../run/link-codec';
  import { desk } from '../desk.svelte';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  const t = useClassroomText();
  const course = loading(() => loadChapters(t.language));
  const groups = $derived([
    {
      title: t('ownLessons'),
      links: desk.draft.files.map(({ name, text }) => [name, `?text=${encodeLink(text)}`]),
    },
    ...(course.value ?? []).map(({ title, lessons }) => ({
      title,
      links: lessons.map((lesson) => [lesson.title, `/${lesson.name}`]),
    })),
  ]);
</script>

<p class="tools-note">{t('keys')}</p>
<Refusal problem={course.problem} />
<div class="chapters">
  {#each groups.filter(({ links }) => links.length > 0) as { title, links }, index (index)}
    <section class="lab-card tools-card">
      <h2>{title}</h2>
      <ul>
        {#each links as [name, path], place (place)}
          <li><a href="#/classroom/slides{path}">{name}</a></li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .chapters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: 14px;
  }

  ul {
    padding: 0;
    list-style: none;
  }

  a {
    display: block;
    padding-block: 3px;
  }
</style>
