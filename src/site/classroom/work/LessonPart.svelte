<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Paper } from '../../../course/classroom/paper';
  import type { Lesson } from '../../../course/lesson';
  import { emptyWork, type LessonWork } from '../../../course/work';
  import LessonView from '../../../views/lesson/LessonView.svelte';

  interface Props {
    paper: Paper;
    lesson: Lesson;
    saved: LessonWork | undefined;
    onwork: (name: string, after: LessonWork, before: LessonWork) => void;
    onward: Snippet;
  }

  let { paper, lesson, saved, onwork, onward }: Props = $props();
  // Read once: by the time that the lesson saves as it closes, the props are the next one's.
  const { name, work, report } = untrack(() => ({
    name: lesson.name,
    work: { ...(saved ?? emptyWork(paper.seed)), seed: paper.seed },
    report: onwork,
  }));
  const { hints, showMe } = $derived(paper.syllabus.assignment);
</script>

<div>
  <LessonView
    {lesson}
    {work}
    {hints}
    {showMe}
    {onward}
    onwork={(after, before) => report(name, after, before)}
  />
</div>

<style>
  div {
    height: calc(var(--site-page-height) - 36px);
  }
</style>
