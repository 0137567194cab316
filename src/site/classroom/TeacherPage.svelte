<script lang="ts">
  import { formatAssignment, readAssignment } from '../../course/classroom/assignment';
  import type { Assignment } from '../../course/classroom/assignment';
  import { openSyllabus } from '../../course/classroom/syllabus';
  import Lazy from '../../views/common/Lazy.svelte';
  import { notify } from '../frame/notices.svelte';
  import type { Route } from '../frame/router';
  import TabbedPage from '../parts/TabbedPage.svelte';
  import AssignTab from './assign/AssignTab.svelte';
  import { BLANK, desk } from './desk.svelte';
  import { loading } from './loading.svelte';
  import { useClassroomText } from './messages';
  import OpenAssignment from './OpenAssignment.svelte';
  import PresentTab from './present/PresentTab.svelte';
  import Refusal from './Refusal.svelte';

  const TABS = ['assign', 'grade', 'present', 'print'] as const;
  const loadGrade = (): Promise<typeof import('./grade/GradeTab.svelte')> =>
    import('./grade/GradeTab.svelte');
  const loadPrint = (): Promise<typeof import('./print/PrintTab.svelte')> =>
    import('./print/PrintTab.svelte');

  let { route }: { route: Route } = $props();
  const t = useClassroomText();
  const tab = $derived(TABS.find((name) => name === route.path[0]) ?? 'assign');
  let isChoosing = $state(false);

  // Through its YAML, so that the instructor has exactly what a student's link will give.
  const syllabus = loading(async () =>
    desk.isReady
      ? openSyllabus(readAssignment(formatAssignment(desk.draft)), t.language)
      : undefined,
  );

  function replace(assignment: Assignment): void {
    const before = desk.draft;
    desk.replace(assignment);
    isChoosing = false;
    if (before.title === '') return;
    const action = { label: () => t('undo'), run: () => desk.replace(before) };
    notify({ text: () => t('replaced', { title: before.title }), action });
  }
</script>

<TabbedPage
  label={t('classroom')}
  tabs={TABS.map((name) => ({
    href: name === 'assign' ? '#/classroom' : `#/classroom/${name}`,
    name: t(`${name}.tab`),
  }))}
  current={TABS.indexOf(tab)}
  note={t('private')}
  title={t(`${tab}.title`)}
  lead={t(`${tab}.lead`)}
>
  {#if tab === 'assign'}
    <AssignTab {syllabus}>
      <h2>{t('another')}</h2>
      <OpenAssignment onopen={replace} />
      <div class="tools-row">
        <button class="lab-button" onclick={() => replace(BLANK)}>{t('startNew')}</button>
        <a href="#/classroom/work">{t('forStudents')}</a>
      </div>
    </AssignTab>
  {:else if tab === 'present'}
    <PresentTab />
  {:else}
    <section class="lab-card tools-card">
      {#if syllabus.value}
        {const { assignment, parts, max } = $derived(syllabus.value)}
        <div class="tools-row">
          <h2>{assignment.title}</h2>
          <span class="lab-muted">{t('summary', { count: parts.length, max })}</span>
          <button
            class="lab-button small"
            aria-expanded={isChoosing}
            onclick={() => (isChoosing = !isChoosing)}
          >
            {t('another')}
          </button>
        </div>
      {:else}
        <h2>{t('which')}</h2>
        <p class="lab-muted">{t('whichLead')}</p>
        <Refusal problem={syllabus.problem} />
      {/if}
      {#if isChoosing || !syllabus.value}<OpenAssignment onopen={replace} />{/if}
    </section>
    {#if syllabus.value}
      <Lazy load={tab === 'grade' ? loadGrade : loadPrint} props={{ syllabus: syllabus.value }} />
    {/if}
  {/if}
</TabbedPage>

<style>
  h2 {
    overflow-wrap: anywhere;
  }

  .small,
  a {
    margin-inline-start: auto;
    font-size: 13px;
  }
</style>
