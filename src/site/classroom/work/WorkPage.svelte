<script lang="ts">
  import { Paper } from '../../../course/classroom/paper';
  import { keepInStore, workbookKey } from '../../../course/classroom/workbook';
  import type { Route } from '../../frame/router';
  import { storage } from '../../frame/storage';
  import { reportSetAside } from '../../lesson/progress';
  import { assignmentHash } from '../links';
  import { useClassroomText } from '../messages';
  import OpenAssignment from '../OpenAssignment.svelte';
  import Refusal from '../Refusal.svelte';
  import Booklet from './Booklet.svelte';
  import HandIn from './HandIn.svelte';
  import { linkedSyllabus } from './linked.svelte';
  import { signedIn, signIn } from './signed-in.svelte';
  import SignIn from './SignIn.svelte';

  let { route }: { route: Route } = $props();
  const t = useClassroomText();
  const syllabus = linkedSyllabus(() => route);
  const paper = $derived(syllabus.value && new Paper(syllabus.value, signedIn()));
</script>

{#if paper?.student}
  {const key = $derived(workbookKey(paper))}
  {#key key}
    <Booklet
      {paper}
      {route}
      keeper={keepInStore(paper, storage, reportSetAside)}
      watch={(onChange) => storage.watch(key, onChange)}
      onswitch={() => signIn('')}
    >
      {#snippet ending(workbook)}<HandIn {paper} {workbook} />{/snippet}
    </Booklet>
  {/key}
{:else if paper}
  <SignIn syllabus={paper.syllabus} />
{:else if !syllabus.isStale}
  <div class="tools-page class-narrow">
    <h1>{t('openTitle')}</h1>
    <Refusal problem={syllabus.problem} />
    <div class="lab-card tools-card">
      <p class="lab-muted">{t('openLead')}</p>
      <OpenAssignment onopen={(assignment) => (location.hash = assignmentHash(assignment))} />
    </div>
  </div>
{/if}
