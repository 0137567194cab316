<script lang="ts">
  import { sum } from 'd3-array';
  import { QUESTIONS } from '../../../course/classroom/assignment';
  import { CLASSROOM_LIMITS } from '../../../course/classroom/limits';
  import { USUAL_LESSON_POINTS } from '../../../course/classroom/syllabus';
  import type { Chapter } from '../../../course/lesson';
  import { desk } from '../desk.svelte';
  import { useClassroomText } from '../messages';
  import { pickedQuestions } from './picked';

  let { chapters }: { chapters: readonly Chapter[] } = $props();
  const t = useClassroomText();
  const { draft } = $derived(desk);
  const course = $derived(chapters.flatMap(({ lessons }) => lessons));
  const rows = $derived.by(() => {
    const lessons = [...draft.lessons, ...draft.files.map(({ name }) => name)].map((name) => {
      const { title = name, minutes = 0 } = course.find((lesson) => lesson.name === name) ?? {};
      return { name, title, minutes, usual: USUAL_LESSON_POINTS };
    });
    const count = draft.draw ?? pickedQuestions(draft, chapters).length;
    const exam = { name: QUESTIONS, title: t('examQuestions'), minutes: count, usual: count };
    return [...lessons, ...(count > 0 ? [exam] : [])];
  });

  function setPoints(name: string, { valueAsNumber, validity }: HTMLInputElement): void {
    if (validity.valid) desk.change({ points: { ...draft.points, [name]: valueAsNumber } });
  }
</script>

<h2>{t('pointsAndHelp')}</h2>
{#if rows.length > 0}
  <table class="lab-table">
    <thead><tr><th>{t('part')}</th><th class="number">{t('points')}</th></tr></thead>
    <tbody>
      {#each rows as { name, title, usual }, index (index)}
        {const points = $derived(draft.points[name] ?? usual)}
        <tr>
          <td>{title}</td>
          <td class="number">
            <input
              class="lab-field small"
              type="number"
              required
              min="0"
              step="0.01"
              max={CLASSROOM_LIMITS.points}
              aria-label={t('pointsFor', { title })}
              value={points}
              oninput={({ currentTarget }) => setPoints(name, currentTarget)}
              onblur={({ currentTarget }) => (currentTarget.value = String(points))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{t('total', { minutes: sum(rows, (row) => row.minutes) })}</th>
        <th class="number">{t.number(sum(rows, (row) => draft.points[row.name] ?? row.usual))}</th>
      </tr>
    </tfoot>
  </table>
{/if}
<div class="switches">
  {#each ['hints', 'showMe'] as const as name (name)}
    <label class="tools-check">
      <input
        type="checkbox"
        checked={draft[name]}
        onchange={({ currentTarget }) => desk.change({ [name]: currentTarget.checked })}
      />
      {t(`allow.${name}`)}
    </label>
  {/each}
</div>

<style>
  td input {
    width: 68px;
    text-align: end;
    appearance: textfield;
  }

  td input::-webkit-inner-spin-button {
    display: none;
  }

  tfoot th {
    border: 0;
  }

  .switches {
    display: grid;
  }
</style>
