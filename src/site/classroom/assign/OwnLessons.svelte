<script lang="ts">
  import { problemOf, type Problem } from '../../../course/classroom/problem';
  import { compileOwnLesson } from '../../../course/classroom/syllabus';
  import { LESSON_LIMITS } from '../../../course/limits';
  import FileButton from '../../parts/FileButton.svelte';
  import { readText } from '../../parts/read-text';
  import { desk } from '../desk.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  const t = useClassroomText();
  let problem: Problem | undefined = $state.raw();
  const without = (name: string): typeof desk.draft.files =>
    desk.draft.files.filter((file) => file.name !== name);

  async function add(file: File): Promise<void> {
    const name = file.name.replace(/\.\w+$/, '').slice(0, 80);
    try {
      const lesson = { name, text: await readText(file, LESSON_LIMITS.characters) };
      await compileOwnLesson(lesson);
      desk.change({ files: [...without(name), lesson] });
      problem = undefined;
    } catch (thrown) {
      problem = problemOf(thrown);
    }
  }
</script>

<h2>{t('ownLessons')}</h2>
<p class="class-small">{t('ownLead')}</p>
{#each desk.draft.files as { name } (name)}
  <div class="tools-row">
    <code>{name}</code>
    <button class="lab-button small quiet" onclick={() => desk.change({ files: without(name) })}>
      {t('remove')}<span class="lab-hidden">{name}</span>
    </button>
  </div>
{/each}
<div class="tools-row">
  <FileButton label={t('addLesson')} accept=".md,.markdown,.txt" onfile={add} />
  <a class="lab-button quiet" href="#/author">{t('writeLesson')}</a>
</div>
<Refusal {problem} />
