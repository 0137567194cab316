<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Paper } from '../../../course/classroom/paper';
  import { withAnswer, withWork } from '../../../course/classroom/workbook';
  import type { Keeper, Workbook } from '../../../course/classroom/workbook';
  import type { Route } from '../../frame/router';
  import { useClassroomText } from '../messages';
  import ExamPart from './ExamPart.svelte';
  import LessonPart from './LessonPart.svelte';
  import Overview from './Overview.svelte';

  interface Props {
    /** It may change its language. For another student or assignment, use `{#key}`. */
    paper: Paper;
    route: Route;
    keeper: Keeper;
    /** Tells of changes from another tab, until its result is called. */
    watch?: (onChange: () => void) => () => void;
    onswitch?: () => void;
    /** How the work is handed in. */
    ending: Snippet<[Workbook]>;
  }

  let { paper, route, keeper: given, watch, onswitch, ending }: Props = $props();
  const t = useClassroomText();
  // A lesson saves once more as it closes, and that must not go to the next student.
  const keeper = untrack(() => given);
  let workbook = $state.raw(keeper.read());
  $effect(() => watch?.(() => (workbook = keeper.read())));

  const { assignment, lessons, parts } = $derived(paper.syllabus);
  const index = $derived(Number(route.path[1]) - 1);
  const lesson = $derived(lessons[index]);
  const hrefOf = (part?: number): string =>
    `#/classroom/${route.path[0]}${part === undefined ? '' : `/${part + 1}`}?a=${route.query.get('a')}`;

  function save(change: (stored: Workbook) => Workbook, part?: string): void {
    const changed = change(keeper.read());
    keeper.write(changed, part);
    workbook = changed;
  }
</script>

<svelte:head><title>{assignment.title} · Cluster Lab</title></svelte:head>

{#if parts[index]}
  <div class="bar">
    <a href={hrefOf()}>← {assignment.title}</a>
    <span>{t('partOf', { number: index + 1, total: parts.length })}</span>
    <code>{paper.student}</code>
  </div>
  {#snippet onward()}
    {#if parts[index + 1]}
      <a class="lab-button primary" href={hrefOf(index + 1)}>{t('nextPart')}</a>
    {/if}
    <a class={['lab-button', { primary: !parts[index + 1] }]} href={hrefOf()}>{t('toHandIn')}</a>
  {/snippet}
  {#if lesson}
    {#key lesson.name}
      <LessonPart
        {paper}
        {lesson}
        saved={workbook.lessons[lesson.name]}
        onwork={(name, after, before) => save((old) => withWork(old, name, after, before), name)}
        {onward}
      />
    {/key}
  {:else}
    <ExamPart
      {paper}
      answers={workbook.questions}
      onanswer={(key, answer) => save((old) => withAnswer(old, key, answer))}
      {onward}
    />
  {/if}
{:else}
  <Overview {paper} {workbook} {hrefOf} {onswitch}>{@render ending(workbook)}</Overview>
{/if}

<style>
  .bar {
    display: flex;
    align-items: center;
    gap: 14px;
    height: 36px;
    padding: 0 clamp(12px, 3vw, 24px);
    border-bottom: 1px solid var(--lab-line);
    color: var(--lab-muted);
    font-size: 13px;
    white-space: nowrap;
  }

  .bar a,
  code {
    overflow: hidden;
    line-height: 28px;
    text-overflow: ellipsis;
  }

  code {
    margin-inline-start: auto;
  }
</style>
