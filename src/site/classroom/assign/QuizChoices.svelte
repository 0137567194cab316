<script lang="ts">
  import { loadLesson } from '../../../course/built-in';
  import { examKey } from '../../../course/exam';
  import { plainText } from '../../../course/text';
  import { createVariant } from '../../../course/variant';
  import { loading } from '../loading.svelte';
  import { useClassroomText } from '../messages';
  import Refusal from '../Refusal.svelte';

  interface Props {
    name: string;
    picked: readonly string[];
    onpick: (keys: readonly string[]) => void;
  }

  let { name, picked, onpick }: Props = $props();
  const t = useClassroomText();
  const quiz = loading(async () => {
    const lesson = await loadLesson(name, t.language);
    if (!lesson) return [];
    const example = await createVariant(lesson, 1);
    return lesson.quiz.map(({ id, prompt }) => ({
      key: examKey({ lesson: lesson.name, question: id }),
      prompt: plainText(prompt, example),
    }));
  });
</script>

<Refusal problem={quiz.problem} />
{#each quiz.value ?? [] as { key, prompt } (key)}
  {const isPicked = $derived(picked.includes(key))}
  <label class="tools-check">
    <input
      type="checkbox"
      checked={isPicked}
      onchange={() => onpick(isPicked ? picked.filter((one) => one !== key) : [...picked, key])}
    />
    {prompt}
  </label>
{/each}

<style>
  label {
    overflow-wrap: anywhere;
  }
</style>
