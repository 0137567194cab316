<script lang="ts">
  import { readAssignment, type Assignment } from '../../course/classroom/assignment';
  import { CLASSROOM_LIMITS } from '../../course/classroom/limits';
  import { problemOf, type Problem } from '../../course/classroom/problem';
  import { openSyllabus } from '../../course/classroom/syllabus';
  import FileButton from '../parts/FileButton.svelte';
  import { readText } from '../parts/read-text';
  import { readAssignmentLink } from './links';
  import { useClassroomText } from './messages';
  import Refusal from './Refusal.svelte';

  let { onopen }: { onopen: (assignment: Assignment) => void } = $props();
  const t = useClassroomText();
  let link = $state('');
  let problem: Problem | undefined = $state.raw();

  async function open(read: () => Promise<Assignment> | Assignment): Promise<void> {
    try {
      const { assignment } = await openSyllabus(await read(), t.language);
      [problem, link] = [undefined, ''];
      onopen(assignment);
    } catch (thrown) {
      problem = problemOf(thrown);
    }
  }

  const readFile = async (file: File): Promise<Assignment> =>
    readAssignment(await readText(file, CLASSROOM_LIMITS.assignmentCharacters));
</script>

<form
  class="tools-row"
  onsubmit={(event) => {
    event.preventDefault();
    void open(() => readAssignmentLink(link));
  }}
>
  <FileButton
    label={t('openFile')}
    accept=".yaml,.yml,.txt"
    onfile={(file) => open(() => readFile(file))}
  />
  <input
    class="lab-field"
    required
    aria-label={t('pasteLink')}
    placeholder={t('pasteLink')}
    bind:value={link}
  />
  <button class="lab-button">{t('openLink')}</button>
</form>
<Refusal {problem} />

<style>
  input {
    flex: 1 1 180px;
    min-width: 0;
  }
</style>
