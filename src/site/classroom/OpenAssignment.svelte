<script lang="ts">
  import { readAssignment, type Assignment } from '../../course/classroom/assignment';
  import { CLASSROOM_LIMITS } from '../../course/classroom/limits';
  import { problemOf, type Problem } from '../../course/classroom/problem';
  import { openSyllabus } from '../../course/classroom/syllabus';
  import FileButton from '../frame/FileButton.svelte';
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

  // A character takes at most four bytes, so this much is enough to know that a file is too long.
  const readFile = async (file: File): Promise<Assignment> =>
    readAssignment(await file.slice(0, 4 * CLASSROOM_LIMITS.assignmentCharacters + 4).text());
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
